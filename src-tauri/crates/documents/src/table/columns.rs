//! Decides what each column holds. A column is read one way throughout, or it is left as text with the reason.

use bureau_words::{pick, say, stands_alone};

use super::dates::{self, Order};
use super::numbers::{self, Mark, PERCENT, Unit};
use super::{Column, ColumnKind, Row, Value, date_columns, totals};
use crate::words::shortened;

/// What the rest of a file says about its decimal mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Habit {
    Unknown,
    /// Commas separate the columns, which spreadsheets do only where the decimal mark is a point.
    ProbablyPoint,
    /// The text around the table is English or Chinese.
    Point,
}

impl Habit {
    pub fn of_prose(text: &str) -> Habit {
        if text.contains(" the ") || text.contains(" and ") || text.contains(stands_alone) {
            Habit::Point
        } else {
            Habit::Unknown
        }
    }
}

const MISSING: &[&str] = &[
    "-", "--", "–", "—", "/", ".", "?", "n/a", "n.a.", "na", "#n/a", "nan", "null", "none", "nil", "\\n", "(blank)",
    "无",
];

pub(super) fn is_missing(text: &str) -> bool {
    MISSING.iter().any(|word| word.eq_ignore_ascii_case(text))
        // An accounting format shows nothing as "$ -".
        || text.strip_prefix(['$', '€', '£', '¥']).is_some_and(|rest| rest.trim() == "-")
}

/// How a column's texts read under two rival conventions, with the first row that shows each case.
#[derive(Default)]
struct Readings {
    readable: usize,
    only_first: Option<usize>,
    only_second: Option<usize>,
    differently: Option<usize>,
}

impl Readings {
    fn note<T: PartialEq>(&mut self, index: usize, first: Option<T>, second: Option<T>) -> bool {
        let case = match (first, second) {
            (None, None) => return false,
            (Some(_), None) => Some(&mut self.only_first),
            (None, Some(_)) => Some(&mut self.only_second),
            (first, second) => (first != second).then_some(&mut self.differently),
        };
        case.map(|case| case.get_or_insert(index));
        self.readable += 1;
        true
    }

    /// Whether the first convention is the one in use, if the columns show that only one is.
    fn agreed<'a>(columns: impl Iterator<Item = &'a Readings> + Clone) -> Option<bool> {
        let first = columns.clone().any(|column| column.only_first.is_some());
        (first != columns.clone().any(|column| column.only_second.is_some())).then_some(first)
    }
}

#[derive(Default)]
struct Survey {
    numbers: Readings,
    dates: Readings,
    /// Cells that are neither, and the first of them.
    others: usize,
    first_other: Option<usize>,
    /// Those of the others that are digits with a leading zero, or too many digits for an amount.
    codes: usize,
}

impl Survey {
    fn of(rows: &[Row], column: usize) -> Survey {
        let mut survey = Survey::default();
        for (index, row) in rows.iter().enumerate() {
            match row.cell(column) {
                Value::Number(..) => survey.numbers.readable += 1,
                Value::Date(_) => survey.dates.readable += 1,
                Value::Text(text) => survey.note(index, text),
                Value::Empty | Value::Merged => {}
            }
        }
        survey
    }

    fn note(&mut self, index: usize, text: &str) {
        let is_figure = text.contains(char::is_numeric)
            && (self.numbers.note(index, numbers::parse(text, Mark::Point), numbers::parse(text, Mark::Comma))
                || self.dates.note(index, dates::parse(text, Order::DayFirst), dates::parse(text, Order::MonthFirst)));
        let is_accounted_for = is_figure || is_missing(text) || totals::is_label(text);
        if !is_accounted_for {
            self.codes += usize::from(text.bytes().all(|byte| byte.is_ascii_digit()));
            self.others += 1;
            self.first_other.get_or_insert(index);
        }
    }

    fn kind(&self) -> ColumnKind {
        match (self.numbers.readable, self.dates.readable) {
            (0, 0) => ColumnKind::Text,
            (numbers, dates) if self.codes * 20 > numbers.max(dates) || numbers.max(dates) < self.others => {
                ColumnKind::Text
            }
            (numbers, dates) if numbers > dates => ColumnKind::Number,
            _ => ColumnKind::Date,
        }
    }
}

