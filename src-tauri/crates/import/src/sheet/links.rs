//! Works out who reports to whom: which column names the manager, and by which other column.

use std::cmp::Reverse;

use bureau_org::FileError;
use bureau_words::say;

use super::fit::{could_be_counts, fit, is_nearly_unique, makes_a_chart};
use super::grid::Grid;
use super::headings::Meaning;
use super::keys::{Field, Key, is_blank, means_nobody};
use super::lookup::Link;
use super::top::{self, Outsider};
use super::{implied, leavers};
use crate::Result;
use crate::words::{Words, quoted, some_of};

#[derive(Default)]
pub(super) struct Links {
    /// Each row's manager, as a position among the rows.
    pub managers: Vec<Option<usize>>,
    /// The columns that name managers, and those that they refer to.
    pub manager_columns: Vec<usize>,
    pub key_columns: Vec<usize>,
    pub warnings: Vec<String>,
    pub outsider: Option<Outsider>,
}

/// `name` is the column, or the two columns, that hold people's names.
pub(super) fn find(grid: &Grid, name: &[usize]) -> Result<Links> {
    use Meaning::*;
    let keys_for = |meanings: &[Meaning]| -> Vec<Key> {
        meanings.iter().flat_map(|one| grid.columns(*one)).map(|column| Key::new(grid, &[column])).collect()
    };
    let mut known = keys_for(&[Id, Name, Contact, Role, FirstName, LastName]);
    if name.len() > 1 {
        known.insert(0, Key::new(grid, name));
    }
    let mut unknown = keys_for(&[Unknown]);
    unknown.retain(|key| is_nearly_unique(grid, key));

    let mut headed: Vec<Field> = grid.columns(Manager).map(|column| Field::new(grid, &[column])).collect();
    let in_two_parts: Vec<usize> =
        grid.columns(ManagerFirstName).take(1).chain(grid.columns(ManagerLastName).take(1)).collect();
    if !in_two_parts.is_empty() {
        headed.push(Field::new(grid, &in_two_parts));
    }
    headed.retain(|field| !field.values.iter().all(|value| is_blank(value)));
    let mut links = Vec::new();
    for managers in headed {
        links.push(Link::by_heading(grid, managers, &known, &unknown)?);
    }
    links.sort_by_cached_key(|link| Reverse(link.keys.first().map(|key| fit(&link.managers, key))));
    // "Manager's salary" names nobody. If no column does, the first is followed, to show the row at fault.
    links.truncate(links.iter().filter(|link| !link.keys.is_empty()).count().max(1));

    let mut warnings = Vec::new();
    if links.is_empty()
        && let Some(link) = Link::by_contents(grid, known.iter().chain(&unknown))?
    {
        let (managers, key) = (link.managers.heading(grid), link.keys[0].field.heading(grid));
        warnings.push(say!(
            "Going by what it holds, \"{managers}\" was read as each person's manager, by \"{key}\".",
            "根据内容判断，“{managers}”列是每个人的主管，按“{key}”列查找。"
        ));
        links.push(link);
    }
    if links.is_empty() {
        let none = || Links { managers: vec![None; grid.rows.len()], warnings, ..Links::default() };
        return Ok(implied::find(grid, known.iter().chain(&unknown)).unwrap_or_else(none));
    }
    follow(grid, &links, warnings)
}

/// The first column that is filled in decides. Any other that names someone else must not pass unnoticed.
fn follow(grid: &Grid, links: &[Link], mut warnings: Vec<String>) -> Result<Links> {
    let (mut managers, mut disputed, mut first_doubt) = (Vec::new(), Vec::new(), None);
    let outsider = top::outsider(grid, &links[0]);
    warnings.extend(outsider.iter().map(|outsider| outsider.warning(grid)));
    for (row, has_left) in leavers::find(grid).into_iter().enumerate() {
        // A total may add up the managers' numbers too, and a leaver's manager may be long gone.
        let is_unasked = grid.rows[row].is_total()
            || (has_left && links[0].fits(row).len() != 1)
            || outsider.as_ref().is_some_and(|outsider| outsider.reports.binary_search(&row).is_ok());
        let mut filled = links.iter().filter(|link| !is_blank(&link.managers.values[row]) && !is_unasked);
        // Reading goes on past a doubt, so that the boss is asked them together.
        let manager = filled.next().map_or(Ok(None), |link| link.manager(grid, row)).unwrap_or_else(|doubt| {
            first_doubt.get_or_insert(doubt);
            None
        });
        if first_doubt.is_some() && grid.doubts.are_enough() {
            break;
        }
        if filled.any(|other| matches!(other.fits(row), [found] if *found != manager.unwrap_or(row))) {
            disputed.push(&grid.rows[row].origin.place);
        }
        managers.push(manager);
    }
    first_doubt.map_or(Ok(()), Err)?;
    if !disputed.is_empty() {
        let (all, first) =
            (quoted(links.iter().map(|link| link.managers.heading(grid))), links[0].managers.heading(grid));
        warnings.push(say!(
            "The columns {all} name different managers in {}. \"{first}\" was followed.",
            "{all}这几列在{}写的主管不一致，已按“{first}”列处理。",
            some_of(&disputed)
        ));
    }
    Ok(Links {
        managers,
        manager_columns: links.iter().flat_map(|link| link.managers.columns.clone()).collect(),
        key_columns: links[0].keys.first().map(|key| key.field.columns.clone()).unwrap_or_default(),
        warnings,
        outsider,
    })
}

