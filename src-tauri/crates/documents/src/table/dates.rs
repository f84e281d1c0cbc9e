//! Dates as people write them.

use std::sync::LazyLock;

use bureau_words::month_named;
use jiff::civil::{Date, Time};
use regex::Regex;

/// Which comes first in a date such as 01/02/2024.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    DayFirst,
    MonthFirst,
}

/// Three parts of a date, perhaps after a weekday and before a time.
static SPELLING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?xi)^ (?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\ )?
        ([0-9]{1,4}|[a-z]{3,9}) (?:st|nd|rd|th)? (\ ?年\ ?|[-/]|\.\ ?|\ (?:of\ )?)
        ([0-9]{1,2}|[a-z]{3,9}) (?:st|nd|rd|th)? (?:\ ?月\ ?|[-/]|[.,]\ ?|\ )
        ([0-9]{1,4}) (?:\ ?[日号])?
        (?: (?:T|,?\ +|\ at\ ) ([0-9]{1,2}):([0-9]{2}) (?::([0-9]{2})(?:[.,][0-9]+)?)? \s?([ap]m)?
            \ ?(Z|UTC|GMT|[+-][0-9]{2}:?[0-9]{2})? )? $",
    )
    .expect("a valid pattern")
});

pub(crate) fn is_date(text: &str) -> bool {
    parse_any(text).is_some()
}

pub(crate) fn parse_any(text: &str) -> Option<String> {
    parse(text, Order::DayFirst).or_else(|| parse(text, Order::MonthFirst))
}

/// Reads a whole cell as an ISO date. The order matters only where the spelling leaves it open.
pub(crate) fn parse(text: &str, order: Order) -> Option<String> {
    // Nearly every date in a large export is spelled this way, and hardly any other cell has two numbers.
    if text.len() == 10 && text.as_bytes()[4] == b'-' && text.parse::<Date>().is_ok() {
        return Some(text.to_owned());
    }
    let mut numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
    if !(6..=60).contains(&text.len()) || numbers.nth(1).is_none() {
        return None;
    }
    let parts = SPELLING.captures(text)?;
    let (first, separator, second, third) = (&parts[1], &parts[2], &parts[3], &parts[4]);
    let is_name = |part: &str| part.starts_with(char::is_alphabetic);
    let is_dotted = separator.starts_with('.');
    let (year, month, day) = if is_name(first) {
        (third, first, second)
    } else if first.len() == 4 || separator.contains('年') {
        (first, second, third)
    } else if is_name(second) {
        (third, second, first)
    } else if separator == " " || (is_dotted && third.len() == 2 && first.len() + second.len() < 4) {
        // A telephone number, or a version such as 1.2.10.
        return None;
    } else if order == Order::DayFirst || is_dotted {
        (third, second, first)
    } else {
        (third, first, second)
    };
    let date = Date::new(full_year(year)?, month_number(month)?, day.parse().ok()?).ok()?;

    let number = |index| parts.get(index).and_then(|part| part.as_str().parse::<i8>().ok());
    let hour = match (number(5).unwrap_or(0), parts.get(8)) {
        (hour, Some(half)) => hour % 12 + if half.as_str().eq_ignore_ascii_case("pm") { 12 } else { 0 },
        (hour, None) => hour,
    };
    let time = Time::new(hour, number(6).unwrap_or(0), number(7).unwrap_or(0), 0).ok()?;
    Some(match parts.get(9).map(|zone| zone.as_str()) {
        Some(offset) if offset.starts_with(['+', '-']) => {
            format!("{date} {time}{}:{}", &offset[..3], &offset[offset.len() - 2..])
        }
        _ => iso(date, time),
    })
}

pub(crate) fn iso(date: Date, time: Time) -> String {
    if time == Time::midnight() { date.to_string() } else { format!("{date} {time}") }
}

fn full_year(year: &str) -> Option<i16> {
    match (year.len(), year.parse().ok()?) {
        (4, year @ 1000..) => Some(year),
        (2, year @ ..50) => Some(2000 + year),
        (2, year) => Some(1900 + year),
        _ => None,
    }
}

fn month_number(month: &str) -> Option<i8> {
    month.parse().ok().or_else(|| month_named(month))
}
