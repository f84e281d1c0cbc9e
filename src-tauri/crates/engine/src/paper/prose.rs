//! Small operations on plain text, in English or Chinese.

pub(crate) use bureau_words::one_line;
use bureau_words::{Language, say_in, stands_alone};

const SUMMARY_CHARACTERS: usize = 500;
const HEADLINE_CHARACTERS: usize = 100;
const NOT_A_REWRITE: [&str; 13] =
    ["remove", "delete", "drop", "move", "keep", "except", "but", "删", "去掉", "移", "保留", "除了", "但"];

/// Joins those that are not blank, with an empty line between.
pub fn paragraphs(parts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let parts: Vec<_> = parts.into_iter().collect();
    let mut joined = String::with_capacity(parts.iter().map(|part| part.as_ref().len() + "\n\n".len()).sum());
    for part in &parts {
        let part = part.as_ref().trim_end();
        if !part.is_empty() && !joined.is_empty() {
            joined.push_str("\n\n");
        }
        joined.push_str(part);
    }
    joined
}

/// One "Label: text" line for each text that is not empty.
pub fn labelled<const N: usize>(pairs: [(&str, &str); N]) -> String {
    let line = |(label, text): &(&str, &str)| say_in!(Language::of(label), "{label}: {text}", "{label}：{text}");
    let lines = pairs.iter().filter(|(_, text)| !text.is_empty()).map(line);
    lines.collect::<Vec<_>>().join("\n")
}

pub fn bullets(items: &[impl AsRef<str>]) -> String {
    items.iter().map(|item| format!("- {}", item.as_ref().trim_end())).collect::<Vec<_>>().join("\n")
}

pub fn numbered(items: &[impl AsRef<str>]) -> String {
    items.iter().zip(1..).map(|(item, n): (_, u32)| format!("{n}. {}", item.as_ref())).collect::<Vec<_>>().join("\n")
}

pub(crate) fn summary(text: &str) -> String {
    shortened(text.trim(), SUMMARY_CHARACTERS)
}

/// The first line, short enough for a heading.
pub fn headline(text: &str) -> String {
    let line = text.trim().lines().next().unwrap_or_default();
    shortened(line.trim_end_matches(['.', '。']), HEADLINE_CHARACTERS)
}

/// The document that "Write a guide to tea" asks for is "A guide to tea".
pub(crate) fn title_for(goal: &str) -> String {
    let line = headline(goal);
    let plain = line.trim_start_matches('请').trim_start_matches("帮我");
    let mut ordered = ["写", "撰写", "起草", "准备"].iter().filter_map(|order| plain.strip_prefix(order));
    if let Some(subject) = ordered.find_map(|rest| rest.strip_prefix("一份").or(rest.strip_prefix("一篇"))) {
        return subject.to_owned();
    }
    let asked_for = ["Write a", "Draft a", "Prepare a", "Create a"].iter().find_map(|order| line.strip_prefix(order));
    asked_for
        .filter(|rest| rest.starts_with(' ') || rest.starts_with("n "))
        .map_or(line.clone(), |rest| format!("A{rest}"))
}

pub(crate) fn first_words(text: &str) -> String {
    shortened(&headline(text), HEADLINE_CHARACTERS / 2)
}

/// A cut always shows.
pub fn shortened(text: &str, most_characters: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(most_characters) else { return text.to_owned() };
    let room = &text[..end];
    let kept = room.rfind(char::is_whitespace).filter(|&at| at > end / 2).map_or(room, |at| &room[..at]);
    format!("{}…", kept.trim_end())
}

/// Up to the end of the last sentence that has one.
pub(crate) fn whole_sentences(text: &str) -> &str {
    let ends_sentence = |&(at, mark): &(usize, char)| match mark {
        '。' | '！' | '？' => true,
        // The point of "3." in a list, or of "3.5", ends nothing.
        '.' | '!' | '?' => {
            text[at + 1..].chars().next().is_none_or(char::is_whitespace)
                && !text[..at].ends_with(|c: char| c.is_ascii_digit())
        }
        _ => false,
    };
    text.char_indices().rfind(ends_sentence).map_or("", |(at, mark)| &text[..at + mark.len_utf8()])
}

/// A small model's text without what it wraps around it: "Here is my answer:", quotation marks, made-up tags.
pub(crate) fn without_chatter(text: &str) -> String {
    let is_tag = |line: &str| {
        let name = line.trim().strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
        !text.contains("```")
            && name.is_some_and(|name| name.chars().all(|c| c.is_ascii_alphabetic() || "/_".contains(c)))
    };
    let announces = |line: &&str| {
        ["Here's my", "Here is my", "Here's your", "Here is your", "Sure", "好的", "当然", "以下是我的"]
            .iter()
            .any(|opening| line.starts_with(opening))
            && line.trim_end().ends_with([':', '：'])
    };
    let kept = text.lines().filter(|line| !is_tag(line)).skip_while(announces).collect::<Vec<_>>().join("\n");
    let unquoted = kept.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.filter(|inside| !inside.contains('"')).unwrap_or(kept.trim()).to_owned()
}

