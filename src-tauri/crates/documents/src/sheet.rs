//! A sheet's cells as they were typed, for a reader that gives them a meaning of its own.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::table::{self, Row, Table, Value};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    /// Empty for a file that is nothing but this sheet.
    pub name: String,
    pub is_hidden: bool,
    /// Only those that hold something.
    pub rows: Vec<SheetRow>,
    /// The position of the row that the layout marks as the headings.
    pub likely_headings: Option<usize>,
    pub indents: Indents,
}

/// How many spaces far a cell's text is set in, by its row's number and its column.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Indents(HashMap<(usize, usize), usize>);

impl Indents {
    pub fn at(&self, row: usize, column: usize) -> usize {
        self.0.get(&(row, column)).copied().unwrap_or(0)
    }

    /// `steps` are those of Excel's own indent button.
    pub(crate) fn note(&mut self, row: usize, column: usize, text: &str, steps: u8) {
        const STEP: usize = 4;
        let width = |blank| match blank {
            '\t' => STEP,
            '\u{3000}' => 2,
            _ => 1,
        };
        let typed: usize = text.chars().take_while(|letter| letter.is_whitespace()).map(width).sum();
        if typed > 0 || steps > 0 {
            self.0.insert((row, column), typed + usize::from(steps) * STEP);
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetRow {
    /// As the person who made the file would know it.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Sheet {
    pub(crate) fn new(name: String, is_hidden: bool, rows: &[Row], indents: Indents) -> Self {
        let as_text =
            |row: &Row| SheetRow { number: row.number, cells: row.cells.iter().map(Value::to_string).collect() };
        let likely_headings = if rows.is_empty() { None } else { table::find_headings(rows).0 };
        Sheet { name, is_hidden, rows: rows.iter().map(as_text).collect(), likely_headings, indents }
    }

    /// For a table inside a text.
    pub(crate) fn of_table(table: Table) -> Self {
        let headings = table.columns.into_iter().map(|column| Value::Text(column.heading.into())).collect();
        let rows = std::iter::once(headings).chain(table.rows).zip(1..).map(|(cells, number)| Row { number, cells });
        Sheet::new(table.title, false, &rows.collect::<Vec<_>>(), Indents::default())
    }
}
