//! A header or footer reduced to what the PDF can draw: lines of text, pictures and rules.

use roxmltree::Node;

use super::archive::{colour, find, parse, value};
use super::{Edge, Letterhead, Pages, is_on};
use crate::model::Align;
use crate::package::{Part, R, W};

/// Stand for Word's fields in a line. XML cannot hold these characters, so no text is mistaken for them.
pub const PAGE_NUMBER: &str = "\u{1}";
pub const PAGE_COUNT: &str = "\u{2}";
const EMUS_A_POINT: f32 = 12700.0;

/// Rows from top to bottom, each of columns side by side.
#[derive(Default)]
pub struct Band(pub Vec<Vec<Column>>);

pub struct Column {
    /// Its edges, as fractions of the text's width.
    pub from: f32,
    pub to: f32,
    pub pieces: Vec<Piece>,
}

pub enum Piece {
    /// The parts between tabs, each with its alignment.
    Line {
        parts: Vec<(Align, String)>,
        size: f32,
        bold: bool,
        colour: Option<u32>,
    },
    Picture(Picture),
    Rule(Option<u32>),
}

pub struct Picture {
    /// The name of the part that holds it.
    pub part: String,
    pub width: f32,
    pub height: f32,
    pub align: Align,
    /// A floating picture takes no room.
    pub floats: bool,
    /// How far below its paragraph it floats, where it has no `y`.
    pub drop: f32,
    /// From the paper's corner, where the file places it so.
    pub x: Option<f32>,
    pub y: Option<f32>,
}

impl Band {
    pub fn has_page_number(&self) -> bool {
        let has = |piece: &Piece| matches!(piece, Piece::Line { parts, .. } if parts.iter().any(|(_, text)| text.contains(PAGE_NUMBER)));
        self.0.iter().flatten().flat_map(|column| &column.pieces).any(has)
    }
}

impl Letterhead {
    pub fn band(&self, edge: Edge, pages: Pages) -> Band {
        let Some(part) = self.edges.get(&(edge, pages)).and_then(|name| self.package.0.get(name)) else {
            return Band::default();
        };
        let Ok(xml) = parse(&part.bytes) else { return Band::default() };
        let pieces = |node: Node| own(node, "p").flat_map(|paragraph| self.pieces(paragraph, part)).collect();
        let row = |node: Node| {
            let cells: Vec<_> = own(node, "tc").collect();
            if cells.is_empty() {
                return vec![Column { from: 0.0, to: 1.0, pieces: pieces(node) }];
            }
            let width = |cell: &Node| find(*cell, "tcW").and_then(|one| one.attribute((W, "w"))?.parse::<u16>().ok());
            let widths: Vec<_> = cells.iter().map(|cell| f32::from(width(cell).unwrap_or(1).max(1))).collect();
            let edge = |count: usize| widths[..count].iter().sum::<f32>() / widths.iter().sum::<f32>();
            let column =
                |(at, cell): (usize, &Node)| Column { from: edge(at), to: edge(at + 1), pieces: pieces(*cell) };
            cells.iter().enumerate().map(column).collect()
        };
        let is_row = |node: &Node| node.has_tag_name((W, "p")) || node.has_tag_name((W, "tr"));
        let rows =
            xml.descendants().filter(|node| is_row(node) && !node.ancestors().skip(1).any(|above| is_row(&above)));
        Band(rows.map(row).collect())
    }

    fn pieces(&self, paragraph: Node, part: &Part) -> Vec<Piece> {
        let properties = paragraph.children().find(|node| node.has_tag_name((W, "pPr")));
        let align = aligned(properties.and_then(|properties| value(properties, "jc")));
        let pictures = own(paragraph, "drawing").filter_map(|drawing| self.picture(drawing, part, align));
        let mut pieces: Vec<_> = pictures.map(Piece::Picture).collect();
        let run = content(paragraph).find(|node| node.has_tag_name((W, "t"))).and_then(|text| text.parent());
        let half_points = run.and_then(|run| value(run, "sz")?.parse::<u8>().ok()).unwrap_or(19);
        for line in text_of(paragraph).lines().filter(|line| !line.trim().is_empty()) {
            let tabs = line.matches('\t').count();
            let part = |(at, text): (usize, &str)| match at {
                0 if tabs == 0 => (align, text.into()),
                0 => (Align::Left, text.into()),
                _ if at == tabs => (Align::Right, text.into()),
                _ => (Align::Centre, text.into()),
            };
            pieces.push(Piece::Line {
                parts: line.split('\t').enumerate().map(part).collect(),
                size: f32::from(half_points.max(8)) / 2.0,
                bold: run.is_some_and(|run| is_on(run, "b")),
                colour: run.and_then(colour),
            });
        }
        for border in properties.and_then(|properties| find(properties, "pBdr")).iter().flat_map(Node::children) {
            let rule = Piece::Rule(border.attribute((W, "color")).and_then(|hex| u32::from_str_radix(hex, 16).ok()));
            match border.tag_name().name() {
                _ if matches!(border.attribute((W, "val")), Some("none" | "nil")) => {}
                "top" => pieces.insert(0, rule),
                "bottom" => pieces.push(rule),
                _ => {}
            }
        }
        pieces
    }

