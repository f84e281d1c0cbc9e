//! Finds the numbers and dates in running text, in a deliverable and in its sources alike.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::table::dates::{self, Order};
use crate::table::numbers;

pub(super) struct Figure {
    pub at: Range<usize>,
    pub meaning: Meaning,
}

pub(super) enum Meaning {
    Number(Number),
    /// ISO dates: two where the day and month could be either way round.
    Date(Vec<String>),
}

impl Meaning {
    pub fn is_same_as(&self, other: &Meaning) -> bool {
        match (self, other) {
            (Meaning::Number(one), Meaning::Number(other)) => one.shown == other.shown,
            (Meaning::Date(one), Meaning::Date(other)) => one == other,
            _ => false,
        }
    }
}

/// Without its sign, since "fell by 5%" and "−5%" say the same.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub shown: f64,
    pub decimals: i32,
    /// The power of ten that follows it: 6 for "million", −2 for "%".
    pub scale: i32,
}

impl Number {
    pub fn value(&self) -> f64 {
        self.shown * 10f64.powi(self.scale)
    }
}

static FIGURE: LazyLock<Regex> = LazyLock::new(|| {
    let month = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?";
    let day = "[0-9]{1,2}(?:st|nd|rd|th)?";
    let spellings = [
        "[0-9]{4}[-/][0-9]{1,2}[-/][0-9]{1,2}",
        "[0-9]{4} ?年 ?[0-9]{1,2} ?月 ?[0-9]{1,2} ?[日号]",
        "[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{4}",
        &format!("{day} {month},? [0-9]{{4}}"),
        &format!("{month} {day},? [0-9]{{4}}"),
        "[0-9０-９]+(?:[.,．][0-9０-９]+|['’\u{a0}\u{202f}\u{2009}][0-9]{3})*",
    ];
    Regex::new(&spellings.join("|")).expect("a valid pattern")
});

/// Longer ones come before those that they begin with. A single letter must touch its number: "5 m" is a length.
const SCALES: &[(&str, i32)] = &[
    ("%", -2),
    ("％", -2),
    ("percent", -2),
    ("per cent", -2),
    ("thousand", 3),
    ("million", 6),
    ("billion", 9),
    ("trillion", 12),
    ("mn", 6),
    ("bn", 9),
    ("k", 3),
    ("m", 6),
    ("b", 9),
    ("万亿", 12),
    ("千万", 7),
    ("百万", 6),
    ("亿", 8),
    ("億", 8),
    ("万", 4),
    ("萬", 4),
];

pub(super) fn find(text: &str) -> impl Iterator<Item = Figure> {
    FIGURE.find_iter(text).flat_map(|found| {
        let (start, spelled) = (found.start(), found.as_str());
        if let Some(day_first) = dates::parse_any(spelled) {
            let month_first = dates::parse(spelled, Order::MonthFirst).filter(|date| *date != day_first);
            return vec![Figure {
                at: found.range(),
                meaning: Meaning::Date([day_first].into_iter().chain(month_first).collect()),
            }];
        }
        if let Some(figure) = number(text, found.range()) {
            return vec![figure];
        }
        // Numbers with only a comma between them, as in a pasted CSV.
        let mut next = start;
        let parts = spelled.split(',').filter_map(|part| {
            let range = next..next + part.len();
            next = range.end + 1;
            number(text, range)
        });
        parts.collect()
    })
}

fn number(text: &str, Range { start, mut end }: Range<usize>) -> Option<Figure> {
    let (before, digits, after) = (&text[..start], &text[start..end], &text[end..]);
    // Q3, A4 and COVID-19 are names, and 10:30 is a time. A currency code may touch its amount.
    let word =
        &before[before.trim_end_matches('-').trim_end_matches(|letter: char| letter.is_ascii_alphabetic()).len()..];
    let is_name = word.contains(char::is_alphabetic) && numbers::parse_any(&format!("{word}1")).is_none();
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_time = after.strip_prefix(':').is_some_and(|rest| rest.starts_with(is_digit))
        || before.strip_suffix(':').is_some_and(|rest| rest.ends_with(is_digit));
    if is_name || is_time || before.ends_with(['^', '_']) {
        return None;
    }
    let (shown, _) = numbers::parse_any(digits)?;
    let has_fraction = |(whole, fraction): &(&str, &str)| {
        fraction.chars().count() != 3
            || shown.fract() != 0.0
            || (digits.contains('.') && shown < 1000.0)
            || *whole == "0"
    };
    let decimals =
        digits.rsplit_once(['.', ',', '．']).filter(has_fraction).map_or(0, |(_, fraction)| fraction.chars().count());

    let spaced = after.strip_prefix([' ', '\u{a0}']).unwrap_or(after);
    let scale = SCALES.iter().find(|(word, _)| {
        let is_letters = word.starts_with(|letter: char| letter.is_ascii_alphabetic());
        let rest = if is_letters && word.len() == 1 { after } else { spaced };
        rest.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
            && !(is_letters && rest[word.len()..].starts_with(|letter: char| letter.is_ascii_alphanumeric()))
    });
    if let Some((word, _)) = scale {
        end += after.len() - spaced.len() + word.len();
    }
    let number = Number { shown, decimals: decimals as i32, scale: scale.map_or(0, |(_, power)| *power) };
    Some(Figure { at: start..end, meaning: Meaning::Number(number) })
}
