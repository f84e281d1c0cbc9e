//! Word files, read as they stand with every tracked change accepted.

use std::collections::{HashMap, HashSet};

use bureau_words::say;
use roxmltree::Node;

use super::archive::{Archive, Element, Relations, parse};
use super::numbering::Numbering;
use super::outline::{self, Outline};
use super::{bullets, drawing};
use crate::limits::{CellCount, TEXT_BYTES};
use crate::table::{self, Habit, Value};
use crate::words::one_line;
use crate::{Cause, Document, FileKind};

struct Reader<'a> {
    archive: Archive<'a>,
    document: Document,
    /// Those of the part being read.
    relations: Relations,
    styles: HashMap<String, Outline>,
    numbering: Numbering,
    habit: Habit,
    cells: CellCount,
    has_text: bool,
    has_pictures: bool,
}

pub(super) fn read(bytes: &[u8]) -> Result<Document, Cause> {
    let mut archive = Archive::open(bytes)?;
    let main = archive.main_part()?;
    let (source, parts) = (archive.text(&main)?, archive.relations(&main)?);
    let xml = parse(&source)?;
    let body = xml.root_element().at(&["body"]).ok_or(Cause::Damaged)?;
    let prose: String = body.anywhere("t").take(5000).filter_map(|text| text.text()).collect();
    let mut reader = Reader {
        relations: archive.relations(&main)?,
        archive,
        document: Document::new(FileKind::Word),
        styles: HashMap::new(),
        numbering: Numbering::default(),
        habit: Habit::of_prose(&prose),
        cells: CellCount::default(),
        has_text: false,
        has_pictures: false,
    };
    for part in parts.of_kind("styles") {
        reader.styles = outline::of_styles(parse(&reader.archive.text(&part)?)?.root_element());
    }
    for part in parts.of_kind("numbering") {
        reader.numbering = Numbering::new(parse(&reader.archive.text(&part)?)?.root_element());
    }
    reader.blocks(body)?.iter().for_each(|block| reader.document.push(block));
    if reader.has_pictures && !reader.has_text {
        return Err(Cause::Scanned);
    }
    reader.add_margins(&parts)?;
    if body.descendants().any(|node| matches!(node.name(), "ins" | "del" | "moveTo")) {
        reader.document.warnings.push(say!(
            "it has tracked changes, and is read as if they were all accepted",
            "其中有修订，读取时视为已全部接受"
        ));
    }
    if body.anywhere("altChunk").next().is_some() {
        reader.document.warnings.push(say!(
            "part of it cannot be read until you open it in Word and save it again",
            "有一部分读不出来，请用 Word 打开后重新保存"
        ));
    }
    Ok(reader.document)
}

fn has_effect(run: Node, effect: &'static str) -> bool {
    run.at(&["rPr", effect]).is_some_and(|flag| !matches!(flag.get("val"), Some("0" | "false" | "off")))
}

/// Adds `~~words~~`. Word splits a passage into runs anywhere, so struck runs that meet are joined.
fn add_struck(text: &mut String, run: &str) {
    let words = run.trim();
    if words.is_empty() {
        return text.push_str(run);
    }
    text.push_str(&run[..run.len() - run.trim_start().len()]);
    match text.trim_end().strip_suffix("~~").map(str::len) {
        Some(closing) => text.replace_range(closing..closing + "~~".len(), ""),
        None => text.push_str("~~"),
    }
    text.extend([words, "~~", &run[run.trim_end().len()..]]);
}

/// Deleted text, settings, and the copy of a drawing that is kept for older programs.
fn is_unseen(node: Node) -> bool {
    matches!(node.name(), "del" | "moveFrom" | "Fallback" | "pPr" | "rPr" | "sdtPr" | "rt")
        || (node.name() == "r" && has_effect(node, "vanish"))
        || node.at(&["trPr", "del"]).is_some()
}

/// Rows or cells, which content controls may wrap.
fn unwrapped<'a, 'x>(parent: Node<'a, 'x>, name: &str) -> Vec<Node<'a, 'x>> {
    let children = parent.children().filter(|node| !is_unseen(*node));
    children.flat_map(|node| if node.name() == name { vec![node] } else { unwrapped(node, name) }).collect()
}

