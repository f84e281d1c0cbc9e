//! The names and descriptions by which models know attachments and their tables.

use std::collections::HashSet;

use bureau_words::{pick, say};

use crate::table::numbers::PERCENT;
use crate::words::{counted, listed, shortened};
use crate::{ColumnKind, Document, FileKind, Table, Value};

/// SQL's words that cannot stand unquoted as a name.
const RESERVED: &str = "add all alter and as autoincrement between case cast check collate commit constraint create \
    cross current_date current_time current_timestamp default deferrable delete distinct drop else escape except \
    exists foreign from full group having in index indexed inner insert intersect into is isnull join left limit \
    natural not nothing notnull null on or order outer primary raise references returning right select set table then \
    to transaction union unique update using values when where with";
const MOST_TABLES_DESCRIBED: usize = 8;
const MOST_COLUMNS_DESCRIBED: usize = 40;

/// Hands out names that differ by more than case.
#[derive(Default)]
pub(super) struct Names(HashSet<String>);

impl Names {
    fn distinct(&mut self, name: &str, numbered: impl Fn(usize) -> String) -> String {
        let mut candidates = std::iter::once(name.to_owned()).chain((2..).map(numbered));
        candidates.find(|candidate| self.0.insert(candidate.to_lowercase())).unwrap_or_default()
    }

    pub fn for_file(&mut self, name: &str) -> String {
        let (stem, ending) = split_ending(name);
        self.distinct(name, |number| format!("{stem} ({number}){ending}"))
    }

    /// A name that needs no quotes. None starts with an underscore, as the library's own tables do.
    fn for_sql(&mut self, text: &str, prefix: &str) -> String {
        let text = shortened(text, 48).to_lowercase().replace('%', " percent ").replace('#', " no ");
        let words: Vec<&str> =
            text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let mut name = words.join("_");
        if !name.starts_with(char::is_alphabetic) || name.starts_with("sqlite") || name.starts_with("pragma") {
            name.insert_str(0, prefix);
        } else if RESERVED.split(' ').any(|word| word == name) {
            name.push('_');
        }
        self.distinct(&name, |number| format!("{name}_{number}"))
    }
}

fn split_ending(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('.').unwrap_or(name.len()))
}

pub(super) struct SqlTable<'a> {
    pub name: String,
    pub columns: Vec<String>,
    pub table: &'a Table,
}

pub(super) fn sql_tables<'a>(file: &str, document: &'a Document, taken: &mut Names) -> Vec<SqlTable<'a>> {
    let stem = shortened(split_ending(file).0, 28);
    let tables = document.tables.iter().map(|table| {
        let title = if document.tables.len() > 1 { table.title.as_str() } else { "" };
        let mut names = Names::default();
        let columns = table.columns.iter().map(|column| names.for_sql(&column.heading, "c_")).collect();
        SqlTable { name: taken.for_sql(&format!("{stem} {title}"), "t_"), columns, table }
    });
    tables.collect()
}

impl SqlTable<'_> {
    /// Such as `sales(day date, amount number in €), 12 rows`.
    pub fn description(&self, most_columns: usize) -> String {
        let columns = self.columns.iter().zip(&self.table.columns).map(|(name, column)| {
            let kind = match (column.kind, column.unit, &column.doubt) {
                (ColumnKind::Number, Some(PERCENT), _) => "number, 0.25 for 25%".to_owned(),
                (ColumnKind::Number, Some(unit), _) => format!("number in {unit}"),
                (ColumnKind::Number, None, _) => "number".to_owned(),
                (ColumnKind::Date, ..) => "date".to_owned(),
                (ColumnKind::Text, _, Some(doubt)) => format!("text [because {doubt}]"),
                (ColumnKind::Text, _, None) => "text".to_owned(),
            };
            format!("{name} {kind}")
        });
        let notes: String = self.table.notes.iter().map(|note| format!(" [{note}]")).collect();
        let rows = counted(self.table.rows.len(), "row", "行");
        format!("{}({}), {rows}{notes}", self.name, listed(columns.collect(), ", ", most_columns))
    }

    /// For each text column that invites arithmetic, its name and why that would go wrong.
    pub fn cautions(&self) -> impl Iterator<Item = (&str, &str)> {
        self.columns.iter().zip(&self.table.columns).enumerate().filter_map(|(index, (name, column))| {
            let texts = || self.table.rows.iter().filter_map(|row| row.get(index)).filter(|cell| !cell.is_blank());
            let is_odd =
                |text: &str| text.starts_with(|first: char| first.is_ascii_digit()) && text.parse::<f64>().is_err();
            let is_quantity = |cell: &&Value| match cell {
                Value::Text(text) => is_odd(text),
                other => is_odd(&other.to_string()),
            };
            let has_quantities =
                || column.kind == ColumnKind::Text && texts().filter(is_quantity).count() * 2 > texts().count();
            let reason =
                column.doubt.as_deref().or_else(|| has_quantities().then_some("its values are not plain numbers"));
            Some((name.as_str(), reason?))
        })
    }
}

pub(super) fn description(document: &Document, words: usize, tables: &[SqlTable]) -> String {
    let (extent, size) = match document.kind {
        FileKind::Picture => (None, None),
        // Separated text is one sheet, and has no extent of its own.
        FileKind::Spreadsheet => (
            Some(counted(1, "sheet", "个工作表")),
            Some(counted(document.tables.iter().map(|table| table.rows.len()).sum(), "row", "行")),
        ),
        _ => (None, Some(counted(words, "word", "字"))),
    };
    let about: Vec<String> = [Some(document.kind.in_words().to_owned()), document.extent.clone().or(extent), size]
        .into_iter()
        .flatten()
        .collect();
    let about = say!("{}.", "{}。", about.join(pick(", ", "，")));
    if tables.is_empty() {
        return about;
    }
    let tables = tables.iter().map(|table| table.description(MOST_COLUMNS_DESCRIBED)).collect();
    format!("{about}\nSQL tables: {}.", listed(tables, "; ", MOST_TABLES_DESCRIBED))
}