pub(crate) fn words(text: &str) -> u32 {
    bureau_words::count_words(text) as u32
}

/// The web addresses in a text, word for word, without the punctuation around them.
pub(crate) fn addresses(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "<>\"`“”，。；、（）".contains(c));
    let starts = words.filter_map(|word| Some(&word[word.find("https://").or(word.find("http://"))?..]));
    // Chinese may be a part of the address, or the next word.
    starts.flat_map(|whole| [whole, whole.split(stands_alone).next().unwrap_or(whole)]).map(|address| {
        let address = address.trim_end_matches(['.', ',', ';', ':', '!', '?', '\'']);
        let closes_a_bracket = address.matches(')').count() > address.matches('(').count();
        address.strip_suffix(')').filter(|_| closes_a_bracket).unwrap_or(address)
    })
}

/// The number in "shorten section 2" or "缩短第2节", if the comment asks for that section to be redone and no more.
pub(crate) fn only_section_named(comment: &str) -> Option<u32> {
    let comment = comment.to_lowercase();
    // Anything but one plain request to rewrite takes the lead's judgement.
    let is_one_request = !comment
        .trim()
        .trim_end_matches(['.', '!', '。', '！'])
        .contains(['.', '!', '?', ';', '\n', '。', '！', '？', '；']);
    let rearranges = comment.split(|c: char| !c.is_ascii_alphabetic()).any(|word| NOT_A_REWRITE.contains(&word))
        || NOT_A_REWRITE.iter().any(|word| !word.is_ascii() && comment.contains(word));
    if !is_one_request || rearranges {
        return None;
    }
    let mut named = Vec::new();
    for lead_in in ["section", "part", "第"] {
        for (at, _) in comment
            .match_indices(lead_in)
            .filter(|(at, _)| !comment[..*at].ends_with(|c: char| c.is_ascii_alphabetic()))
        {
            let rest = comment[at + lead_in.len()..].trim_start();
            let (digits, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
            let (number, after) = match "一二三四五六七八九十".chars().position(|numeral| rest.starts_with(numeral))
            {
                Some(index) => (Some(index as u32 + 1), &rest['一'.len_utf8()..]),
                None => (digits.parse().ok(), after.trim_start()),
            };
            let continues_a_list = ["and", "or", "to", ",", "&", "-", "–"].iter().any(|joint| {
                after
                    .strip_prefix(joint)
                    .is_some_and(|next| next.trim_start().starts_with(|c: char| c.is_ascii_digit()))
            });
            if continues_a_list {
                return None;
            }
            if lead_in != "第" || ["节", "部分", "章"].iter().any(|unit| after.starts_with(unit)) {
                named.extend(number);
            }
        }
    }
    named.first().copied().filter(|first| named.iter().all(|number| number == first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_names_one_section_or_none() {
        for (comment, expected) in [
            ("Shorten section 2", Some(2)),
            ("PART 3 is weak, rewrite part 3.", Some(3)),
            ("Section 2 is fine. Rewrite the opening.", None),
            ("Remove section 2", None),
            ("删掉第2节", None),
            ("Cut section 2 to half", Some(2)),
            ("缩短第2节", Some(2)),
            ("第三部分太长", Some(3)),
            ("Merge section 1 and 2", None),
            ("Swap section 1 with section 2", None),
            ("Our counterpart 2 years ago", None),
            ("第2季度的数据不对", None),
            ("Make it shorter", None),
        ] {
            assert_eq!(only_section_named(comment), expected, "{comment}");
        }
    }

    #[test]
    fn words_are_counted_in_both_languages() {
        assert_eq!(words("## Two words - *here*"), 3);
        assert_eq!(words("市场 report 很好。"), 5);
    }

    #[test]
    fn chatter_is_taken_off_and_the_text_is_left_alone() {
        assert_eq!(without_chatter("Here's my attempt:\n\n<solution>\n\"Buy tea.\"\n</solution>"), "Buy tea.");
        for text in ["Here are three teas:\n1. Green", "\"Green\" beats \"black\"", "```\n<div>\n```"] {
            assert_eq!(without_chatter(text), text);
        }
    }

    #[test]
    fn a_run_on_text_ends_at_its_last_sentence() {
        assert_eq!(whole_sentences("One. Two costs 3.5 dollars.\n4. And th"), "One. Two costs 3.5 dollars.");
        assert_eq!(whole_sentences("no end"), "");
    }
}
