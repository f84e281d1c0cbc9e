//! The zip of XML parts that a Word, PowerPoint or Excel file is.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use aho_corasick::AhoCorasick;
use roxmltree::Node;
use zip::ZipArchive;

use crate::Cause;
use crate::limits::{TEXT_BYTES, UNPACKED_BYTES};

/// Far deeper than any real document nests.
const DEEPEST_NESTING: usize = 500;

pub(super) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// Where a part points: to another part, or to an address outside the file.
pub(super) struct Relation {
    /// The last word of its type, such as `hyperlink`.
    pub kind: String,
    pub target: String,
}

#[derive(Default)]
pub(super) struct Relations(HashMap<String, Relation>);

impl<'a> Archive<'a> {
    /// Refuses an archive that unpacks past the limit, whether or not it owns up to its size.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Cause> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Cause::Damaged)?;
        UNPACKED_BYTES.check(zip.decompressed_size().unwrap_or(0))?;
        let mut unpacked = 0;
        for index in 0..zip.len() {
            if zip.by_index_raw(index).is_ok_and(|entry| entry.encrypted()) {
                return Err(Cause::Encrypted);
            }
            let entry = zip.by_index(index).map_err(|_| Cause::Damaged)?;
            let declared = entry.size();
            if io::copy(&mut entry.take(declared.saturating_add(1)), &mut io::sink()).ok() != Some(declared) {
                return Err(Cause::Damaged);
            }
            unpacked += declared;
            UNPACKED_BYTES.check(unpacked)?;
        }
        Ok(Archive(zip))
    }

    /// For each of some words, whether any part has it.
    pub fn mentions<const N: usize>(&mut self, words: [&str; N]) -> Result<[bool; N], Cause> {
        let (finder, mut is_seen) = (AhoCorasick::new(words).expect("a few short words"), [false; N]);
        for index in 0..self.0.len() {
            for found in finder.stream_find_iter(self.0.by_index(index).map_err(|_| Cause::Damaged)?) {
                is_seen[found.map_err(|_| Cause::Damaged)?.pattern().as_usize()] = true;
            }
        }
        Ok(is_seen)
    }

    /// The part that holds the document itself.
    pub fn main_part(&mut self) -> Result<String, Cause> {
        self.relations("")?.of_kind("officeDocument").pop().ok_or(Cause::Damaged)
    }

    pub fn text(&mut self, part: &str) -> Result<String, Cause> {
        let mut entry = self.0.by_name(part).map_err(|_| Cause::Damaged)?;
        TEXT_BYTES.check(entry.size())?;
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).map_err(|_| Cause::Damaged)?;
        Ok(super::in_any_encoding(&bytes).into_owned())
    }

    pub fn relations(&mut self, part: &str) -> Result<Relations, Cause> {
        let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let list = format!("{folder}_rels/{file}.rels");
        if self.0.index_for_name(&list).is_none() {
            return Ok(Relations::default());
        }
        let text = self.text(&list)?;
        let xml = parse(&text)?;
        let relations = xml.root_element().children().filter_map(|node| {
            let target = node.attribute("Target")?;
            let is_outside = node.attribute("TargetMode") == Some("External");
            let target = if is_outside { target.to_owned() } else { resolve(folder, target) };
            let kind = node.attribute("Type")?.rsplit('/').next()?.to_owned();
            Some((node.attribute("Id")?.to_owned(), Relation { kind, target }))
        });
        Ok(Relations(relations.collect()))
    }
}

fn resolve(folder: &str, target: &str) -> String {
    let mut path: Vec<&str> = if target.starts_with('/') { Vec::new() } else { folder.split_terminator('/').collect() };
    for step in target.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}

impl Relations {
    /// The target of the element's `r:` attribute of this name.
    pub fn target(&self, node: Node, name: &str) -> Option<&str> {
        let is_relation = |namespace: &str| namespace.ends_with("relationships");
        let id = node.attributes().find(|found| found.name() == name && found.namespace().is_some_and(is_relation))?;
        Some(&self.0.get(id.value())?.target)
    }

    pub fn of_kind(&self, kind: &str) -> Vec<String> {
        let of_kind = self.0.values().filter(|relation| relation.kind == kind);
        let mut targets: Vec<String> = of_kind.map(|relation| relation.target.clone()).collect();
        targets.sort();
        targets
    }
}

/// Parses a part that is shallow enough to be walked by recursion.
pub(super) fn parse(text: &str) -> Result<roxmltree::Document<'_>, Cause> {
    let xml = roxmltree::Document::parse(text).map_err(|_| Cause::Damaged)?;
    let is_too_deep = xml.descendants().any(|node| node.ancestors().nth(DEEPEST_NESTING).is_some());
    if is_too_deep { Err(Cause::TooComplicated) } else { Ok(xml) }
}

/// Elements and attributes by their local names, since strict and transitional files use different namespaces.
pub(super) trait Element<'a, 'x: 'a>: Sized {
    fn name(self) -> &'x str;
    fn get(self, attribute: &str) -> Option<&'a str>;
    fn all(self, name: &'static str) -> impl Iterator<Item = Self>;
    fn anywhere(self, name: &'static str) -> impl Iterator<Item = Self>;

    fn at(self, path: &[&'static str]) -> Option<Self> {
        path.iter().try_fold(self, |node, name| node.all(name).next())
    }

    /// The `val` of the element at a path.
    fn setting(self, path: &[&'static str]) -> Option<&'a str> {
        self.at(path)?.get("val")
    }
}

impl<'a, 'x: 'a> Element<'a, 'x> for Node<'a, 'x> {
    fn name(self) -> &'x str {
        self.tag_name().name()
    }

    fn get(self, attribute: &str) -> Option<&'a str> {
        self.attributes().find(|found| found.name() == attribute).map(|found| found.value())
    }

    fn all(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |node| node.name() == name)
    }

    fn anywhere(self, name: &'static str) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.name() == name)
    }
}
