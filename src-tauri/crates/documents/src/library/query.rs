//! Runs a model's SQL, confined to reading the tables that it was handed.

use std::collections::{BTreeSet, HashSet};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use bureau_words::say;
use rusqlite::config::DbConfig;
use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
use rusqlite::limits::Limit;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, Error, ErrorCode};

use super::{functions, typed_in, unreadable};
use crate::evidence::{NO_EVIDENCE, NO_EVIDENCE_FOR};
use crate::table::{self, Value};
use crate::words::{listed, shortened};

const LONGEST_RUN: Duration = Duration::from_secs(10);
const MOST_ROWS: usize = 200;
const MOST_RESULT_BYTES: usize = 16_000;
const MOST_LETTERS_A_CELL: usize = 1000;
/// SQLite spills sorts to disk, so a query's memory is its values: these two bound it.
const MOST_BYTES_A_VALUE: i32 = 500_000;
const MOST_SQL_BYTES: i32 = 10_000;
const MOST_TABLES_LISTED: usize = 60;
const HOW_TO_CONVERT: &str = "Convert text with to_number(column, '.') or to_number(column, ','), naming the decimal \
    mark, or with to_date(column, 'dmy') or to_date(column, 'mdy'), and say in your notes what you assumed.";

struct Handed {
    tables: HashSet<String>,
    /// Where those tables are in the file.
    root_pages: HashSet<i64>,
    descriptions: Vec<String>,
    /// Table, column and reason. The column is empty where the reason holds for the whole table.
    cautions: Vec<(String, String, String)>,
}

pub(super) fn query(mut connection: Connection, sql: &str, names: &[String]) -> Result<String, String> {
    let handed = handed(&connection, names).map_err(unreadable)?;
    if handed.tables.is_empty() {
        return Err(say!("None of your attachments has a table to query.", "你的附件里没有可查询的表格。"));
    }
    let blank = typed_in::blank_tables(&connection, &handed.tables, sql).map_err(unreadable)?;
    let columns_read = confine(&mut connection, handed.tables, LONGEST_RUN).map_err(unreadable)?;
    let (counts_rows, mut result) = check_plan(&connection, sql, &handed.root_pages)
        .and_then(|counts_rows| Ok((counts_rows, run(&connection, sql)?)))
        .map_err(|error| {
            format!("{}\nThe tables are:\n{}", explain(&error), listed(handed.descriptions, "\n", MOST_TABLES_LISTED))
        })?;
    let columns_read: BTreeSet<(String, String)> = columns_read.try_iter().collect();
    if !columns_read.iter().any(|(_, column)| counts_rows || !column.is_empty()) {
        result += &format!("\n{NO_EVIDENCE}");
    } else if let typed @ [_, ..] = &typed_in::figures(&blank, sql, &result)[..] {
        result += &format!("\n{NO_EVIDENCE_FOR} {}", typed.join("; "));
    }
    let (of_tables, mut cautions): (Vec<_>, Vec<_>) =
        handed.cautions.into_iter().partition(|(_, column, _)| column.is_empty());
    for (table, _, reason) in of_tables {
        if columns_read.iter().any(|(read, _)| *read == table) {
            result += &format!("\nCaution: in {table}, {reason}.");
        }
    }
    // Arithmetic and comparison on text raise no error, so the result carries the doubt.
    cautions.retain(|(table, column, _)| columns_read.contains(&(table.clone(), column.clone())));
    for (_, column, reason) in &cautions {
        result +=
            &format!("\nCaution: {column} is text, because {reason}. Arithmetic, CAST or ordering on it may be wrong.");
    }
    if !cautions.is_empty() {
        result += &format!("\n{HOW_TO_CONVERT}");
    }
    Ok(result.trim_end().to_owned())
}

fn handed(connection: &Connection, names: &[String]) -> rusqlite::Result<Handed> {
    let triples = |sql| -> rusqlite::Result<Vec<(String, String, String)>> {
        connection.prepare(sql)?.query_map([], |row| row.try_into())?.collect()
    };
    let tables = triples("SELECT attachment, name, description FROM _tables")?.into_iter();
    let (tables, descriptions): (HashSet<String>, _) =
        tables.filter(|(file, ..)| names.contains(file)).map(|(_, name, about)| (name, about)).unzip();
    let mut stored = connection.prepare("SELECT name, rootpage FROM sqlite_schema")?;
    let stored: Vec<(String, i64)> = stored.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    let root_pages = stored.into_iter().filter(|(name, _)| tables.contains(name)).map(|(_, page)| page).collect();
    Ok(Handed {
        tables,
        root_pages,
        descriptions,
        cautions: triples("SELECT table_name, column_name, reason FROM _cautions")?,
    })
}

