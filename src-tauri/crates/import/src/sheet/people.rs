//! A sheet with one person a row.

use std::collections::HashSet;

use bureau_org::Employee;
use bureau_words::say;

use super::checks::{check_repeats, refuse_shifted_rows};
use super::columns::Columns;
use super::grid::{Grid, Row};
use super::{leavers, links};
use crate::label::Labels;
use crate::words::{is_job_title, some_of};
use crate::{Draft, Result};

pub(super) fn read(grid: &Grid) -> Result<Draft> {
    refuse_shifted_rows(grid)?;
    let mut columns = Columns::by_heading(grid);
    let links = links::find(grid, &columns.name)?;
    let mut draft = Draft { warnings: links.warnings.clone(), ..Draft::default() };
    columns.choose_id(grid, &links);
    columns.complete_by_contents(grid, &links, &mut draft.warnings)?;

    let has_reports: HashSet<usize> = links.managers.iter().flatten().copied().collect();
    let (mut positions, mut left_out) = (vec![0; grid.rows.len()], Vec::new());
    let has_left = leavers::find(grid);
    let is_gone = leavers::without_staff(&has_left, &links.managers);
    let mut employees = columns.employees(grid);
    if columns.role.is_none() {
        find_roles_in_names(&mut employees);
    }
    for (at, (row, employee)) in grid.rows.iter().zip(employees).enumerate() {
        let is_in_chart = links.managers[at].is_some() || has_reports.contains(&at);
        if is_gone[at] {
            continue;
        } else if !is_in_chart && is_note(grid, row, &employee, !has_reports.is_empty()) {
            left_out.push(&row.origin.place);
        } else {
            positions[at] = draft.add(employee, links.managers[at], row.origin.clone());
        }
    }
    for person in &mut draft.people {
        person.manager = person.manager.map(|row| positions[row]);
    }
    if let Some(outsider) = links.outsider.filter(|outsider| outsider.is_employee) {
        let origin = grid.rows[outsider.reports[0]].origin.clone();
        let top = draft.add(Employee { name: outsider.name, ..Employee::default() }, None, origin);
        draft.people[..top].iter_mut().for_each(|person| person.manager = person.manager.or(Some(top)));
    }
    check_repeats(&mut draft)?;
    draft.warnings.extend(leavers::warnings(grid, &has_left, &is_gone));
    if !left_out.is_empty() {
        draft.warnings.push(say!(
            "Left out as a title, a total or a note: {}.",
            "以下内容被视为标题、合计或备注，已略去：{}。",
            some_of(&left_out)
        ));
    }
    let managers = links.manager_columns.into_iter();
    draft.columns_not_kept = grid.unused(&managers.chain(columns.all()).collect::<Vec<_>>());
    Ok(draft)
}

/// A sheet with no column of roles may write "CEO" or "Mara Li (CEO)" as the name.
fn find_roles_in_names(employees: &mut [Employee]) {
    if employees.iter().filter(|one| is_job_title(&one.name)).count() * 2 > employees.len() {
        let habit = Labels::of(employees.iter().map(|one| one.name.as_str()));
        for employee in employees {
            let Employee { name, role, .. } = habit.person(&employee.name);
            (employee.name, employee.role) = (name, role);
        }
    }
}

/// For a row with no manager and no reports.
fn is_note(grid: &Grid, row: &Row, employee: &Employee, has_lines: bool) -> bool {
    let first = row.filled().next().map_or("", |(_, cell)| cell);
    let is_remark = first.starts_with(['#', '*', '(']) || first.contains([':', '：']);
    let is_lone = row.filled().count() == 1 && grid.headings.len() > 1;
    let is_nameless = employee.name.is_empty() && employee.role.is_empty();
    row.is_total() || is_remark || is_nameless || (is_lone && (has_lines || row.follows_gap))
}
