//! Numbers as people write them.

use std::fmt;

use bureau_words::stands_alone;
use serde::{Deserialize, Serialize};

/// The decimal mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Point,
    Comma,
}

/// Longer ones come before those that they end or begin with.
const UNITS: &[&str] = &[
    "%", "US$", "HK$", "NT$", "R$", "A$", "C$", "S$", "$", "€", "£", "¥", "￥", "₹", "₩", "₽", "₺", "万元", "亿元",
    "美元", "元", "USD", "EUR", "GBP", "CNY", "RMB", "JPY", "CHF", "CAD", "AUD", "HKD", "INR", "SEK", "NOK", "DKK",
    "PLN", "BRL", "kr", "zł", "Kč",
];
/// More than a float holds exactly, so a longer number is an account or a card.
const MOST_WHOLE_DIGITS: usize = 15;

/// Longer ones first, as above.
const CHINESE_SCALES: [(&str, f64); 8] =
    [("万亿", 1e12), ("千万", 1e7), ("百万", 1e6), ("万", 1e4), ("亿", 1e8), ("萬億", 1e12), ("萬", 1e4), ("億", 1e8)];

/// What stands before or after an amount.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    /// Its place in the list of units.
    Known(u8),
    /// A rare currency, or a common one in a file whose encoding was guessed wrong: "£" as "Ł".
    Unknown(char),
}

pub(crate) const PERCENT: Unit = Unit::Known(0);

impl Unit {
    fn of(text: &str) -> Option<Unit> {
        // "A100" is a code, "3月" is a month, and a dash, an arrow, "≥" or "½" changes what the number says.
        let is_sign = |sign: &char| {
            let changes_meaning = matches!(sign, '±' | '\u{2010}'..='\u{2015}' | '\u{2190}'..='\u{25ff}');
            !(sign.is_ascii() || sign.is_numeric() || stands_alone(*sign) || changes_meaning)
        };
        Unit::known(|name| name == text).or_else(|| text.parse().ok().filter(is_sign).map(Unit::Unknown))
    }

    fn known(fits: impl Fn(&str) -> bool) -> Option<Unit> {
        (0..).zip(UNITS).find(|(_, name)| fits(name)).map(|(place, _)| Unit::Known(place))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Unit::Known(place) => UNITS[usize::from(*place)].fmt(out),
            Unit::Unknown(sign) => sign.fmt(out),
        }
    }
}

pub(crate) type Amount = (f64, Option<Unit>);

/// The unit that a spreadsheet's number format shows.
pub(crate) fn unit_of_format(format: &str) -> Option<Unit> {
    // "[$€-407]" shows a euro sign, and "[$-409]" shows nothing. A quoted "%" is only a label.
    let shown = format.replace("[$", "[").replace("\"%\"", "").replace("\\%", "");
    Unit::known(|name| shown.contains(name))
}

pub(crate) fn parse_any(text: &str) -> Option<Amount> {
    parse(text, Mark::Point).or_else(|| parse(text, Mark::Comma))
}

/// Reads a whole cell. A percentage comes back as a fraction. Codes such as 007 are not numbers.
pub(crate) fn parse(text: &str, mark: Mark) -> Option<Amount> {
    if is_plain(text, mark) {
        return text.parse().ok().map(|number| (number, None));
    }
    if !text.is_ascii() && text.contains(is_full_width) {
        return parse(&text.chars().map(narrow).collect::<String>(), mark);
    }
    let first = text.find(|letter: char| letter.is_ascii_digit())?;
    let start = if text[..first].ends_with(['.', ',']) { first - 1 } else { first };
    let end = text.rfind(|letter: char| letter.is_ascii_digit())? + 1;
    let (before, digits, after) = (&text[..start], &text[start..end], &text[end..]);
    let scaled = CHINESE_SCALES.iter().find_map(|(word, scale)| Some((after.trim_start().strip_prefix(word)?, *scale)));
    let (after, scale) = scaled.unwrap_or((after, 1.0));

    let is_sign = |letter: char| letter.is_whitespace() || "+-−–()".contains(letter);
    let unit = match (before.trim_matches(is_sign), after.trim_matches(is_sign)) {
        ("", "") => None,
        (unit, "") | ("", unit) => Some(Unit::of(unit)?),
        _ => return None,
    };
    let is_telephone = before == "+" && digits.len() > 8 && !digits.contains(['.', ',']);
    let minuses = before.matches(['-', '−', '–', '(']).count() + after.matches(['-', '−']).count();
    if is_telephone || minuses > 1 || after.contains(['+', '(', '–']) || before.contains('(') != after.contains(')') {
        return None;
    }
    let size = magnitude(digits, mark)? / if unit == Some(PERCENT) { 100.0 } else { 1.0 };
    let size = if scaled.is_some() { tidy(size * scale) } else { size };
    Some((if minuses == 1 && size != 0.0 { -size } else { size }, unit))
}

/// Such as 12 or 0.5, as nearly every number in a large export is spelled.
fn is_plain(text: &str, mark: Mark) -> bool {
    let (whole, fraction) = text.split_once('.').filter(|_| mark == Mark::Point).unwrap_or((text, "0"));
    let are_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    are_digits(whole) && are_digits(fraction) && !is_code(whole)
}

fn is_code(whole: &str) -> bool {
    (whole.len() > 1 && whole.starts_with('0')) || whole.len() > MOST_WHOLE_DIGITS
}

fn magnitude(digits: &str, mark: Mark) -> Option<f64> {
    let (decimal, thousands) = if mark == Mark::Point { ('.', ',') } else { (',', '.') };
    let (digits, exponent) = digits.split_once(['e', 'E']).unwrap_or((digits, "+0"));
    let (whole, fraction) = digits.split_once(decimal).unwrap_or((digits, ""));
    let all_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let groups: Vec<&str> = whole.split([thousands, ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’']).collect();
    let well_grouped = match groups[..] {
        // India groups by two, except for the last three.
        [first, ref middle @ .., last] => {
            let by = |size| (1..=size).contains(&first.len()) && middle.iter().all(|group| group.len() == size);
            last.len() == 3 && (by(3) || by(2))
        }
        _ => true,
    };
    let plain = groups.concat();
    let is_code = is_code(&plain) || (fraction.is_empty() && !exponent.starts_with(['+', '-']));
    if is_code || !well_grouped || !all_digits(&plain) || !all_digits(fraction) {
        return None;
    }
    ["0", &plain, ".", fraction, "e", exponent].concat().parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_full_width(letter: char) -> bool {
    matches!(letter, '\u{ff01}'..='\u{ff5e}')
}

/// The ASCII form of the wide digits and signs that a Chinese keyboard types.
pub(crate) fn narrow(letter: char) -> char {
    if is_full_width(letter) { char::from((letter as u32 - 0xfee0) as u8) } else { letter }
}

/// Rounds to the 15 digits that a spreadsheet shows, which drops a float's noise.
pub(crate) fn tidy(number: f64) -> f64 {
    let is_short = number.abs() < 1e9 && (number * 1e6).round() / 1e6 == number;
    if is_short || number.fract() == 0.0 { number + 0.0 } else { format!("{number:.14e}").parse().unwrap_or(number) }
}
