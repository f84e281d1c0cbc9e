//! Plain text, Markdown and source files.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::delimited;
use crate::table::{self, Habit, Value};
use crate::{Cause, Document};

pub(super) fn read_source(text: &str) -> Document {
    Document { markdown: text.to_owned(), ..Document::default() }
}

/// Excel saves "Text" and "Unicode Text" as .txt, with tabs between the cells.
pub(super) fn read_plain(text: &str) -> Document {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let tabbed = lines().filter(|line| line.trim().contains('\t')).count();
    let sheet = (tabbed > 1 && tabbed * 10 >= lines().count() * 7).then(|| delimited::read(text).ok()).flatten();
    let Document { tables, warnings, .. } = sheet.unwrap_or_default();
    Document { tables, warnings, ..read_source(text) }
}

pub(super) fn read_markdown(text: &str) -> Result<Document, Cause> {
    let mut document = read_source(text);
    if !text.contains('|') {
        return Ok(document);
    }
    let habit = Habit::of_prose(text);
    let (mut grid, mut row, mut cell) = (Vec::new(), Vec::new(), String::new());
    for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::TableCell) => cell.clear(),
            Event::Text(text) | Event::Code(text) => cell.push_str(&text),
            Event::End(TagEnd::TableCell) => row.push(Value::text(&cell)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => grid.push(std::mem::take(&mut row)),
            Event::End(TagEnd::Table) => drop(table::add_written(&mut document, std::mem::take(&mut grid), habit)?),
            _ => {}
        }
    }
    Ok(document)
}
