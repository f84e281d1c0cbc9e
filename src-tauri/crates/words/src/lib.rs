//! Sentences in English and in Simplified Chinese, and what counts as a word in each.
//!
//! Both languages stand side by side in the code, so neither can be missing.

use std::borrow::Borrow;
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, specta::Type)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Zh,
}

// One process serves one boss.
static BOSS_READS_CHINESE: AtomicBool = AtomicBool::new(false);

impl Language {
    pub fn of_the_boss() -> Self {
        if BOSS_READS_CHINESE.load(Ordering::Relaxed) { Self::Zh } else { Self::En }
    }

    pub fn speak_to_the_boss(self) {
        BOSS_READS_CHINESE.store(self == Self::Zh, Ordering::Relaxed);
    }

    /// The language that a text is written in, whatever foreign names and web addresses it holds.
    pub fn of(text: &str) -> Self {
        let chinese = text.matches(is_han).count();
        let is_japanese = || text.matches(is_kana).count() * 4 > chinese;
        if chinese > 0 && !is_japanese() && chinese >= weight_of_english(text) { Self::Zh } else { Self::En }
    }

    pub fn tag(self) -> &'static str {
        self.pick("en", "zh-CN")
    }

    /// Reads a tag or a locale's name, such as `zh`, `en-GB` or `zh_CN.UTF-8`.
    pub fn tagged(tag: &str) -> Option<Self> {
        match tag.trim().split(['-', '_', '.']).next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::En),
            "zh" => Some(Self::Zh),
            _ => None,
        }
    }

    /// Opens the quotation at the top of a document that lacks a part. It is found there again when the pages are set.
    pub fn incomplete_notice(self) -> &'static str {
        self.pick("This document is incomplete.", "本文档不完整。")
    }

    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::En => english,
            Self::Zh => chinese,
        }
    }
}

/// How many Chinese characters it takes to outweigh the English in a text. A name says little about the sentence
/// around it, and a small joining word says a lot.
fn weight_of_english(text: &str) -> usize {
    const JOINING_WORDS: [&str; 12] = ["a", "about", "an", "and", "for", "in", "is", "of", "on", "the", "to", "with"];
    let runs = text.split(|letter: char| !letter.is_ascii_graphic()).filter(|run| !run.contains("://"));
    let weights = runs.flat_map(|run| run.split(|letter: char| !letter.is_ascii_alphabetic())).map(|word| match word {
        "" => 0,
        _ if JOINING_WORDS.contains(&word) => 8,
        _ if word.starts_with(char::is_uppercase) => 1,
        _ => 2,
    });
    weights.sum()
}

fn is_kana(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{30FF}')
}

/// Chinese and Japanese have no spaces: each character counts as a word, and a line may end after any.
pub fn stands_alone(letter: char) -> bool {
    is_han(letter) || is_kana(letter)
}

pub fn is_han(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3134F}')
}

/// Each Chinese character counts as one word, as it does in Word.
pub fn count_words(text: &str) -> usize {
    let spaced = text.split(|letter: char| letter.is_whitespace() || stands_alone(letter));
    spaced.filter(|word| word.contains(char::is_alphanumeric)).count() + text.matches(stands_alone).count()
}

/// Fixed words in the boss's language.
pub fn pick<T>(english: T, chinese: T) -> T {
    Language::of_the_boss().pick(english, chinese)
}

/// Why a file cannot be read or written, in words that follow a colon.
pub fn plain_cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => pick("the disk is full", "磁盘已满").into(),
        ErrorKind::ReadOnlyFilesystem => pick("it is read-only", "它是只读的").into(),
        ErrorKind::PermissionDenied => pick("you do not have permission", "你没有权限").into(),
        ErrorKind::NotFound => pick("there is no such file or folder", "没有这个文件或文件夹").into(),
        _ => error.to_string().split(" (os error").next().unwrap_or_default().trim_end_matches('.').to_lowercase(),
    }
}

/// Names in a row, with the commas of the boss's language.
pub fn listed(names: &[impl Borrow<str>]) -> String {
    names.join(pick(", ", "、"))
}

/// `format!` in the boss's language: `say!("There is no goal {id}.", "没有目标 {id}。")`.
#[macro_export]
macro_rules! say {
    ($($sentence:tt)+) => {
        $crate::say_in!($crate::Language::of_the_boss(), $($sentence)+)
    };
}

/// `format!` in a given language, such as that of a goal.
#[macro_export]
macro_rules! say_in {
    ($language:expr, $english:literal, $chinese:literal $(, $($arguments:tt)*)?) => {
        match $language {
            $crate::Language::En => ::std::fmt::format(format_args!($english $(, $($arguments)*)?)),
            $crate::Language::Zh => ::std::fmt::format(format_args!($chinese $(, $($arguments)*)?)),
        }
    };
}

/// The units of search: words, and for Chinese each character together with the next one, if there is one.
pub fn terms(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let mut letters = rest.chars();
        let first = letters.next()?;
        let (length, step) = if stands_alone(first) {
            let second = letters.next().filter(|letter| stands_alone(*letter));
            (first.len_utf8() + second.map_or(0, char::len_utf8), first.len_utf8())
        } else {
            let end = rest.find(|letter: char| stands_alone(letter) || !letter.is_alphanumeric()).unwrap_or(rest.len());
            (end, end)
        };
        let term = &rest[..length];
        rest = &rest[step..];
        Some(term)
    })
}

pub fn shortened(text: &str, most_letters: usize) -> String {
    match text.char_indices().nth(most_letters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Anybody's words, made fit to stand in a sentence or a label. Control characters go too.
pub fn short_line(text: &str, most_letters: usize) -> String {
    shortened(&one_line(&text.replace(char::is_control, " ")), most_letters)
}

/// From 1 to 12, for an English month's name or the first three or more of its letters.
pub fn month_named(word: &str) -> Option<i8> {
    const MONTHS: &str = "january february march april may june july august september october november december";
    let word = word.to_lowercase();
    (1..).zip(MONTHS.split(' ')).find(|(_, name)| word.len() >= 3 && name.starts_with(&word)).map(|(month, _)| month)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_has_the_language_of_its_sentences_and_not_of_its_names() {
        for text in ["写一份市场报告", "用 React、Vue、Svelte 做对比", "总结 https://example.com/news/a/the-long-story"]
        {
            assert_eq!(Language::of(text), Language::Zh, "{text}");
        }
        for text in ["", "2027", "Write a report", "Write about 华为技术有限公司", "市場の調査報告を書いてください"]
        {
            assert_eq!(Language::of(text), Language::En, "{text}");
        }
    }
}
