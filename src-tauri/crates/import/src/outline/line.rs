//! One line of an outline: how far it is set in, its bullet or number, and its words.

use std::collections::HashSet;

use crate::draft::Origin;
use crate::words::pattern;

pub(crate) const TAB_STOP: usize = 4;
/// A longer line is a sentence, and the file is no outline.
const MOST_WORDS: usize = 25;
const MOST_LETTERS: usize = 200;

/// What opens a line. Where the indents are equal, a new kind of mark is one level down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    None,
    Bullet,
    /// With as many `#`.
    Heading(usize),
    /// With as many parts: `1.2.1` has three.
    Number(usize),
    SmallLetter,
    Capital,
    Roman,
    ChineseNumber,
    Bracketed,
}

pub(crate) struct Line<'a> {
    pub(super) origin: Origin,
    pub(super) indent: usize,
    pub(super) mark: Mark,
    pub(super) text: &'a str,
    /// The text with its mark.
    whole: &'a str,
    pub(super) follows_gap: bool,
}

/// The "J." of "J. Smith" is no list's letter, since those run from A without a gap.
pub(super) fn restore_initials(lines: &mut [Line]) {
    let lettered = lines.iter().filter(|line| line.mark == Mark::Capital);
    let letters: HashSet<u8> = lettered.map(|line| line.whole.as_bytes()[0]).collect();
    if letters.iter().any(|letter| !b"AVX".contains(letter) && !letters.contains(&(letter - 1))) {
        for line in lines.iter_mut().filter(|line| line.mark == Mark::Capital) {
            (line.mark, line.text) = (Mark::None, line.whole);
        }
    }
}

impl<'a> Line<'a> {
    /// `set_in` is how far in a sheet holds the text. A line with no words, such as a rule, gives nothing.
    pub fn new(origin: Origin, set_in: usize, line: &'a str, follows_gap: bool) -> Option<Self> {
        let opening = pattern!(
            r"(?x)^(?<indent>(?:[\s\u{200b}\u{feff}│┃║|>]|[├└┣┗╠╚╰╟╙┌][─━═┬-]*|[+`\\'][-─_]+|[─━_]+)*)
            (?: (?<heading>\#+)\s*
              | (?<number>[0-9]{1,3}(?:\.[0-9]{1,3})+\.?\s*|[0-9]{1,3}(?:[.)、．）]\s*|\s+))
              | (?<roman>[IVX]{2,5}[.)]\s+|I[.)]\s+) | (?<small>(?:[a-z]|[ivx]{2,5})[.)]\s+) | (?<capital>[A-Z][.)]\s+)
              | (?<chinese>[一二三四五六七八九十]+、\s*) | (?<bracketed>[(（]\w{1,3}[)）]\s*)
              | (?<bullets>(?:[-–—+•◦▪▫■□●○‣·∙→↳➢►]>?\s*|\*+\s+|o\s+)+) )?"
        );
        let found = opening.captures(line)?;
        let text = line[found[0].len()..].trim().trim_matches(['*', '`']);
        let width = |column: usize, letter| match letter {
            '\t' => (column / TAB_STOP + 1) * TAB_STOP,
            '\u{3000}' => column + 2,
            '\u{200b}' | '\u{feff}' => column,
            _ => column + 1,
        };
        let mut indent = found["indent"].chars().fold(set_in, width);
        let plain_marks = [
            ("roman", Mark::Roman),
            ("small", Mark::SmallLetter),
            ("capital", Mark::Capital),
            ("chinese", Mark::ChineseNumber),
            ("bracketed", Mark::Bracketed),
        ];
        let mark = if let Some(hashes) = found.name("heading") {
            Mark::Heading(hashes.len())
        } else if let Some(number) = found.name("number") {
            let parts = number.as_str().split(|letter: char| !letter.is_ascii_digit());
            Mark::Number(parts.skip(1).filter(|part| !matches!(*part, "" | "0")).count() + 1)
        } else if let Some(bullets) = found.name("bullets") {
            // "--" is one level below "-".
            indent += (bullets.as_str().chars().filter(|letter| !letter.is_whitespace()).count() - 1) * TAB_STOP;
            Mark::Bullet
        } else {
            plain_marks.into_iter().find(|(name, _)| found.name(name).is_some()).map_or(Mark::None, |(_, mark)| mark)
        };
        let whole = line[found["indent"].len()..].trim();
        let is_fence = line.trim_start().starts_with("```");
        (text.chars().any(char::is_alphanumeric) && !is_fence).then_some(Line {
            origin,
            indent,
            mark,
            text,
            whole,
            follows_gap,
        })
    }

    /// Whether this line is below an earlier one with the same indent and another mark.
    pub(super) fn nests_under(&self, above: &Line) -> bool {
        match (above.mark, self.mark) {
            (Mark::Heading(outer), Mark::Heading(inner)) | (Mark::Number(outer), Mark::Number(inner)) => inner > outer,
            (Mark::Heading(_), _) => true,
            (_, Mark::Heading(_) | Mark::None) => false,
            (outer, inner) => outer != inner,
        }
    }

    pub(super) fn is_sentence(&self) -> bool {
        self.text.split_whitespace().count() > MOST_WORDS || self.text.chars().count() > MOST_LETTERS
    }
}
