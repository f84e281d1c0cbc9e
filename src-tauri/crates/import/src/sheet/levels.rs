//! A sheet with a column for each level, in which a row is a line of command.

use std::collections::HashMap;

use bureau_org::Employee;

use super::columns::Columns;
use super::grid::Grid;
use super::headings::Meaning;
use super::keys::is_blank;
use crate::Draft;
use crate::label::Labels;
use crate::words::without_private_details;

pub(super) fn read(grid: &Grid) -> Draft {
    let levels: Vec<usize> = grid.columns(Meaning::Level).collect();
    let columns = Columns::by_heading(grid);
    let habit = Labels::of(levels.iter().flat_map(|&level| grid.values(level)));
    let mut draft = Draft::default();
    let mut known: HashMap<(Option<usize>, &str), usize> = HashMap::new();
    // The level and the position of each person in the line of command of the row before.
    let mut line: Vec<(usize, usize)> = Vec::new();
    for (row, described) in grid.rows.iter().zip(columns.employees(grid)) {
        let labels = levels.iter().map(|&level| (level, row.cell(level))).filter(|(_, label)| !is_blank(label));
        let mut last_label = "";
        for (level, label) in labels {
            // Empty cells to the left mean "as above".
            line.retain(|(above, _)| *above < level);
            let manager = line.last().map(|(_, position)| *position);
            // Exports fill a short line of command by repeating its last name.
            if label != last_label {
                let add = || draft.add(habit.person(label), manager, row.origin.clone());
                line.push((level, *known.entry((manager, label)).or_insert_with(add)));
            }
            last_label = label;
        }
        let lowest = line.last().map(|(_, position)| *position);
        if !described.name.is_empty() && described.name != last_label {
            let (name, position) = (row.cell(columns.name[0]), draft.people.len());
            // A manager has a row of their own, and is named in the levels of their reports' rows too.
            match *known.entry((lowest, name)).or_insert(position) {
                earlier if earlier < position && draft.people[earlier].employee.name.is_empty() => {
                    draft.people[earlier].employee = described;
                }
                _ => drop(draft.add(described, lowest, row.origin.clone())),
            }
        } else if let Some(lowest) = lowest.filter(|_| !described.role.is_empty() && !last_label.is_empty()) {
            draft.people[lowest].employee = Employee { name: without_private_details(last_label), ..described };
        }
    }
    draft.columns_not_kept = grid.unused(&levels.into_iter().chain(columns.all()).collect::<Vec<_>>());
    draft
}
