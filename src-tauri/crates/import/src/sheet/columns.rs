//! Which columns hold a person's id, name, role and duties.

use std::collections::HashSet;

use bureau_org::{Employee, FileError};
use bureau_words::{pick, say};

use super::grid::{Grid, Row};
use super::headings::Meaning;
use super::keys::{Field, is_blank};
use super::links::Links;
use crate::Result;
use crate::words::{
    Words, closed_up, is_department, is_job_title, one_line, pattern, without_branches, without_private_details,
};

const SAMPLE_ROWS: usize = 100;
const PLAIN_NAMES: &str = "name fullname employeename displayname 姓名 员工姓名";
const PLAIN_IDS: &str = "id employeeid employeeno employeenumber empid empno staffid staffno 工号 员工编号";

/// The columns that are kept.
pub(super) struct Columns {
    id: Option<usize>,
    /// One column, or the first name's and the last name's.
    pub name: Vec<usize>,
    pub role: Option<usize>,
    duties: Option<usize>,
}

impl Columns {
    pub fn by_heading(grid: &Grid) -> Self {
        let first = |meaning| grid.columns(meaning).next();
        // "Team name" may stand before the person's own.
        let is_plain = |&column: &usize| Words::of(&grid.headings[column]).are(PLAIN_NAMES);
        let whole = grid.columns(Meaning::Name).find(is_plain).or(first(Meaning::Name));
        let name = match (whole, first(Meaning::FirstName), first(Meaning::LastName)) {
            // Beside one half of a name, "Name" may be the other half or the whole.
            (Some(name), None, Some(last)) if !includes(grid, name, last) => vec![name, last],
            (Some(name), Some(first), None) if !includes(grid, name, first) => vec![first, name],
            // "Preferred name" is filled in for only some.
            (Some(name), Some(first), Some(last))
                if grid.values(name).count() < grid.values(last).count() || !includes(grid, name, last) =>
            {
                vec![first, last]
            }
            (Some(name), ..) => vec![name],
            (None, first, last) => first.into_iter().chain(last).collect(),
        };
        // "Title" may hold Mr and Ms, beside the real one.
        let role = grid.columns(Meaning::Role).filter(|&column| !is_mostly(grid, column, is_form_of_address));
        let role = role.filter(|&column| is_mostly(grid, column, |value| value.contains(char::is_alphabetic)));
        // A job's code, such as IT_PROG, says more than nothing.
        let is_job =
            |&column: &usize| Words::of(&grid.headings[column]).has("job") && is_mostly(grid, column, is_words);
        let role = most_titles(grid, role).or_else(|| grid.columns(Meaning::Id).find(is_job));
        Self { id: None, name, role, duties: first(Meaning::Duties) }
    }

    /// Any other number may be a passport's or a phone's, so only these two kinds are kept.
    pub fn choose_id(&mut self, grid: &Grid, links: &Links) {
        let is_private = |id: &str| id.contains(['@', '+', ' ', '-']) && without_private_details(id) != id;
        let ids = || grid.columns(Meaning::Id).filter(|&column| !grid.values(column).any(is_private));
        let is_headed_plainly = |&column: &usize| Words::of(&grid.headings[column]).are(PLAIN_IDS);
        self.id = ids().find(|column| links.key_columns == [*column]).or_else(|| ids().find(is_headed_plainly));
    }

