//! An outline: one person a line, each set in under their manager.

mod line;

use std::path::Path;

use bureau_org::FileError;
use bureau_words::{pick, say};

use crate::Result;
use crate::draft::{Draft, Origin};
use crate::label::Labels;
use crate::words::{Words, is_job_title, some_of, without_private_details};
pub(crate) use line::{Line, TAB_STOP};
use line::{Mark, restore_initials};

/// Room for the largest company, with its titles and notes.
const MOST_LINES: usize = 20_000;
const MOST_BYTES: usize = 4 << 20;

pub(crate) fn read(path: &Path, text: &str) -> Result<Draft> {
    if text.len() > MOST_BYTES || text.lines().filter(|line| !line.trim().is_empty()).count() > MOST_LINES {
        let cause =
            pick("An outline can have 4 MB of text and 20,000 lines at most.", "大纲最多只能有 4 MB 文字、20,000 行。");
        return Err(FileError::new(path, cause));
    }
    let mut lines = Vec::new();
    let mut follows_gap = false;
    for (line, number) in text.lines().zip(1..) {
        let line = Line::new(Origin::line(path, number), 0, line, follows_gap);
        follows_gap = line.is_none();
        lines.extend(line);
    }
    restore_initials(&mut lines);
    let mut draft = read_lines(path, &lines)?;
    let opens_with = |blank: char| text.lines().any(|line| line.starts_with(blank) && !line.trim().is_empty());
    if opens_with('\t') && opens_with(' ') {
        draft.warnings.push(
            pick(
                "Some lines are set in with tabs and some with spaces. A tab counts as 4 spaces.",
                "有的行用制表符缩进，有的用空格。一个制表符按 4 个空格计。",
            )
            .into(),
        );
    }
    Ok(draft)
}

pub(crate) fn read_lines(path: &Path, mut lines: &[Line]) -> Result<Draft> {
    let mut left_out = Vec::new();
    while let [title, rest @ ..] = lines
        && !rest.is_empty()
        && is_title(title, rest)
    {
        left_out.push(&*title.origin.place);
        lines = rest;
    }
    let managers = managers(lines)?;
    let asides = asides(lines, &managers);
    let labels = Labels::of(lines.iter().map(|line| line.text));
    let mut draft = Draft::default();
    let (mut positions, mut with_details) = (vec![0; lines.len()], Vec::new());
    for (at, line) in lines.iter().enumerate() {
        if asides[at] {
            left_out.push(&line.origin.place);
            continue;
        }
        if line.is_sentence() {
            return Err(line.origin.refuse(pick(
                "This line is too long for an outline, which has one name or role a line.",
                "这一行太长了。大纲里每行只写一个姓名或职位。",
            )));
        }
        if without_private_details(line.text) != line.text {
            with_details.push(&line.origin.place);
        }
        positions[at] =
            draft.add(labels.person(line.text), managers[at].map(|above| positions[above]), line.origin.clone());
    }
    if draft.people.is_empty() {
        return Err(FileError::new(
            path,
            pick(
                "No employees were found. Write one a line, each set in under their manager.",
                "没有找到员工。请每行写一个人，下属比主管多缩进一级。",
            ),
        ));
    }
    if !left_out.is_empty() {
        draft.warnings.push(say!(
            "Left out as a title or a note: {}.",
            "以下内容被视为标题或备注，已略去：{}。",
            some_of(&left_out)
        ));
    }
    if !with_details.is_empty() {
        let places = some_of(&with_details);
        draft.warnings.push(say!(
            "Addresses, phone numbers and amounts of money are not kept: {places}.",
            "邮箱、网址、电话和金额不会保留：{places}。"
        ));
    }
    Ok(draft)
}

fn is_title(first: &Line, rest: &[Line]) -> bool {
    let is_only_heading =
        matches!(first.mark, Mark::Heading(_)) && rest.iter().all(|line| !matches!(line.mark, Mark::Heading(_)));
    let words = Words::of(first.text);
    let names_a_chart = words.has("chart orgchart organigram structure hierarchy 架构 结构");
    let is_legend = words.are("namerole nametitle nameposition 姓名职位");
    let is_dated =
        words.has("updated effective 更新 截至") && first.text.contains(|letter: char| letter.is_ascii_digit());
    (names_a_chart || is_legend || is_only_heading || is_dated) && !is_job_title(first.text)
}

/// The position of each line's manager.
fn managers(lines: &[Line]) -> Result<Vec<Option<usize>>> {
    let mut managers = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let deeper = open.iter().position(|&above| lines[above].indent > line.indent);
        if let Some(deeper) = deeper {
            if deeper > 0 && lines[open[deeper - 1]].indent != line.indent {
                return Err(misaligned(line));
            }
            open.truncate(deeper);
        }
        let is_level = |above: usize| lines[above].indent == line.indent;
        if let Some(peer) = open.iter().position(|&above| is_level(above) && lines[above].mark == line.mark) {
            open.truncate(peer);
        }
        while open.pop_if(|above| is_level(*above) && !line.nests_under(&lines[*above])).is_some() {}
        managers.push(open.last().copied());
        open.push(at);
    }
    // One stray space would otherwise put someone under a colleague.
    let step = |at: usize| managers[at].map_or(0, |above: usize| lines[at].indent - lines[above].indent);
    let slips: Vec<usize> = (0..lines.len()).filter(|&at| step(at) == 1).collect();
    match slips.first() {
        Some(&at) if (0..lines.len()).filter(|&at| step(at) > 1).count() >= slips.len() => Err(misaligned(&lines[at])),
        _ => Ok(managers),
    }
}

fn misaligned(line: &Line) -> FileError {
    line.origin.refuse(say!(
        "\"{}\" does not line up with the lines above, so its manager is unclear. \
         Set it in as far as its colleagues, or a full step further than its manager.",
        "“{}”和上面各行都没有对齐，无法确定其主管。请让它与同级对齐，或比主管多缩进一整级。",
        line.text
    ))
}

/// Titles and notes: lines with nobody above or below them, which a blank line parts from the chart.
fn asides(lines: &[Line], managers: &[Option<usize>]) -> Vec<bool> {
    let first = managers.iter().flatten().next();
    let (Some(&first), Some(last)) = (first, managers.iter().rposition(Option::is_some)) else {
        return vec![false; lines.len()];
    };
    let chart_from = (0..=first).rev().find(|&at| lines[at].follows_gap).unwrap_or(0);
    let notes_from = (last + 1..lines.len()).find(|&at| lines[at].follows_gap).unwrap_or(lines.len());
    let is_aside = |at: usize| (at < chart_from || at >= notes_from) && !is_job_title(lines[at].text);
    (0..lines.len()).map(is_aside).collect()
}