impl<'a> Link<'a> {
    fn by_heading(grid: &Grid, managers: Field, known: &'a [Key], unknown: &'a [Key]) -> Result<Self> {
        let heading = Words::of(&managers.heading(grid));
        // "Reports to position ID" means "Position ID", even where "Employee ID" holds the same numbers.
        let shared_words =
            |key: &Key| Words::of(&key.field.heading(grid)).0.iter().filter(|word| heading.has(word)).count();
        let ranked = |keys: &'a [Key]| {
            let mut ranked: Vec<_> = keys.iter().map(|key| ((fit(&managers, key), shared_words(key)), key)).collect();
            ranked.retain(|((fit, _), _)| fit.found > 0);
            ranked.sort_by_key(|(rank, _)| Reverse(*rank));
            ranked
        };
        let mut ranked = Some(ranked(known)).filter(|keys| !keys.is_empty()).unwrap_or_else(|| ranked(unknown));
        if let [(best, first), (next, second), ..] = ranked[..]
            && best == next
            && let Some(row) = managers.values.iter().position(|value| first.rows(value) != second.rows(value))
        {
            let (value, columns) = (&managers.values[row], [first, second].map(|key| key.field.heading(grid)));
            let question = say!("Which column does “{}” refer to?", "“{}”列填的是哪一列的值？", managers.heading(grid));
            let chosen = grid.doubts.ask(question, columns.to_vec()).ok_or_else(|| {
                grid.rows[row].origin.refuse(say!(
                    "The manager \"{value}\" could be looked up in either of the columns {}, which give different \
                     people. Delete the column that is not meant.",
                    "主管“{value}”在{}两列里都能查到，却是不同的人。请删掉不相关的那一列。",
                    quoted(&columns)
                ))
            })?;
            ranked.swap(0, chosen);
        }
        Ok(Self::new(managers, ranked.into_iter().map(|(_, key)| key).collect()))
    }

    /// A column with no telling heading, nearly all of whose values stand for other rows.
    fn by_contents(grid: &Grid, keys: impl Iterator<Item = &'a Key> + Clone) -> Result<Option<Self>> {
        let mut found = Vec::new();
        for column in [Meaning::Unknown, Meaning::Id, Meaning::Name].into_iter().flat_map(|one| grid.columns(one)) {
            let managers = Field::new(grid, &[column]);
            let others = keys.clone().filter(|key| !key.field.columns.contains(&column) && is_nearly_unique(grid, key));
            if let Some(key) =
                others.filter(|key| makes_a_chart(&managers, key)).min_by_key(|key| Reverse(fit(&managers, key)))
            {
                found.push(Self::new(managers, vec![key]));
            }
        }
        // In a chain of command, each of the two columns is nearly all found in the other.
        if found.iter().any(|link| link.managers.values.iter().any(|value| means_nobody(value))) {
            found.retain(|link| link.managers.values.iter().any(|value| means_nobody(value)));
        }
        let agree = |one: &Link, other: &Link| (0..grid.rows.len()).all(|row| one.fits(row) == other.fits(row));
        if found.iter().any(|link| !agree(link, &found[0])) {
            let columns: Vec<String> = found.iter().map(|link| link.managers.heading(grid)).collect();
            let question = say!("Which column names each person's manager?", "哪一列写的是每个人的主管？");
            if let Some(chosen) = grid.doubts.ask(question, columns.clone()) {
                return Ok(Some(found.swap_remove(chosen)));
            }
            let columns = quoted(columns);
            let cause = say!(
                "Any of the columns {columns} could name each person's manager. Head the right one \"Manager\".",
                "{columns}这几列都可能是主管。请把正确那一列的表头改为“主管”。"
            );
            return Err(FileError::new(grid.path, cause));
        }
        found.into_iter().next().map_or(Ok(None), |link| link.unless_it_counts(grid))
    }

    /// For a column whose heading Bureau does not know.
    fn unless_it_counts(self, grid: &Grid) -> Result<Option<Self>> {
        if !(grid.has_headings && could_be_counts(&self.managers.values)) {
            return Ok(Some(self));
        }
        let heading = self.managers.heading(grid);
        let question = say!("What do the numbers under “{heading}” stand for?", "“{heading}”列里的数字表示什么？");
        let choices = vec![say!("Each person's manager", "每个人的主管"), say!("Something else", "别的内容")];
        let chosen = grid.doubts.ask(question, choices).ok_or_else(|| {
            let cause = say!(
                "The numbers under \"{heading}\" could be each person's manager, or a count of something. \
                 Head the column \"Manager\", or delete it.",
                "“{heading}”列里的数字可能是每个人的主管，也可能只是数量。请把表头改为“主管”，或删掉这一列。"
            );
            FileError::new(grid.path, cause)
        })?;
        Ok((chosen == 0).then_some(self))
    }
}
