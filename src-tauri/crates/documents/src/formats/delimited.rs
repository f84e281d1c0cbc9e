//! CSV and its kin.

use std::collections::BTreeMap;

use crate::limits::{CELLS, CellCount};
use crate::table::{self, Habit, Row, Value, numbers};
use crate::{Cause, Document, FileKind, Indents};

/// A later one wins a tie, since commas also turn up inside values.
const SEPARATORS: [u8; 4] = [b',', b'|', b';', b'\t'];
const SAMPLE_ROWS: usize = 200;

pub(super) fn read(text: &str) -> Result<Document, Cause> {
    let (rows, habit, _) = rows(text)?;
    let mut document = Document::new(FileKind::Spreadsheet);
    table::add_sheet(&mut document, "", rows, habit)?;
    Ok(document)
}

pub(super) fn rows(text: &str) -> Result<(Vec<Row>, Habit, Indents), Cause> {
    let (separator, text) = declared_separator(text).unwrap_or_else(|| (likeliest_separator(text), text));
    let mut cells = CellCount::default();
    let (mut rows, mut indents) = (Vec::new(), Indents::default());
    let (mut line, mut counted_to, mut widest) = (1, 0, 0);
    let (mut reader, mut record) = (reader(text, separator), csv::StringRecord::new());
    while reader.read_record(&mut record).map_err(|_| Cause::Damaged)? {
        cells.add(record.len())?;
        widest = record.len().max(widest);
        // The reader passes over blank lines and counts them as the start of the next record.
        let from = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[from..].trim_start_matches('\n').len();
        line += text[counted_to..start].matches('\n').count();
        let inner_lines = record.as_slice().matches('\n').count();
        if record.as_slice().ends_with('\n') || inner_lines > 1 {
            check_quotes(&text[start..], &record, line)?;
        }
        counted_to = start;
        let row = Row { number: line, cells: record.iter().map(value).collect() };
        record.iter().enumerate().for_each(|(column, field)| indents.note(line, column, field, 0));
        // A value over several lines is still one row, as in a spreadsheet.
        line -= inner_lines.min(line);
        if !row.cells.iter().all(Value::is_blank) {
            rows.push(row);
        }
    }
    CELLS.check(widest * rows.len())?;
    Ok((rows, if separator == b',' { Habit::ProbablyPoint } else { Habit::Unknown }, indents))
}

/// A quotation mark that is never closed makes the rest of the file one value.
fn check_quotes(rest: &str, record: &csv::StringRecord, line: usize) -> Result<(), Cause> {
    let last = record.iter().next_back().unwrap_or_default();
    let runs_to_the_end = last.contains('\n') && rest.ends_with(&last.replace('"', "\"\""));
    if runs_to_the_end && rest.matches('"').count() % 2 == 1 { Err(Cause::UnclosedQuote(line as u64)) } else { Ok(()) }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn value(field: &str) -> Value {
    // ="007" is how an export makes Excel keep the zeros, and a space before a quoted value hides its quotes.
    let opened = field.strip_prefix("=\"").or_else(|| field.strip_prefix(" \""));
    Value::text(opened.and_then(|rest| rest.strip_suffix('"')).unwrap_or(field))
}

/// Excel's own way to say which separator a file uses: a first line of `sep=;`.
fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = text.split_once('\n')?;
    let line = line.trim_start_matches('"').to_ascii_lowercase();
    Some((line.strip_prefix("sep=")?.bytes().next().filter(u8::is_ascii)?, rest))
}

/// The one that gives the most rows the same number of cells.
fn likeliest_separator(text: &str) -> u8 {
    let regular_rows = |separator: &u8| {
        let mut counts = BTreeMap::new();
        let is_remark = |record: &csv::StringRecord| record[0].starts_with("# ") || record[0].starts_with("##");
        let rows = reader(text, *separator).into_records().flatten().filter(|record| !is_remark(record));
        for record in rows.take(SAMPLE_ROWS).filter(|record| record.len() > 1) {
            *counts.entry(record.len()).or_insert(0) += 1;
        }
        counts.into_values().max().unwrap_or(0)
    };
    // One heading over 1,5 and 2,25 is a single column.
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE_ROWS);
    let is_one_column = lines.next().is_some_and(|first| !first.bytes().any(|byte| SEPARATORS.contains(&byte)))
        && lines.all(|line| numbers::parse_any(line.trim()).is_some());
    let best = SEPARATORS.into_iter().max_by_key(regular_rows).filter(|separator| regular_rows(separator) > 0);
    if is_one_column { b';' } else { best.unwrap_or(b',') }
}
