//! Excel and OpenDocument workbooks.

use std::collections::{BTreeMap, HashSet};
use std::io::Cursor;

use bureau_words::say;
use calamine::{Data, DataRef, Dimensions, ExcelDateTime, Reader, SheetType, SheetVisible, Sheets, Xlsx};
use jiff::civil::{Date, Time};

use super::archive::Archive;
use crate::limits::{CELLS, CellCount};
use crate::table::{self, Habit, Row, Value, dates, numbers};
use crate::words::counted;
use crate::{Cause, Document, FileKind, Indents};

type Bytes<'a> = Cursor<&'a [u8]>;

/// Only rows that hold something, since one stray cell can sit a million rows down.
struct Grid<'a> {
    rows: BTreeMap<u32, Vec<Value>>,
    cells: &'a mut CellCount,
    indents: Indents,
    formulas_without_values: usize,
}

/// Each of these takes the library another pass over a whole sheet, so they are looked for only where they may be.
#[derive(Clone, Copy)]
struct MayHave {
    merged_cells: bool,
    formulas: bool,
}

pub(super) struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    pub rows: Vec<Row>,
    pub indents: Indents,
    formulas_without_values: usize,
}

pub(super) fn read(bytes: &[u8]) -> Result<Document, Cause> {
    let sheets = worksheets(bytes)?;
    let mut document = Document::new(FileKind::Spreadsheet);
    document.extent = Some(counted(sheets.len(), "sheet", "个工作表"));
    for Worksheet { name, is_hidden, rows, formulas_without_values, .. } in sheets {
        if formulas_without_values > 0 {
            let formulas = counted(formulas_without_values, "formula", "个公式");
            let warning = say!(
                "in {name}, no result was saved for {formulas}; open the file in Excel and save it again",
                "“{name}”里有 {formulas}没有保存计算结果；请用 Excel 打开后重新保存"
            );
            document.warnings.push(warning);
        }
        if rows.is_empty() {
            continue;
        }
        if is_hidden {
            document.warnings.push(say!(
                "the sheet {name} is hidden in Excel, but the team can read it",
                "工作表“{name}”在 Excel 里是隐藏的，但团队可以读到"
            ));
        }
        document.push(&format!("## Sheet: {name}{}", if is_hidden { " (hidden)" } else { "" }));
        table::add_sheet(&mut document, &name, rows, Habit::Unknown)?;
    }
    Ok(document)
}

pub(super) fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>, Cause> {
    let may_have = survey(bytes)?;
    let mut workbook = open(bytes)?;
    let mut cells = CellCount::default();
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let read = |sheet: calamine::Sheet| {
        let mut grid =
            Grid { rows: BTreeMap::new(), cells: &mut cells, indents: Indents::default(), formulas_without_values: 0 };
        grid.read(&mut workbook, &sheet.name, may_have)?;
        CELLS.check(grid.rows.len() * grid.rows.values().map(Vec::len).max().unwrap_or(0))?;
        let rows = grid.rows.into_iter().map(|(row, cells)| Row { number: row as usize + 1, cells });
        Ok(Worksheet {
            name: sheet.name,
            is_hidden: sheet.visible != SheetVisible::Visible,
            rows: rows.filter(|row| !row.cells.iter().all(Value::is_blank)).collect(),
            indents: grid.indents,
            formulas_without_values: grid.formulas_without_values,
        })
    };
    sheets.into_iter().map(read).collect()
}

fn survey(bytes: &[u8]) -> Result<MayHave, Cause> {
    if bytes.starts_with(b"PK") {
        let [merged_cells, bare, prefixed] = Archive::open(bytes)?.mentions(["mergeCells", "</f>", ":f>"])?;
        return Ok(MayHave { merged_cells, formulas: bare || prefixed });
    }
    match calamine::Xls::new(Cursor::new(bytes)) {
        Err(calamine::XlsError::Password) => Err(Cause::Encrypted),
        _ => Ok(MayHave { merged_cells: true, formulas: true }),
    }
}

fn open(bytes: &[u8]) -> Result<Sheets<Bytes<'_>>, Cause> {
    calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| match calamine::Ods::new(Cursor::new(bytes)) {
        Err(calamine::OdsError::Password) => Cause::Encrypted,
        _ => Cause::Damaged,
    })
}

fn damaged(_: impl std::error::Error) -> Cause {
    Cause::Damaged
}

