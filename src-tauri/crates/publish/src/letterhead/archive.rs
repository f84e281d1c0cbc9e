//! Opens a Word file within limits, and takes parts out of it.

use std::io::{Cursor, Read};

use roxmltree::{Error, Node, ParsingOptions};

use crate::error::Unfit;
use crate::package::{Package, Part, Relation, W, relations_of};

const MOST_BYTES: u64 = 50 << 20;
/// Of all its pictures together, which the PDF has to unpack.
const MOST_PIXELS: usize = 50_000_000;
/// Of one part: a few hundred pages.
const MOST_NODES: u32 = 1_000_000;
const DEEPEST: usize = 120;

pub struct Archive<'a> {
    zip: zip::ZipArchive<Cursor<&'a [u8]>>,
    bytes_left: u64,
    pixels_left: usize,
    content_types: String,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Unfit> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Unfit::TooLarge);
        }
        let zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| match bytes {
            [0xD0, 0xCF, ..] => Unfit::OldOrLocked,
            [b'P', b'K', ..] => Unfit::Damaged,
            _ => Unfit::NotWord,
        })?;
        let mut archive = Self { zip, bytes_left: MOST_BYTES, pixels_left: MOST_PIXELS, content_types: String::new() };
        let content_types = archive.bytes("[Content_Types].xml")?.ok_or(Unfit::NotWord)?;
        archive.content_types = String::from_utf8(content_types).map_err(|_| Unfit::Damaged)?;
        Ok(archive)
    }

    fn bytes(&mut self, name: &str) -> Result<Option<Vec<u8>>, Unfit> {
        let file = match self.zip.by_name(name) {
            Err(zip::result::ZipError::FileNotFound) => return Ok(None),
            file => file.map_err(|_| Unfit::Damaged)?,
        };
        let mut bytes = Vec::new();
        let length = file.take(self.bytes_left + 1).read_to_end(&mut bytes).map_err(|_| Unfit::Damaged)?;
        self.bytes_left = self.bytes_left.checked_sub(length as u64).ok_or(Unfit::TooLarge)?;
        Ok(Some(bytes))
    }

    pub fn main_part(&mut self) -> Result<Part, Unfit> {
        let relations = self.relations("")?;
        let main =
            relations.iter().find(|relation| relation.kind.ends_with("/officeDocument")).ok_or(Unfit::NotWord)?;
        let part = self.part(&main.target)?;
        let is_word = part.content_type.contains("wordprocessingml")
            && parse(&part.bytes)?.root_element().has_tag_name((W, "document"));
        if is_word { Ok(part) } else { Err(Unfit::NotWord) }
    }

    /// Copies a part, and every part that it needs.
    pub fn copy(&mut self, name: &str, into: &mut Package) -> Result<(), Unfit> {
        let mut wanted = vec![name.to_owned()];
        while let Some(name) = wanted.pop() {
            if into.0.contains_key(&name) {
                continue;
            }
            let part = self.part(&name)?;
            if part.content_type.ends_with("+xml") && part.content_type.contains("officedocument") {
                parse(&part.bytes)?;
            }
            let pixels = imagesize::blob_size(&part.bytes).map_or(0, |size| size.width.saturating_mul(size.height));
            self.pixels_left = self.pixels_left.checked_sub(pixels).ok_or(Unfit::TooLarge)?;
            for relation in &part.relations {
                match relation.is_external {
                    false => wanted.push(relation.target.clone()),
                    true if relation.kind.ends_with("/hyperlink") => {}
                    true => return Err(Unfit::Linked),
                }
            }
            into.0.insert(name, part);
        }
        Ok(())
    }

    pub fn part(&mut self, name: &str) -> Result<Part, Unfit> {
        let (bytes, relations) = (self.bytes(name)?.ok_or(Unfit::Damaged)?, self.relations(name)?);
        let types = parse(self.content_types.as_bytes())?;
        let find = |attribute: &str, wanted: &str| {
            let is_wanted = |node: &Node| node.attribute(attribute).is_some_and(|one| one.eq_ignore_ascii_case(wanted));
            types.descendants().find(is_wanted)?.attribute("ContentType")
        };
        let content_type =
            find("PartName", &format!("/{name}")).or_else(|| find("Extension", name.rsplit('.').next()?));
        Ok(Part { content_type: content_type.ok_or(Unfit::Damaged)?.into(), bytes, relations })
    }

    fn relations(&mut self, name: &str) -> Result<Vec<Relation>, Unfit> {
        let Some(bytes) = self.bytes(&relations_of(name))? else { return Ok(Vec::new()) };
        let relation = |node: Node| {
            let (target, is_external) = (node.attribute("Target")?, node.attribute("TargetMode") == Some("External"));
            let target = if is_external { target.into() } else { resolved(name, target) };
            Some(Relation {
                id: node.attribute("Id")?.into(),
                kind: node.attribute("Type")?.into(),
                target,
                is_external,
            })
        };
        Ok(parse(&bytes)?.descendants().filter_map(relation).collect())
    }
}

fn resolved(from: &str, target: &str) -> String {
    let mut path: Vec<_> = if target.starts_with('/') { Vec::new() } else { from.split('/').collect() };
    path.pop();
    for step in target.split('/') {
        match step {
            ".." => drop(path.pop()),
            "" | "." => {}
            step => path.push(step),
        }
    }
    path.join("/")
}

pub fn parse(bytes: &[u8]) -> Result<roxmltree::Document<'_>, Unfit> {
    let text = str::from_utf8(bytes).map_err(|_| Unfit::Damaged)?;
    match roxmltree::Document::parse_with_options(
        text,
        ParsingOptions { nodes_limit: MOST_NODES, ..Default::default() },
    ) {
        Ok(xml) if xml.descendants().all(|node| node.ancestors().nth(DEEPEST).is_none()) => Ok(xml),
        Err(Error::NodesLimitReached) => Err(Unfit::TooLarge),
        _ => Err(Unfit::Damaged),
    }
}

/// The first element of this name at or under `node`, in any namespace.
pub fn find<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.descendants().find(|one| one.tag_name().name() == name)
}

/// The `w:val` of the first such element.
pub fn value<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    find(node, name)?.attribute((W, "val"))
}

pub fn colour(node: Node) -> Option<u32> {
    u32::from_str_radix(value(node, "color")?, 16).ok()
}