    pub fn complete_by_contents(&mut self, grid: &Grid, links: &Links, warnings: &mut Vec<String>) -> Result<()> {
        let is_free = |column: &usize| !links.manager_columns.contains(column) && is_mostly(grid, *column, is_words);
        let mut free: Vec<usize> = grid.columns(Meaning::Unknown).filter(is_free).collect();
        let mut guessed = |column: usize, what: &str| {
            warnings.push(say!(
                "Going by what it holds, \"{}\" was read as the {what}.",
                "根据内容判断，“{}”列是{what}。",
                grid.headings[column]
            ));
        };
        if self.role.is_none() {
            self.role = most_titles(
                grid,
                free.iter().copied().filter(|&column| titles(grid, column) * 3 >= sample(grid, column).count()),
            );
            self.role.inspect(|&column| guessed(column, pick("roles", "职位")));
            free.retain(|column| Some(*column) != self.role);
        }
        // Without reporting lines or roles, nothing says that a column of words is a list of people.
        if self.name.is_empty() && (self.role.is_some() || !links.manager_columns.is_empty()) {
            let distinct = |column: usize| grid.values(column).collect::<HashSet<_>>().len();
            free.retain(|&column| distinct(column) * 3 >= grid.rows.len() * 2);
            let referred_to = free.iter().find(|column| links.key_columns.contains(column));
            let wordy_id = self.id.filter(|&column| self.role.is_none() && is_mostly(grid, column, is_words));
            // A login that managers are known by is all that such a sheet calls people.
            let is_login = |column: &usize| links.key_columns == [*column] && grid.values(*column).all(is_words);
            let login = grid.columns(Meaning::Contact).find(is_login);
            self.name.extend(referred_to.or(free.first()).copied().or(wordy_id).or(login));
            if let [first, second, ..] = free[..]
                && referred_to.is_none()
                && are_halves_of_names(grid, first, second)
            {
                self.name.push(second);
            }
            self.name.iter().for_each(|&column| guessed(column, pick("names", "姓名")));
        }
        if self.name.is_empty() && self.role.is_none() {
            let cause = if grid.rows.is_empty() {
                pick("No employees were found under the headings.", "表头下没有找到员工。")
            } else {
                pick(
                    "No column of names or roles was found. Head the columns \"Name\", \"Role\" and \"Manager\".",
                    "没有找到姓名列或职位列。请把表头写成“姓名”“职位”“主管”。",
                )
            };
            return Err(FileError::new(grid.path, cause));
        }
        Ok(())
    }

    /// One for each row, with no manager yet.
    pub fn employees(&self, grid: &Grid) -> Vec<Employee> {
        // A program that holds whole numbers as fractions writes every one so.
        let ends_in_zero = self.id.is_some_and(|column| grid.values(column).all(|id| id.ends_with(".0")));
        let employee = |(row, name): (&Row, String)| {
            let cell = |column: Option<usize>| {
                column.map(|at| row.cell(at)).filter(|cell| !is_blank(cell)).unwrap_or_default()
            };
            let id = cell(self.id);
            Employee {
                id: one_line(id.strip_suffix(".0").filter(|_| ends_in_zero).unwrap_or(id)),
                name: if is_blank(&name) || is_vacancy(&name) {
                    String::new()
                } else {
                    without_private_details(&closed_up(without_branches(&name)))
                },
                role: without_private_details(&one_line(without_branches(cell(self.role)))),
                responsibilities: cell(self.duties).to_owned(),
                ..Employee::default()
            }
        };
        grid.rows.iter().zip(Field::new(grid, &self.name).values).map(employee).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = usize> {
        self.name.iter().copied().chain(self.id).chain(self.role).chain(self.duties)
    }
}

fn sample<'a>(grid: &Grid<'a>, column: usize) -> impl Iterator<Item = &'a str> {
    grid.values(column).take(SAMPLE_ROWS)
}

fn is_mostly(grid: &Grid, column: usize, test: impl Fn(&str) -> bool) -> bool {
    sample(grid, column).filter(|value| test(value)).count() * 2 > sample(grid, column).count()
}

fn titles(grid: &Grid, column: usize) -> usize {
    sample(grid, column).filter(|value| is_job_title(value)).count()
}

fn most_titles(grid: &Grid, columns: impl Iterator<Item = usize>) -> Option<usize> {
    columns.min_by_key(|&column| std::cmp::Reverse(titles(grid, column)))
}

fn is_words(value: &str) -> bool {
    value.contains(char::is_alphabetic)
        && !value.contains(|letter: char| letter.is_ascii_digit() || "@#:".contains(letter))
}

/// Going by their contents, where no heading says: single given names, with surnames right beside them.
fn are_halves_of_names(grid: &Grid, first: usize, second: usize) -> bool {
    let is_given_name = |value: &str| pattern!(r"^\p{Lu}\p{Ll}[\p{L}'-]*$").is_match(value);
    let is_surname = |value: &str| value.contains(char::is_lowercase) && !is_department(value) && !is_job_title(value);
    !grid.has_headings
        && second == first + 1
        && is_mostly(grid, first, is_given_name)
        && is_mostly(grid, second, is_surname)
}

fn is_vacancy(name: &str) -> bool {
    Words::of(name).are("vacant vacancy open tbd tbh nd 空缺 待招 待定")
}

fn is_form_of_address(value: &str) -> bool {
    Words::of(value).are("mr mrs ms miss mx dr prof herr frau 先生 女士")
}

fn includes(grid: &Grid, whole: usize, part: usize) -> bool {
    grid.rows.iter().filter(|row| row.cell(whole).contains(row.cell(part))).count() * 2 > grid.rows.len()
}
