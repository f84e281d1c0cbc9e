//! Finds the figures of a query's result that come from what was typed into it, and not from the tables.
//!
//! SQLite does not tell what a result rests on. So the query is run again on tables that hold one row of zeros:
//! a figure that it gives there too was made without the data.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Duration;

use regex::Regex;
use rusqlite::Connection;
use rusqlite::functions::FunctionFlags;

use super::query::{confine, run};
use crate::evidence::figures_in;

/// On one row, only a recursion that has lost its end takes more.
const MOST_STEPS: i32 = 200_000;

static FILTER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i-u)\b(?:where|having|on)\b"));
static OFFSET: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i-u)\boffset\s+\d+"));
static IIF: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i-u)\bi?if\s*\("));
static CASE_WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i-u)\b(?:when|then|else|end)\b"));

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// A copy in memory, with one row of zeros, of each handed table that the query names.
pub(super) fn blank_tables(library: &Connection, handed: &HashSet<String>, sql: &str) -> rusqlite::Result<Connection> {
    let (mut blank, sql) = (Connection::open_in_memory()?, sql.to_lowercase());
    for table in handed.iter().filter(|table| sql.contains(*table)) {
        let about = "SELECT sql, (SELECT count(*) FROM pragma_table_info(?1)) FROM sqlite_schema WHERE name = ?1";
        let (definition, width): (String, u16) = library.query_row(about, [table], |row| row.try_into())?;
        let zeros = vec!["0"; width.into()].join(", ");
        blank.execute_batch(&format!("{definition}; INSERT INTO \"{table}\" VALUES ({zeros})"))?;
    }
    // Its bound is the number of steps, which does not depend on how busy the computer is.
    confine(&mut blank, handed.clone(), Duration::ZERO)?;
    blank.progress_handler(MOST_STEPS, Some(|| true))?;
    // A zero is no date, and must not stop the query.
    blank.create_scalar_function("to_date", 2, FunctionFlags::SQLITE_UTF8, |_| Ok(0))?;
    Ok(blank)
}

/// In the order of the result, each once.
pub(super) fn figures(blank: &Connection, sql: &str, result: &str) -> Vec<String> {
    // The row of zeros would pass few filters, and take only one branch of a CASE or an iif.
    let unfiltered = OFFSET.replace_all(&FILTER.replace_all(sql, "$0 1 OR"), "OFFSET 0").into_owned();
    let branches = CASE_WORD.split(sql).skip(1).map(|branch| format!("SELECT {branch}"));
    let forced = ["$0 1 OR ", "$0 0 AND "].map(|condition| IIF.replace_all(&unfiltered, condition).into_owned());
    let forced = forced.into_iter().filter(|_| IIF.is_match(sql));
    let trials = [sql.to_owned(), unfiltered].into_iter().chain(branches).chain(forced);
    let results: Vec<String> = trials.filter_map(|trial| run(blank, &trial).ok()).collect();
    // Any sum of that row is 0, and any count of it 1.
    let mut typed: HashSet<&str> = results
        .iter()
        .flat_map(|result| figures_in_rows(result))
        .filter(|figure| !matches!(*figure, "0" | "1"))
        .collect();
    figures_in_rows(result).filter(|figure| typed.remove(figure)).map(str::to_owned).collect()
}

fn figures_in_rows(result: &str) -> impl Iterator<Item = &str> {
    result.lines().skip(2).filter(|line| line.starts_with('|')).flat_map(figures_in)
}
