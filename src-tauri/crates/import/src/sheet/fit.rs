//! How well one column's values stand for the rows of another.

use std::collections::HashSet;

use super::grid::Grid;
use super::keys::{Field, Key, is_blank, means_nobody};
use super::lookup::parts;

/// Enough rows to tell what a column holds.
const SAMPLE_ROWS: usize = 300;

/// Counts of managers, the most telling first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    pub found: usize,
    as_one_person: usize,
    /// By the whole value, and not by a name made out of an e-mail address or the like.
    as_written: usize,
}

pub(super) fn fit(managers: &Field, key: &Key) -> Fit {
    let mut fit = Fit::default();
    for value in managers.values.iter().filter(|value| !is_blank(value)).take(SAMPLE_ROWS) {
        let spellings = std::iter::once(value.clone()).chain(parts(value));
        if let Some((at, rows)) = spellings.map(|one| key.rows(&one).len()).enumerate().find(|(_, rows)| *rows > 0) {
            fit.found += 1;
            fit.as_one_person += usize::from(rows == 1);
            fit.as_written += usize::from(at == 0);
        }
    }
    fit
}

pub(super) fn is_nearly_unique(grid: &Grid, key: &Key) -> bool {
    key.distinct_values() * 3 >= grid.rows.len() * 2
}

/// Small numbers, such as years of service, are found among ids that count up from 1 by mere chance. A column of
/// managers is told from them by its one empty cell, at the top of the chart.
pub(super) fn could_be_counts(values: &[String]) -> bool {
    const LARGEST_COUNT: u8 = 50;
    let (blanks, numbers): (Vec<_>, Vec<_>) = values.iter().partition(|value| is_blank(value));
    let has_one_top = blanks.len() == 1 && numbers.iter().all(|value| !means_nobody(value));
    !has_one_top && numbers.iter().all(|value| value.parse().is_ok_and(|number: u8| number <= LARGEST_COUNT))
}

pub(super) fn makes_a_chart(managers: &Field, key: &Key) -> bool {
    let sample = &managers.values[..managers.values.len().min(SAMPLE_ROWS)];
    let (mut linked, mut own, mut named) = (0, 0, HashSet::new());
    for (row, value) in sample.iter().enumerate() {
        match key.rows(value) {
            [] => {}
            [only] if *only == row => own += 1,
            rows => {
                linked += 1;
                named.insert(rows[0]);
            }
        }
    }
    // Ones and zeros are a yes and a no, though the first row's id is 1 too.
    let tops = sample.iter().filter(|value| means_nobody(value)).count();
    let is_flag = named.len() == 1 && sample.iter().any(|value| value == "1") && (own > 0 || tops != 1);
    own <= 1 && linked > 0 && linked * 2 >= sample.len() && !is_flag
}