impl Reader<'_> {
    /// Notes, comments, headers and footers, after the text.
    fn add_margins(&mut self, parts: &Relations) -> Result<(), Cause> {
        let mut seen = HashSet::new();
        for kind in ["footnotes", "endnotes", "comments", "header", "footer"] {
            for part in parts.of_kind(kind) {
                let source = self.archive.text(&part)?;
                self.relations = self.archive.relations(&part)?;
                let xml = parse(&source)?;
                let root = xml.root_element();
                for item in if kind.ends_with('s') { root.children().collect() } else { vec![root] } {
                    let label = match item.name() {
                        "hdr" => "Page header".to_owned(),
                        "ftr" => "Page footer".to_owned(),
                        "comment" => {
                            format!("{}: Comment by {}", note_mark(item), item.get("author").unwrap_or("a reader"))
                        }
                        _ => note_mark(item),
                    };
                    let text = self.plain(item)?;
                    if !text.is_empty() && seen.insert((label.clone(), text.clone())) {
                        self.document.push(&format!("{label}: {text}"));
                    }
                }
            }
        }
        Ok(())
    }

    fn blocks(&mut self, parent: Node) -> Result<Vec<String>, Cause> {
        let mut blocks = Vec::new();
        for node in parent.children().filter(|node| !is_unseen(*node)) {
            match node.name() {
                "p" => blocks.extend(self.paragraph(node)?),
                "tbl" => blocks.extend(self.table(node)?),
                _ => blocks.extend(self.blocks(node)?),
            }
        }
        Ok(blocks)
    }

    fn plain(&mut self, parent: Node) -> Result<String, Cause> {
        let blocks = self.blocks(parent)?;
        Ok(one_line(&blocks.iter().map(|block| without_heading_mark(block)).collect::<Vec<_>>().join(" ")))
    }

    /// The paragraph, then the text boxes and charts that are anchored in it.
    fn paragraph(&mut self, node: Node) -> Result<Vec<String>, Cause> {
        let mut blocks = Vec::new();
        let text = self.inline(node, &mut blocks)?;
        let style = node.setting(&["pPr", "pStyle"]).and_then(|id| self.styles.get(id));
        let outline = Outline::of(node).or(style.cloned().unwrap_or_default());
        let depth = outline.depth.unwrap_or(0);
        let is_deleted = node.at(&["pPr", "rPr", "del"]).is_some() && text.is_empty();
        let label = outline.list.filter(|_| !is_deleted).and_then(|list| self.numbering.next(&list, depth));
        if !text.trim().is_empty() {
            let opening = match (outline.heading, &label) {
                (Some(level @ 0..9), _) => "#".repeat((level + 1).min(6)) + " ",
                (_, Some(_)) => "  ".repeat(depth),
                _ => String::new(),
            };
            blocks.insert(0, format!("{opening}{}{}", label.map(|label| label + " ").unwrap_or_default(), text.trim()));
        }
        Ok(blocks)
    }

    fn inline(&mut self, parent: Node, anchored: &mut Vec<String>) -> Result<String, Cause> {
        let mut text = String::new();
        for node in parent.children().filter(|node| !is_unseen(*node)) {
            match node.name() {
                "t" => {
                    self.has_text = true;
                    text += node.text().unwrap_or_default();
                }
                "tab" | "ptab" => text.push('\t'),
                "br" | "cr" => text.push('\n'),
                "noBreakHyphen" => text.push('-'),
                "footnoteReference" | "endnoteReference" | "commentReference" => text += &note_mark(node),
                "hyperlink" => text += &drawing::link(&self.inline(node, anchored)?, self.relations.target(node, "id")),
                "txbxContent" => anchored.extend(self.blocks(node)?),
                "chart" | "relIds" => {
                    anchored.extend(drawing::graphic(node, &self.relations, &mut self.archive)?);
                    TEXT_BYTES.check(anchored.iter().map(String::len).sum::<usize>())?;
                }
                "pic" | "imagedata" => {
                    self.has_pictures = true;
                    text += &drawing::picture(node.ancestors().find_map(|up| up.at(&["docPr"])?.get("descr")));
                }
                "sym" => {
                    let code = node.get("char").and_then(|code| u32::from_str_radix(code, 16).ok());
                    text.extend(code.and_then(char::from_u32).and_then(bullets::plain));
                }
                "r" if has_effect(node, "strike") || has_effect(node, "dstrike") => {
                    add_struck(&mut text, &self.inline(node, anchored)?)
                }
                // Otherwise 10 with a raised 6 would read as 106.
                "r" if node.setting(&["rPr", "vertAlign"]) == Some("superscript") => {
                    let raised = self.inline(node, anchored)?;
                    text.extend([if raised.starts_with(char::is_numeric) { "^" } else { "" }, &raised]);
                }
                _ => text += &self.inline(node, anchored)?,
            }
        }
        Ok(text)
    }

    fn table(&mut self, node: Node) -> Result<Vec<String>, Cause> {
        let rows = unwrapped(node, "tr");
        let cells: Vec<Vec<Node>> = rows.iter().map(|row| unwrapped(*row, "tc")).collect();
        // A single cell is a frame, and a table that holds tables is a page's layout.
        if cells.iter().flatten().count() == 1 || node.anywhere("tbl").nth(1).is_some() {
            return Ok(cells.iter().flatten().map(|cell| self.blocks(*cell)).collect::<Result<Vec<_>, _>>()?.concat());
        }
        let mut grid: Vec<Vec<Value>> = Vec::new();
        for (row, cells) in rows.iter().zip(cells) {
            let count = |node: Node, path| node.setting(path).and_then(|count| count.parse::<usize>().ok());
            let skipped = count(*row, &["trPr", "gridBefore"]).unwrap_or(0);
            self.cells.add(skipped)?;
            let mut values = vec![Value::Empty; skipped];
            for cell in cells {
                let span = count(cell, &["tcPr", "gridSpan"]).unwrap_or(1).max(1);
                self.cells.add(span)?;
                let continues = cell.at(&["tcPr", "vMerge"]).is_some_and(|merge| merge.get("val") != Some("restart"));
                values.push(match grid.last().and_then(|above| above.get(values.len())) {
                    Some(above) if continues => above.carried_down(),
                    _ => Value::text(&self.plain(cell)?),
                });
                values.extend(std::iter::repeat_n(Value::Merged, span - 1));
            }
            grid.push(values);
        }
        Ok(vec![table::add_written(&mut self.document, grid, self.habit)?])
    }
}

fn without_heading_mark(block: &str) -> &str {
    block.trim_start_matches('#').strip_prefix(' ').unwrap_or(block)
}

/// The same mark for a note and for the reference to it, such as `[^footnote2]`.
fn note_mark(node: Node) -> String {
    format!("[^{}{}]", node.name().trim_end_matches("Reference"), node.get("id").unwrap_or_default())
}
