//! Rows that cannot be trusted: too many, shifted along, or repeated.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use bureau_documents::Sheet;
use bureau_org::{Employee, FileError};
use bureau_words::{pick, say};

use super::grid::{Grid, Row};
use super::headings::Meaning;
use crate::words::some_of;
use crate::{Draft, Result};

/// Room for the largest company, and for all who have left it.
const MOST_ROWS: usize = 100_000;
/// Where headings say nothing, every column is compared with every other.
const MOST_COLUMNS: usize = 300;

pub(super) fn refuse_oversized(path: &Path, sheets: &[Sheet]) -> Result<()> {
    let mut rows = sheets.iter().filter(|sheet| !sheet.is_hidden).flat_map(|sheet| &sheet.rows).enumerate();
    if rows.any(|(earlier, row)| earlier >= MOST_ROWS || row.cells.iter().skip(MOST_COLUMNS).any(|one| !one.is_empty()))
    {
        return Err(oversized(path));
    }
    Ok(())
}

/// Millions of short rows would take far more memory than their text, so they are not even parsed. A row may take
/// several lines, and Excel may add a million empty ones.
pub(crate) fn refuse_endless_text(path: &Path, bytes: &[u8]) -> Result<()> {
    let is_filled = |line: &&[u8]| line.iter().any(|byte| !b",;\t\r\0 ".contains(byte));
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(is_filled);
    lines.nth(5 * MOST_ROWS).map_or(Ok(()), |_| Err(oversized(path)))
}

fn oversized(path: &Path) -> FileError {
    let cause = pick(
        "A chart's file can have 100,000 rows and 300 columns at most. Save the list of staff by itself.",
        "组织架构文件最多只能有 100,000 行、300 列。请把员工名单单独另存。",
    );
    FileError::new(path, cause)
}

/// A comma inside a value moves every later cell along, so that a salary could be read as a role.
pub(super) fn refuse_shifted_rows(grid: &Grid) -> Result<()> {
    let is_long = |row: &&Row| row.filled().count() > 1 && row.filled().any(|(column, _)| column >= grid.headed_width);
    let long: Vec<&Row> = grid.rows.iter().filter(is_long).collect();
    // Where most rows are long, the last column may only lack its heading.
    let shifted =
        if long.len() * 2 < grid.rows.len() { long.first().copied() } else { manager_moved_along(grid, &long) };
    match shifted {
        Some(row) => Err(row.origin.refuse(pick(
            "This row has more cells than there are headings, so its values may be in the wrong columns. \
             Put quotation marks around a value that holds a comma, or give the last column a heading.",
            "这一行的单元格比表头多，内容可能错列了。请给含逗号的值加上引号，或给最后一列加上表头。",
        ))),
        None => Ok(()),
    }
}

/// A row that names nobody as its manager, and a colleague further along.
fn manager_moved_along<'a>(grid: &Grid, rows: &[&'a Row<'a>]) -> Option<&'a Row<'a>> {
    let (manager, name) = (grid.columns(Meaning::Manager).next()?, grid.columns(Meaning::Name).next()?);
    let names: HashSet<&str> = grid.values(name).collect();
    let others = [Meaning::Id, Meaning::Contact, Meaning::Role].into_iter().flat_map(|one| grid.columns(one));
    let known: HashSet<&str> = others.flat_map(|column| grid.values(column)).chain(names.iter().copied()).collect();
    rows.iter().copied().find(|row| {
        let is_colleague = |(column, cell)| {
            column > manager
                && grid.meanings[column] != Meaning::Manager
                && cell != row.cell(name)
                && names.contains(cell)
        };
        !known.contains(row.cell(manager)) && row.filled().any(is_colleague)
    })
}

pub(super) fn check_repeats(draft: &mut Draft) -> Result<()> {
    let (mut ids, mut people, mut twins) = (HashMap::new(), HashSet::new(), Vec::new());
    for person in &draft.people {
        let Employee { id, name, role, .. } = &person.employee;
        if let Some(first) = ids.insert(id, &person.origin.place).filter(|_| !id.is_empty()) {
            let cause = say!(
                "The id \"{id}\" is repeated: {first} has it too. Give each person one row and an id of their own.",
                "编号“{id}”重复了：{first}也在用。请每人只写一行，并使用各自的编号。"
            );
            return Err(person.origin.refuse(cause));
        }
        if id.is_empty() && !name.is_empty() && !people.insert((name, role)) {
            twins.push(&person.origin.place);
        }
    }
    if !twins.is_empty() {
        let places = some_of(&twins);
        draft.warnings.push(say!(
            "An earlier row has the same name and role as {places}. Each is an employee.",
            "{places}的姓名和职位与前面某一行相同，已各算作一名员工。"
        ));
    }
    Ok(())
}
