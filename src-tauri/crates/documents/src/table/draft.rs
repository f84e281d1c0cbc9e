//! A block's way to a table for SQL: its values are read, its totals taken out, and its doubts told.

use bureau_words::say;

use super::layout::Block;
use super::{Column, Habit, Row, Table, Unit, columns, totals};
use crate::Document;
use crate::words::numbered;

/// Its values are read, and it still has its totals.
pub(super) struct Draft {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    warnings: Vec<String>,
}

impl Draft {
    pub fn of(Block { headings, mut rows, mut warnings, .. }: Block, habit: Habit) -> Self {
        Draft { columns: columns::read(&headings, &mut rows, habit, &mut warnings), rows, warnings }
    }

    pub fn add_to(self, document: &mut Document, title: String) {
        let Draft { columns, mut rows, mut warnings } = self;
        let mut cautions = Vec::new();
        let set_aside = totals::set_aside(&mut rows, &mut cautions);
        cautions.extend(totals::suspects(&rows));
        warnings.extend_from_slice(&cautions);
        let columns = columns::settle(columns, &mut rows);
        warnings.extend(columns.iter().filter_map(|column| {
            let Some(Unit::Unknown(sign)) = column.unit else { return None };
            Some(say!(
                "“{}” is read as numbers, but Bureau does not know what their sign “{sign}” means",
                "“{}”列按数字读取，但 Bureau 不知道其中的符号“{sign}”是什么意思",
                column.heading
            ))
        }));

        let place = if title.is_empty() { String::new() } else { say!("in {title}, ", "在“{title}”里，") };
        let doubts = columns.iter().filter_map(|column| {
            Some(say!(
                "the column “{}” is kept as text, because {}",
                "“{}”列按文本保留，因为{}",
                column.heading,
                column.doubt.as_ref()?
            ))
        });
        document.warnings.extend(warnings.iter().cloned().chain(doubts).map(|warning| format!("{place}{warning}")));
        let mut notes = warnings;
        if !set_aside.is_empty() {
            notes.push(format!("totals left out: {}", numbered("row", "行", &set_aside)));
        }
        document.tables.push(Table {
            title,
            columns,
            rows: rows.into_iter().map(|row| row.cells).collect(),
            notes,
            cautions,
        });
    }
}