    fn picture(&self, drawing: Node, part: &Part, align: Align) -> Option<Picture> {
        let id = find(drawing, "blip")?.attribute((R, "embed"))?;
        let target = &part.relations.iter().find(|relation| relation.id == id)?.target;
        let points = |emus: &str| emus.trim().parse::<i32>().ok().map(|emus| emus as f32 / EMUS_A_POINT);
        let extent = find(drawing, "extent")?;
        let (width, height) = (points(extent.attribute("cx")?)?, points(extent.attribute("cy")?)?);
        let offset = |position: Node| points(find(position, "posOffset")?.text()?);
        let place = |axis: &str, margin: f32, room: f32| {
            let position = find(drawing, axis)?;
            let offset = offset(position);
            match position.attribute("relativeFrom")? {
                "page" => offset.or_else(|| Some(aligned(find(position, "align")?.text()).offset(room))),
                "margin" | "column" => Some(margin + offset?),
                _ => None,
            }
        };
        let asked = find(drawing, "positionH").and_then(|position| find(position, "align"));
        Some(Picture {
            part: target.clone(),
            width,
            height,
            align: asked.map_or(align, |asked| aligned(asked.text())),
            floats: find(drawing, "anchor").is_some(),
            drop: find(drawing, "positionV").and_then(offset).unwrap_or_default(),
            x: place("positionH", self.look.left, self.look.width - width),
            y: place("positionV", self.look.top, self.look.height - height),
        })
    }
}

fn aligned(word: Option<&str>) -> Align {
    match word {
        Some("center") => Align::Centre,
        Some("right" | "end" | "bottom") => Align::Right,
        _ => Align::Left,
    }
}

/// The elements of this name, without the copies that Word keeps for its older versions.
fn own<'a, 'x>(node: Node<'a, 'x>, name: &'static str) -> impl Iterator<Item = Node<'a, 'x>> {
    let is_copy = |node: &Node| node.ancestors().any(|above| above.tag_name().name() == "Fallback");
    node.descendants().filter(move |one| one.has_tag_name((W, name)) && !is_copy(one))
}

/// What is in a paragraph itself, and not in a text box that it anchors.
fn content<'a, 'x>(paragraph: Node<'a, 'x>) -> impl Iterator<Item = Node<'a, 'x>> {
    paragraph
        .descendants()
        .filter(move |node| node.ancestors().find(|one| one.has_tag_name((W, "p"))) == Some(paragraph))
}

fn text_of(paragraph: Node) -> String {
    let field = |code: &str| match code.split_whitespace().next()?.to_uppercase().as_str() {
        "PAGE" => Some(PAGE_NUMBER),
        "NUMPAGES" | "SECTIONPAGES" => Some(PAGE_COUNT),
        _ => None,
    };
    let simple_field = |node: Node| field(node.attribute((W, "instr"))?);
    // Inside a page field, the text is only the number that it last showed.
    let (mut text, mut in_field) = (String::new(), false);
    for node in content(paragraph) {
        match node.tag_name().name() {
            "t" if !in_field && node.ancestors().find_map(simple_field).is_none() => {
                text += node.text().unwrap_or_default()
            }
            "tab" | "ptab" if node.parent().is_some_and(|parent| parent.has_tag_name((W, "r"))) => text.push('\t'),
            "br" => text.push('\n'),
            "fldSimple" => text += simple_field(node).unwrap_or_default(),
            "instrText" => {
                let stand_in = node.text().and_then(field);
                in_field |= stand_in.is_some();
                text += stand_in.unwrap_or_default();
            }
            "fldChar" if node.attribute((W, "fldCharType")) == Some("end") => in_field = false,
            _ => {}
        }
    }
    text
}
