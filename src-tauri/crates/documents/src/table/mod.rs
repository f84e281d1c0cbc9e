//! Turns rows of cells, as people lay them out, into tables that SQL can be trusted on.

mod columns;
mod date_columns;
pub(crate) mod dates;
mod draft;
mod layout;
pub(crate) mod numbers;
mod side_by_side;
mod totals;

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use unicode_normalization::UnicodeNormalization;

use crate::Document;
use crate::limits::COLUMNS;
use crate::words::one_line;
pub(crate) use columns::Habit;
use draft::Draft;
pub(crate) use layout::find_headings;
pub use numbers::Unit;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// The sheet's name, or "Table 2". Empty for a file that is nothing but this table.
    pub title: String,
    pub columns: Vec<Column>,
    /// Without rows of totals. Text left in a column of numbers or dates only says that the value is missing.
    pub rows: Vec<Vec<Value>>,
    /// What whoever queries the table must know.
    pub notes: Vec<String>,
    /// Those of the notes that could make any sum wrong, and so go under each query's result.
    pub cautions: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub heading: String,
    pub kind: ColumnKind,
    /// A currency, or "%" for a column that holds 25% as 0.25.
    pub unit: Option<Unit>,
    /// Why a column that looks like numbers or dates was kept as text.
    pub doubt: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnKind {
    Number,
    Date,
    Text,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Value {
    #[default]
    Empty,
    /// Covered by the merged cell to its left.
    Merged,
    /// Short text needs no memory of its own, and a large sheet is mostly that.
    Text(SmolStr),
    Number(f64, Option<Unit>),
    /// ISO 8601, with the time after a space if there is one.
    Date(SmolStr),
}

impl Value {
    pub(crate) fn text(text: &str) -> Value {
        match text.trim_matches(|letter: char| letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}')) {
            "" => Value::Empty,
            text if text.is_ascii() => Value::Text(text.into()),
            // Labels that look the same must fall into the same group.
            text => Value::Text(text.nfc().map(|letter| if letter == '\u{a0}' { ' ' } else { letter }).collect()),
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        matches!(self, Value::Empty | Value::Merged)
    }

    fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    fn as_number(&self) -> Option<f64> {
        if let Value::Number(number, _) = self { Some(*number) } else { None }
    }

    /// A number or a date, in any spelling.
    fn is_figure(&self) -> bool {
        match self {
            Value::Empty | Value::Merged => false,
            Value::Text(text) => numbers::parse_any(text).is_some() || dates::is_date(text),
            Value::Number(..) | Value::Date(_) => true,
        }
    }

    /// What a cell that is merged downwards gives the rows below: a label holds for each, an amount counts once.
    pub(crate) fn carried_down(&self) -> Value {
        const LONGEST_LABEL: usize = 300;
        match self {
            Value::Text(text) if text.len() > LONGEST_LABEL || numbers::parse_any(text).is_some() => Value::Empty,
            Value::Number(..) => Value::Empty,
            label => label.clone(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Empty | Value::Merged => Ok(()),
            Value::Text(text) | Value::Date(text) => out.write_str(text),
            Value::Number(number, None) => write!(out, "{}", numbers::tidy(*number)),
            Value::Number(number, Some(numbers::PERCENT)) => write!(out, "{}%", numbers::tidy(number * 100.0)),
            Value::Number(number, Some(unit)) => write!(out, "{} {unit}", numbers::tidy(*number)),
        }
    }
}

/// A row that holds something, with the number that the person who made the file would know it by.
#[derive(Debug, Clone)]
pub(crate) struct Row {
    pub number: usize,
    pub cells: Vec<Value>,
}

impl Row {
    fn cell(&self, column: usize) -> &Value {
        self.cells.get(column).unwrap_or(&Value::Empty)
    }

    fn filled(&self) -> impl Iterator<Item = &Value> {
        self.cells.iter().filter(|cell| !cell.is_blank())
    }

    fn as_line(&self) -> String {
        self.filled().map(Value::to_string).collect::<Vec<_>>().join(" ")
    }
}

/// Finds the tables among a sheet's rows and adds them to the document, as text and for SQL.
pub(crate) fn add_sheet(
    document: &mut Document,
    title: &str,
    rows: Vec<Row>,
    habit: Habit,
) -> Result<(), crate::Cause> {
    for (index, block) in side_by_side::blocks(rows).into_iter().enumerate() {
        COLUMNS.check(block.headings.len())?;
        let title = if index == 0 { title.to_owned() } else { format!("{title} part {}", index + 1).trim().to_owned() };
        block.above.iter().for_each(|row| document.push(&row.as_line()));
        let below: Vec<String> = block.below.iter().map(Row::as_line).collect();
        if !block.headings.is_empty() {
            let table = Draft::of(block, habit);
            let headings: Vec<Value> =
                table.columns.iter().map(|column| Value::Text(column.heading.as_str().into())).collect();
            let rows = std::iter::once(&headings[..]).chain(table.rows.iter().map(|row| &row.cells[..]));
            document.write(|text| write_markdown(text, headings.len(), rows));
            table.add_to(document, title);
        }
        below.iter().for_each(|line| document.push(line));
    }
    Ok(())
}

/// Makes a table inside a text ready for SQL, and returns it as Markdown with every cell as its author wrote it.
pub(crate) fn add_written(
    document: &mut Document,
    grid: Vec<Vec<Value>>,
    habit: Habit,
) -> Result<String, crate::Cause> {
    let width = grid.iter().map(Vec::len).max().unwrap_or(0);
    COLUMNS.check(width)?;
    crate::limits::CELLS.check(width * grid.len())?;
    let rows = grid.into_iter().zip(1..).map(|(cells, number)| Row { number, cells });
    let rows: Vec<Row> = rows.filter(|row| row.filled().next().is_some()).collect();
    let markdown = markdown(width, rows.iter().map(|row| &row.cells[..]));
    for block in side_by_side::blocks(rows).into_iter().filter(|block| !block.rows.is_empty()) {
        let title = format!("Table {}", document.tables.len() + 1);
        Draft::of(block, habit).add_to(document, title);
    }
    Ok(markdown)
}

/// The first row is the headings.
pub(crate) fn markdown<'a>(width: usize, rows: impl Iterator<Item = &'a [Value]>) -> String {
    let mut table = String::new();
    write_markdown(&mut table, width, rows);
    table
}

fn write_markdown<'a>(text: &mut String, width: usize, rows: impl Iterator<Item = &'a [Value]>) {
    for (index, cells) in rows.enumerate() {
        for column in 0..width {
            text.push_str("| ");
            match cells.get(column).unwrap_or(&Value::Empty) {
                Value::Text(cell) if cell.bytes().any(|byte| matches!(byte, b'|' | b'\n' | b'\r')) => {
                    text.push_str(&one_line(cell).replace('|', "\\|"))
                }
                cell => write!(text, "{cell}").expect("a string takes any text"),
            }
            text.push(' ');
        }
        text.push_str("|\n");
        if index == 0 {
            text.extend([&"|---".repeat(width), "|\n"]);
        }
    }
}
