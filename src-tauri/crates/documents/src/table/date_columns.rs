//! The ways in which spreadsheets spoil a column of dates.

use bureau_words::say;
use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::columns::example;
use super::dates::{self, Order};
use super::{Row, Value, totals};
use crate::words::terms;

/// Under a heading that says "date", reads 20240102 and Excel's count of days, 45293, as dates, and says so.
pub(super) fn read_day_numbers(heading: &str, rows: &mut [Row], column: usize) -> Option<String> {
    let heading_in_lower_case = heading.to_lowercase();
    let words: Vec<&str> = terms(&heading_in_lower_case).collect();
    // "Sales to date" and "Visits a day" are amounts.
    let names_a_date = words == ["day"] || words.iter().any(|word| ["date", "datum", "日期"].contains(word));
    if !names_a_date || words.contains(&"to") {
        return None;
    }
    let is_data = |cell: &Value| !cell.is_blank() && !cell.as_text().is_some_and(totals::is_label);
    let filled = rows.iter().enumerate().filter(|(_, row)| is_data(row.cell(column)));
    let days: Vec<(usize, Date)> =
        filled.map(|(at, row)| Some((at, day_number(row.cell(column))?))).collect::<Option<_>>()?;
    let (first, day) = days.first()?;
    let warning = say!(
        "“{heading}” holds plain numbers, which are read as dates: {} as {day}",
        "“{heading}”列是普通数字，按日期读取：{}读作 {day}",
        example(&rows[*first], column)
    );
    days.into_iter().for_each(|(at, day)| rows[at].cells[column] = Value::Date(day.to_string().into()));
    Some(warning)
}

fn day_number(cell: &Value) -> Option<Date> {
    match cell.to_string().parse::<i32>().ok()? {
        days @ 10_000..80_000 => date(1899, 12, 30).checked_add(days.days()).ok(),
        digits @ 19_000_101..21_000_101 => digits.to_string().parse().ok(),
        _ => None,
    }
}

/// What the boss should check in a column whose texts are about to be read as dates.
pub(super) fn caution(heading: &str, rows: &[Row], column: usize, order: Order) -> Option<String> {
    let (row, text, day) = rows.iter().find_map(|row| {
        let text = row.cell(column).as_text()?;
        Some((row, text, dates::parse(text, order)?))
    })?;
    let parts: Vec<&str> = text.split([' ', '/', '-', '.']).take(3).collect();
    if !parts.iter().all(|part| part.parse::<u16>().is_ok()) || parts[0].len() == 4 {
        return None;
    }
    // Excel turns into dates only those that fit its own order of day and month, swapping the two as it does.
    let days =
        || rows.iter().filter_map(|row| if let Value::Date(iso) = row.cell(column) { iso.get(8..10) } else { None });
    if days().next().is_some() && days().all(|day| day <= "12") {
        let text = example(row, column);
        return Some(say!(
            "“{heading}” mixes real dates with text such as {text}, so Excel may have swapped days and months",
            "“{heading}”列里既有真正的日期，也有{text}这样的文本，Excel 可能把日和月弄反了"
        ));
    }
    let year_could_lead =
        parts[0].len() == 2 && parts.get(2).is_some_and(|year| year.len() == 2) && !text.contains('.');
    year_could_lead.then(|| {
        say!(
            "“{heading}” has years of two digits; {} is read as {day}",
            "“{heading}”列的年份只有两位数；{}读作 {day}",
            example(row, column)
        )
    })
}
