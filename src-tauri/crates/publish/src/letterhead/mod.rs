//! What a company's own Word file gives: page set-up, headers, footers and styles. Its text is never taken.

mod archive;
mod band;

use std::collections::BTreeMap;

use archive::{Archive, colour, find, parse, value};
pub use band::{Band, PAGE_COUNT, PAGE_NUMBER, Piece};
use roxmltree::Node;

use crate::PublishError;
use crate::error::Unfit;
use crate::look::{INK, Look, is_legible};
use crate::package::{Package, Part, R, W};

/// Which pages a header or footer is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pages {
    Default,
    First,
    Even,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    Header,
    Footer,
}

#[derive(Clone, Default)]
pub struct Letterhead {
    pub look: Look,
    /// The parts named below, with whatever they need.
    pub package: Package,
    /// The names of the parts that hold styles, numbering, theme and fonts, by their kind of relation.
    pub shared_parts: BTreeMap<&'static str, String>,
    /// The names of the headers' and footers' parts.
    pub edges: BTreeMap<(Edge, Pages), String>,
    pub first_page_differs: bool,
    pub even_pages_differ: bool,
    /// Ids by lower-case name. Only the names are the same in every language of Word.
    pub styles: BTreeMap<String, String>,
    /// The highest id that its own numbering uses.
    pub last_numbering_id: usize,
    pub font: Option<String>,
}

impl Edge {
    pub fn name(self) -> &'static str {
        if self == Self::Header { "header" } else { "footer" }
    }
}

impl Pages {
    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::First => "first",
            Self::Even => "even",
        }
    }
}

impl Letterhead {
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, PublishError> {
        Self::open(bytes).map_err(|cause| PublishError::Letterhead { name: name.into(), cause })
    }

    fn open(bytes: &[u8]) -> Result<Self, Unfit> {
        let mut archive = Archive::open(bytes)?;
        let main = archive.main_part()?;
        let related = |kind: &str| main.relations.iter().find(|one| one.kind == format!("{R}/{kind}"));
        let mut letterhead = Self::default();
        for kind in ["styles", "numbering", "theme", "fontTable"] {
            let Some(relation) = related(kind) else { continue };
            archive.copy(&relation.target, &mut letterhead.package)?;
            letterhead.shared_parts.insert(kind, relation.target.clone());
        }
        if let Some(relation) = related("settings") {
            let settings = archive.part(&relation.target)?;
            letterhead.even_pages_differ = is_on(parse(&settings.bytes)?.root(), "evenAndOddHeaders");
        }
        // The first section is the one with the letterhead on it.
        if let Some(section) = find(parse(&main.bytes)?.root(), "sectPr") {
            letterhead.look = page_set_up(section)?;
            letterhead.first_page_differs = is_on(section, "titlePg");
            letterhead.read_edges(section, &main, &mut archive)?;
        }
        letterhead.read_styles()?;
        letterhead.read_numbering()?;
        Ok(letterhead)
    }

    fn read_edges(&mut self, section: Node, main: &Part, archive: &mut Archive) -> Result<(), Unfit> {
        for reference in section.children() {
            let edge = match reference.tag_name().name() {
                "headerReference" => Edge::Header,
                "footerReference" => Edge::Footer,
                _ => continue,
            };
            let pages = match reference.attribute((W, "type")) {
                Some("first") if self.first_page_differs => Pages::First,
                Some("even") if self.even_pages_differ => Pages::Even,
                Some("first" | "even") => continue,
                _ => Pages::Default,
            };
            let id = reference.attribute((R, "id"));
            let relation = main.relations.iter().find(|one| Some(one.id.as_str()) == id).ok_or(Unfit::Damaged)?;
            archive.copy(&relation.target, &mut self.package)?;
            self.edges.insert((edge, pages), relation.target.clone());
        }
        Ok(())
    }

    fn shared(&self, kind: &str) -> Option<Part> {
        self.package.0.get(self.shared_parts.get(kind)?).cloned()
    }

    fn read_styles(&mut self) -> Result<(), Unfit> {
        let Some(part) = self.shared("styles") else { return Ok(()) };
        let styles = parse(&part.bytes)?;
        let font = |node: Node| Some(find(node, "rFonts")?.attribute((W, "ascii"))?.to_owned());
        self.font = find(styles.root(), "docDefaults").and_then(font);
        for style in styles.root_element().children().filter(|node| node.has_tag_name((W, "style"))) {
            let (Some(name), Some(id)) = (value(style, "name"), style.attribute((W, "styleId"))) else { continue };
            let name = name.to_lowercase();
            match name.as_str() {
                "heading 1" => self.look.accent = colour(style).filter(|&one| is_legible(one)).unwrap_or(INK),
                "normal" => self.font = font(style).or(self.font.take()),
                _ => {}
            }
            self.styles.insert(name, id.into());
        }
        if self.styles.is_empty() {
            self.forget("styles");
        }
        Ok(())
    }

    fn read_numbering(&mut self) -> Result<(), Unfit> {
        let Some(part) = self.shared("numbering") else { return Ok(()) };
        let id =
            |node: Node| node.attribute((W, "numId")).or(node.attribute((W, "abstractNumId")))?.parse::<u32>().ok();
        match parse(&part.bytes)?.root_element().children().filter_map(id).max() {
            Some(last) => self.last_numbering_id = last as usize,
            None => self.forget("numbering"),
        }
        Ok(())
    }

    /// An empty part has nothing to give, and no closing tag to add to.
    fn forget(&mut self, kind: &str) {
        if let Some(name) = self.shared_parts.remove(kind) {
            self.package.0.remove(&name);
        }
    }

    /// Which header and footer a page has, counting from 0.
    pub fn pages_of(&self, page: usize) -> Pages {
        match page {
            0 if self.first_page_differs => Pages::First,
            _ if page % 2 == 1 && self.even_pages_differ => Pages::Even,
            _ => Pages::Default,
        }
    }

    pub fn numbers_pages(&self, pages: Pages) -> bool {
        [Edge::Header, Edge::Footer].into_iter().any(|edge| self.band(edge, pages).has_page_number())
    }
}

fn is_on(node: Node, name: &str) -> bool {
    find(node, name).is_some() && !matches!(value(node, name), Some("0" | "false" | "off"))
}

fn page_set_up(section: Node) -> Result<Look, Unfit> {
    let length = |element: &str, attribute: &str, otherwise: f32| {
        let twips = find(section, element).and_then(|node| node.attribute((W, attribute))?.parse::<f32>().ok());
        // 22 inches is the most that Word allows.
        twips.map(|twips| twips.abs() / 20.0).filter(|&points| points <= 1584.0).unwrap_or(otherwise)
    };
    let usual = Look::default();
    let look = Look {
        width: length("pgSz", "w", usual.width),
        height: length("pgSz", "h", usual.height),
        top: length("pgMar", "top", usual.top),
        right: length("pgMar", "right", usual.right),
        bottom: length("pgMar", "bottom", usual.bottom),
        left: length("pgMar", "left", usual.left) + length("pgMar", "gutter", 0.0),
        header: length("pgMar", "header", usual.header),
        footer: length("pgMar", "footer", usual.footer),
        ..usual
    };
    if look.text_width() < 220.0 || look.text_height() < 220.0 { Err(Unfit::Cramped) } else { Ok(look) }
}