/// Turns the texts of each column of numbers or dates into values, where there is no doubt about them.
pub(super) fn read(headings: &[String], rows: &mut [Row], habit: Habit, warnings: &mut Vec<String>) -> Vec<Column> {
    for (index, heading) in headings.iter().enumerate() {
        warnings.extend(date_columns::read_day_numbers(heading, rows, index));
    }
    let surveys: Vec<Survey> = (0..headings.len()).map(|column| Survey::of(rows, column)).collect();
    let of_kind = |kind| surveys.iter().filter(move |survey| survey.kind() == kind);
    let table_has_points = Readings::agreed(of_kind(ColumnKind::Number).map(|survey| &survey.numbers));
    let table_has_days_first = Readings::agreed(of_kind(ColumnKind::Date).map(|survey| &survey.dates));

    let mut columns = Vec::new();
    for (index, (heading, survey)) in headings.iter().zip(&surveys).enumerate() {
        let kind = survey.kind();
        let shown = |at: usize| example(&rows[at], index);
        let (readings, table_choice) = match kind {
            ColumnKind::Date => (&survey.dates, table_has_days_first),
            _ => (&survey.numbers, table_has_points),
        };
        let choice = match (readings.only_first, readings.only_second, readings.differently, table_choice) {
            _ if kind == ColumnKind::Text => Ok(true),
            (Some(one), Some(other), ..) => {
                Err(say!("it mixes two spellings, {} and {}", "混用了两种写法：{}和{}", shown(one), shown(other)))
            }
            (None, Some(_), ..) => Ok(false),
            (Some(_), None, ..) | (_, _, None, _) => Ok(true),
            (.., Some(choice)) => Ok(choice),
            (_, _, Some(at), None) if kind == ColumnKind::Date => Err(say!(
                "{} could have the day or the month first; write dates as 2024-12-31",
                "{}分不清是日在前还是月在前；请把日期写成 2024-12-31 这样",
                shown(at)
            )),
            (_, _, Some(at), None) => assume_point(habit, heading, &rows[at], index, warnings),
        };
        let doubt = match (kind, survey.first_other, choice) {
            (ColumnKind::Text, ..) => None,
            (_, Some(at), _) => Some(stray(&rows[at], index, kind)),
            (_, None, Err(doubt)) => Some(doubt),
            (_, None, Ok(first_convention)) => {
                let order = if first_convention { Order::DayFirst } else { Order::MonthFirst };
                if kind == ColumnKind::Date {
                    warnings.extend(date_columns::caution(heading, rows, index, order));
                }
                convert(rows, index, kind, if first_convention { Mark::Point } else { Mark::Comma }, order);
                None
            }
        };
        columns.push(Column { heading: heading.clone(), kind, unit: None, doubt });
    }
    columns
}

/// For a column such as 1.234, 5.678, where nothing in the table shows the decimal mark.
fn assume_point(
    habit: Habit,
    heading: &str,
    row: &Row,
    column: usize,
    warnings: &mut Vec<String>,
) -> Result<bool, String> {
    let text = row.cell(column).to_string();
    let reading = |mark| numbers::parse(&text, mark).map_or(Value::Empty, |(number, unit)| Value::Number(number, unit));
    let (shown, point, comma) = (example(row, column), reading(Mark::Point), reading(Mark::Comma));
    match habit {
        Habit::Unknown => {
            return Err(say!(
                "{shown} could mean {point} or {comma}; save the numbers without thousands separators",
                "{shown}可能是 {point}，也可能是 {comma}；保存时请去掉千位分隔符"
            ));
        }
        Habit::ProbablyPoint => warnings.push(say!(
            "{shown} of “{heading}” is read as {point}, not as {comma}",
            "“{heading}”列{shown}按 {point} 读取，而不是 {comma}"
        )),
        Habit::Point => {}
    }
    Ok(true)
}

fn convert(rows: &mut [Row], column: usize, kind: ColumnKind, mark: Mark, order: Order) {
    for cell in rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
        let value = cell.as_text().and_then(|text| match kind {
            ColumnKind::Date => dates::parse(text, order).map(|iso| Value::Date(iso.into())),
            _ => numbers::parse(text, mark).map(|(number, unit)| Value::Number(number, unit)),
        });
        if let Some(value) = value {
            *cell = value;
        }
    }
}

/// The last word on each column, once the totals are out: whatever is not all of one kind and unit is text.
pub(super) fn settle(mut columns: Vec<Column>, rows: &mut [Row]) -> Vec<Column> {
    for (index, column) in columns.iter_mut().enumerate() {
        if column.kind != ColumnKind::Text && column.doubt.is_none() {
            match common_unit(rows, index, column.kind) {
                Ok(unit) => column.unit = unit,
                Err(doubt) => column.doubt = Some(doubt),
            }
        }
        if column.doubt.is_some() {
            column.kind = ColumnKind::Text;
        }
    }
    columns
}

fn common_unit(rows: &[Row], column: usize, kind: ColumnKind) -> Result<Option<Unit>, String> {
    let mut with_unit: Option<(&Row, Unit)> = None;
    let (mut bare, mut bare_over_one) = (None, None);
    let mixed = |one, other| {
        say!("it mixes units, {} and {}", "混用了不同的单位：{}和{}", example(one, column), example(other, column))
    };
    for row in rows {
        match (row.cell(column), kind) {
            (Value::Empty | Value::Merged, _) | (Value::Date(_), ColumnKind::Date) => {}
            (Value::Text(text), _) if is_missing(text) => {}
            (Value::Number(number, None), ColumnKind::Number) => {
                bare = bare.or((*number != 0.0).then_some(row));
                bare_over_one = bare_over_one.or((number.abs() > 1.0).then_some(row));
            }
            (Value::Number(_, Some(unit)), ColumnKind::Number) => match *with_unit.get_or_insert((row, *unit)) {
                (first, known) if known != *unit => return Err(mixed(first, row)),
                _ => {}
            },
            _ => return Err(stray(row, column, kind)),
        }
    }
    // People often put the currency on the first row only, but 5 among percentages could be 5% or 500%, and
    // an unknown sign on some rows could mean anything.
    match (with_unit, bare, bare_over_one) {
        (Some((signed, PERCENT)), _, Some(bare)) | (Some((signed, Unit::Unknown(_))), Some(bare), _) => {
            Err(mixed(signed, bare))
        }
        _ => Ok(with_unit.map(|(_, unit)| unit)),
    }
}

fn stray(row: &Row, column: usize, kind: ColumnKind) -> String {
    say!(
        "{} is not a {}",
        "{}不是{}",
        example(row, column),
        if kind == ColumnKind::Date { pick("date", "日期") } else { pick("number", "数字") }
    )
}

pub(super) fn example(row: &Row, column: usize) -> String {
    say!("“{}” in row {}", "第 {1} 行的“{0}”", shortened(&row.cell(column).to_string(), 30), row.number)
}