/// Returns the table and column of everything that statements go on to read.
pub(super) fn confine(
    connection: &mut Connection,
    handed: HashSet<String>,
    time: Duration,
) -> rusqlite::Result<mpsc::Receiver<(String, String)>> {
    const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK: i32 = 1000;
    let stored: HashSet<String> = connection
        .prepare("SELECT name FROM sqlite_schema")?
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    functions::install(connection)?;
    // Otherwise a mistyped "column" is taken for a string.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DQS_DML, false)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MOST_BYTES_A_VALUE)?;
    connection.set_limit(Limit::SQLITE_LIMIT_SQL_LENGTH, MOST_SQL_BYTES)?;
    let deadline = Instant::now() + time;
    connection.progress_handler(STEPS_BETWEEN_LOOKS_AT_THE_CLOCK, Some(move || Instant::now() >= deadline))?;

    let (sender, columns_read) = mpsc::channel();
    connection.authorizer(Some(move |request: AuthContext| {
        let is_allowed = match request.action {
            AuthAction::Select | AuthAction::Recursive | AuthAction::Function { .. } => true,
            AuthAction::Read { table_name, column_name } => {
                let table = table_name.to_lowercase();
                let is_sqlites = table.starts_with("sqlite_") || table.starts_with("pragma_") || table == "dbstat";
                // Counting the rows of a WITH clause is reported as reading no column of it.
                let is_own_clause = column_name.is_empty() && !is_sqlites && !stored.contains(&table);
                let is_handed = handed.contains(&table);
                let _nobody_listens = is_handed.then(|| sender.send((table, column_name.to_owned())));
                is_own_clause || is_handed
            }
            _ => false,
        };
        if is_allowed { Authorization::Allow } else { Authorization::Deny }
    }))?;
    Ok(columns_read)
}

/// The authorizer is not asked about a table that is only joined with USING, so the compiled plan is checked too.
/// Returns whether the query counts rows.
fn check_plan(connection: &Connection, sql: &str, root_pages: &HashSet<i64>) -> rusqlite::Result<bool> {
    let mut plan = connection.prepare(&format!("EXPLAIN {sql}"))?;
    let mut steps = plan.query([])?;
    let mut counts_rows = false;
    while let Some(step) = steps.next()? {
        let opcode = step.get_ref("opcode")?.as_str()?;
        counts_rows |=
            opcode == "Count" || (opcode == "AggStep" && step.get_ref("p4")?.as_str()?.starts_with("count("));
        let is_allowed = match opcode {
            "OpenRead" | "ReopenIdx" => root_pages.contains(&step.get("p2")?),
            "VOpen" | "Vacuum" => false,
            _ => true,
        };
        if !is_allowed {
            return Err(Error::InvalidQuery);
        }
    }
    Ok(counts_rows)
}

pub(super) fn run(connection: &Connection, sql: &str) -> rusqlite::Result<String> {
    let mut statement = connection.prepare(sql)?;
    let width = statement.column_count();
    if width == 0 {
        return Err(Error::InvalidQuery);
    }
    let mut grid: Vec<Vec<Value>> = vec![statement.column_names().map(Value::text).collect()];
    let mut rows = statement.query([])?;
    let mut bytes = 0;
    let mut remark = String::new();
    while let Some(row) = rows.next()? {
        if grid.len() > MOST_ROWS || bytes > MOST_RESULT_BYTES {
            remark =
                format!("\nCut after {} rows: there are more. Narrow the query, or group the rows.", grid.len() - 1);
            break;
        }
        let cells = (0..width).map(|column| row.get_ref(column).map(cell)).collect::<Result<Vec<_>, _>>()?;
        bytes += cells.iter().map(|cell| cell.to_string().len() + " | ".len()).sum::<usize>();
        grid.push(cells);
    }
    let remark = if grid.len() == 1 { "\nNo rows." } else { &remark };
    Ok(table::markdown(width, grid.iter().map(Vec::as_slice)) + remark)
}

fn cell(value: ValueRef) -> Value {
    match value {
        ValueRef::Null => Value::Empty,
        ValueRef::Integer(number) => Value::text(&number.to_string()),
        // Subtracting one large amount from another leaves noise well within a float's 15 digits.
        ValueRef::Real(number) => {
            let decimals = if number.abs() < 0.001 { 12 } else { 8 };
            Value::Number(format!("{number:.decimals$}").parse().unwrap_or(number), None)
        }
        ValueRef::Text(text) | ValueRef::Blob(text) => {
            Value::text(&shortened(&String::from_utf8_lossy(text), MOST_LETTERS_A_CELL))
        }
    }
}

fn explain(error: &Error) -> String {
    let message = match error {
        Error::SqlInputError { msg, .. } => msg.clone(),
        error => error.to_string(),
    };
    let is_refused = message.contains("not authorized")
        || message.contains("authorization denied")
        || message.contains("is prohibited");
    match error.sqlite_error_code() {
        Some(ErrorCode::OperationInterrupted) => {
            say!("The query was stopped after {} seconds.", "查询运行 {} 秒后被终止。", LONGEST_RUN.as_secs())
        }
        Some(ErrorCode::TooBig) => {
            say!("The query, or a value that it makes, is too large.", "查询本身或它算出的某个值太大。")
        }
        _ if is_refused || matches!(error, Error::InvalidQuery | Error::MultipleStatement) => {
            "Only a single SELECT over your own tables is allowed.".to_owned()
        }
        _ if message.contains("cannot be added up") => format!("The query failed: {message}. {HOW_TO_CONVERT}"),
        _ => say!("The query failed in SQLite: {message}.", "查询在 SQLite 中出错：{message}。"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_query_is_stopped_when_its_time_is_up() {
        let mut connection = Connection::open_in_memory().unwrap();
        let _columns_read = confine(&mut connection, HashSet::new(), Duration::ZERO).unwrap();
        let endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n";
        assert!(explain(&run(&connection, endless).unwrap_err()).contains("was stopped"));
    }
}