impl Grid<'_> {
    fn read(&mut self, workbook: &mut Sheets<Bytes>, sheet: &str, may_have: MayHave) -> Result<(), Cause> {
        if let Sheets::Xlsx(workbook) = workbook {
            self.read_xlsx(workbook, sheet, may_have)?;
        } else {
            let range = workbook.worksheet_range(sheet).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                self.take((top + row as u32, left + column as u32), data.clone(), &Format::default())?;
            }
        }
        let merged = match workbook {
            _ if !may_have.merged_cells => Vec::new(),
            Sheets::Xlsx(workbook) => workbook.merge_cells_by_sheet_name(sheet).map_err(damaged)?,
            Sheets::Xls(workbook) => workbook.merge_cells_by_sheet_name(sheet).map_err(damaged)?,
            _ => Vec::new(),
        };
        merged.into_iter().try_for_each(|area| self.merge(area))
    }

    fn read_xlsx(&mut self, workbook: &mut Xlsx<Bytes>, sheet: &str, may_have: MayHave) -> Result<(), Cause> {
        let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
        let formats: Vec<Format> = reader.styles().iter().map(Format::new).collect();
        let mut empty = HashSet::new();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            match cell.get_value() {
                DataRef::Empty if may_have.formulas && empty.len() < CELLS.most => {
                    empty.insert(cell.get_position());
                }
                data => self.take(
                    cell.get_position(),
                    data.clone().into(),
                    formats.get(style).unwrap_or(&Format::default()),
                )?,
            }
        }
        drop(reader);
        // A workbook that a program wrote has formulas and no results, which must not pass for empty cells.
        if !empty.is_empty() {
            let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
            while let Some(cell) = reader.next_formula().map_err(damaged)? {
                if !cell.get_value().is_empty() && empty.contains(&cell.get_position()) {
                    self.formulas_without_values += 1;
                    self.set(cell.get_position(), Value::text(&format!("={}", cell.get_value())))?;
                }
            }
        }
        Ok(())
    }

    fn take(&mut self, (row, column): (u32, u32), data: Data, format: &Format) -> Result<(), Cause> {
        if let Data::String(text) = &data {
            self.indents.note(row as usize + 1, column as usize, text, format.indent);
        }
        self.set((row, column), value(data, format))
    }

    fn set(&mut self, (row, column): (u32, u32), value: Value) -> Result<(), Cause> {
        if value != Value::Empty {
            let (cells, column) = (self.rows.entry(row).or_default(), column as usize);
            if cells.len() <= column {
                self.cells.add(column + 1 - cells.len())?;
                cells.resize(column + 1, Value::Empty);
            }
            cells[column] = value;
        }
        Ok(())
    }

    fn merge(&mut self, Dimensions { start: (top, left), end: (bottom, right) }: Dimensions) -> Result<(), Cause> {
        const WIDEST_GROUP: u32 = 100;
        let Some(first) = self.rows.get(&top).and_then(|cells| cells.get(left as usize)) else { return Ok(()) };
        let label = first.carried_down();
        let rows_below: Vec<u32> = self.rows.range(top..=bottom.max(top)).skip(1).map(|(row, _)| *row).collect();
        rows_below.into_iter().try_for_each(|row| self.set((row, left), label.clone()))?;
        (left + 1..=right.min(left + WIDEST_GROUP)).try_for_each(|column| self.set((top, column), Value::Merged))
    }
}

/// What a cell's format adds to its meaning.
#[derive(Default)]
struct Format {
    unit: Option<numbers::Unit>,
    /// A format such as 00000 shows a code with its leading zeros.
    code_digits: Option<usize>,
    indent: u8,
}

impl Format {
    fn new(style: &calamine::Style) -> Format {
        let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
        let indent = style.alignment.as_ref().and_then(|alignment| alignment.indent).unwrap_or(0);
        let is_code = code.len() > 1 && code.bytes().all(|byte| byte == b'0');
        Format { unit: numbers::unit_of_format(code), code_digits: is_code.then_some(code.len()), indent }
    }
}

fn value(data: Data, format: &Format) -> Value {
    match data {
        Data::Empty => Value::Empty,
        Data::Int(number) => value(Data::Float(number as f64), format),
        Data::Float(number) => match format.code_digits {
            Some(digits) if number.fract() == 0.0 => Value::text(&format!("{number:0digits$}")),
            _ => Value::Number(number, format.unit),
        },
        Data::String(text) | Data::DurationIso(text) => Value::text(&text),
        Data::Bool(truth) => Value::text(if truth { "TRUE" } else { "FALSE" }),
        Data::DateTime(moment) => date_or_time(moment),
        Data::DateTimeIso(text) => dates::parse_any(&text).map_or(Value::text(&text), |iso| Value::Date(iso.into())),
        Data::Error(error) => Value::text(&error.to_string()),
    }
}

fn date_or_time(moment: ExcelDateTime) -> Value {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let (sign, seconds) = (if days < 0.0 { "-" } else { "" }, (days.abs() * 86_400.0).round() as u64);
        return Value::text(&format!("{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60));
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    match (Date::new(year as i16, month as i8, day as i8), Time::new(hour as i8, minute as i8, second as i8, 0)) {
        (Ok(date), Ok(time)) => Value::Date(dates::iso(date, time).into()),
        _ => Value::Number(days, None),
    }
}
