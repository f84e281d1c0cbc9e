//! An org chart in a spreadsheet: picks the sheets that hold it, and the way that they lay it out.

mod checks;
mod columns;
mod fit;
mod grid;
mod headings;
mod implied;
mod keys;
mod leavers;
mod levels;
mod links;
mod lookup;
mod people;
mod second_look;
mod top;

use std::path::Path;

use bureau_documents::Sheet;
use bureau_org::FileError;
use bureau_words::{pick, say};

use crate::outline::{self, Line, TAB_STOP};
use crate::words::quoted;
use crate::{Doubts, Draft, Result};
pub(crate) use checks::refuse_endless_text;
use grid::Grid;
pub(crate) use grid::has_known_headings;
use headings::Meaning;

pub(crate) fn read(path: &Path, mut sheets: Vec<Sheet>, doubts: &Doubts) -> Result<Draft> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    checks::refuse_oversized(path, &sheets)?;
    let mut grids: Vec<Grid> = Vec::new();
    for sheet in sheets.iter().filter(|sheet| !sheet.is_hidden) {
        let grid = Grid::new(path, sheet, sheets.len() > 1, doubts);
        // Sheets with the same headings are parts of one list, such as one for each department.
        match grids.iter_mut().find(|earlier| earlier.has_headings && earlier.headings == grid.headings) {
            Some(earlier) => earlier.append(grid),
            None => grids.push(grid),
        }
    }
    grids.iter_mut().for_each(second_look::take);
    let (grid, mut draft) = choose(path, &grids, doubts)?;
    let unread: Vec<&str> =
        sheets.iter().map(|sheet| sheet.name.as_str()).filter(|name| !grid.sheets.contains(name)).collect();
    if !unread.is_empty() {
        let (read, unread) = (quoted(&grid.sheets), quoted(unread));
        draft.warnings.push(say!(
            "The chart was read from {read}. These sheets were left out: {unread}.",
            "组织架构读自{read}。这些工作表已略去：{unread}。"
        ));
    }
    Ok(draft)
}

fn choose<'a>(path: &Path, grids: &'a [Grid<'a>], doubts: &Doubts) -> Result<(&'a Grid<'a>, Draft)> {
    let mut candidates: Vec<&Grid> = grids.iter().filter(|grid| grid.is_headed_as_chart()).collect();
    if candidates.is_empty() {
        candidates = grids.iter().collect();
    }
    let mut drafts = Vec::new();
    for grid in &candidates {
        match read_grid(path, grid) {
            Ok(draft) => drafts.push((*grid, draft)),
            Err(error) if candidates.len() == 1 || grid.is_headed_as_chart() => return Err(error),
            Err(_) => {}
        }
    }
    if drafts.iter().any(|(_, draft)| draft.has_reporting_lines()) {
        drafts.retain(|(_, draft)| draft.has_reporting_lines());
    } else if drafts.iter().any(|(grid, _)| grid.names_people()) {
        drafts.retain(|(grid, _)| grid.names_people());
    }
    if drafts.len() > 1 {
        let question = say!("Which sheet holds the chart?", "组织架构在哪个工作表里？");
        if let Some(chosen) = doubts.ask(question, drafts.iter().map(|(grid, _)| quoted(&grid.sheets)).collect()) {
            return Ok(drafts.swap_remove(chosen));
        }
        let names = quoted(drafts.iter().flat_map(|(grid, _)| &grid.sheets));
        let cause = say!(
            "Several sheets could be the chart: {names}. Save the one that you mean by itself.",
            "有多个工作表可能是组织架构：{names}。请把你要的那个单独另存。"
        );
        return Err(FileError::new(path, cause));
    }
    drafts.pop().ok_or_else(|| {
        FileError::new(
            path,
            pick("No employees were found. Give each a row, under headings.", "没有找到员工。请在表头下每人写一行。"),
        )
    })
}

fn read_grid(path: &Path, grid: &Grid) -> Result<Draft> {
    if !grid.has_headings && grid.rows.iter().all(|row| row.filled().count() == 1) {
        return read_outline(path, grid);
    }
    if grid.columns(Meaning::Level).count() > 1 && grid.columns(Meaning::Manager).next().is_none() {
        return Ok(levels::read(grid));
    }
    people::read(grid)
}

/// One cell a row, each a column or an indent further in than its manager.
fn read_outline(path: &Path, grid: &Grid) -> Result<Draft> {
    let lines = grid.rows.iter().filter_map(|row| {
        let (column, text) = row.filled().next()?;
        Line::new(row.origin.clone(), column * TAB_STOP + row.indent(column), text, row.follows_gap)
    });
    outline::read_lines(path, &lines.collect::<Vec<_>>())
}
