//! Fitting one piece of Markdown inside another without changing its words.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use serde_json::Value;

use super::prose;

pub(crate) struct Heading<'a> {
    pub text: &'a str,
    level: usize,
    range: Range<usize>,
}

pub(crate) struct Outline<'a> {
    source: &'a str,
    /// Those in code, lists and quotations are not among them.
    pub headings: Vec<Heading<'a>>,
    /// The fence of a code block that is never closed, and would swallow whatever is set in after it.
    open_fence: Option<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Self {
        let mut outline = Self { source, headings: Vec::new(), open_fence: None };
        let mut depth = 0;
        for (event, range) in Parser::new(source).into_offset_iter() {
            let block = source[range.clone()].trim();
            match &event {
                Event::Start(Tag::Heading { level, .. }) if depth == 0 => {
                    let text = match block.rsplit_once('\n') {
                        Some((underlined, _)) => underlined,
                        None => block.trim_start_matches('#'),
                    };
                    outline.headings.push(Heading { text: text.trim(), level: *level as usize, range });
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) if depth == 0 => {
                    let mark = if block.starts_with('~') { '~' } else { '`' };
                    let fence = &block[..block.len() - block.trim_start_matches(mark).len()];
                    let is_closed = block.rsplit_once('\n').is_some_and(|(_, last)| last.trim().starts_with(fence));
                    outline.open_fence = Some(fence).filter(|_| !is_closed);
                }
                _ => {}
            }
            depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        }
        outline
    }

    /// The heading that opens the text and stands above all its others.
    pub fn title(&self) -> Option<&'a str> {
        let (first, others) = self.headings.split_first()?;
        let opens = self.source[..first.range.start].trim().is_empty();
        let has_body = !self.source[first.range.end..].trim().is_empty();
        (opens && has_body && others.iter().all(|other| other.level > first.level)).then_some(first.text)
    }

    /// The text with its highest headings moved to `level`, and without its title if that is shown elsewhere.
    pub fn set_at(&self, level: usize, without_title: bool) -> String {
        let (mut at, headings) = match self.headings.split_first() {
            Some((title, others)) if without_title => (title.range.end, others),
            _ => (0, self.headings.as_slice()),
        };
        let highest = headings.iter().map(|heading| heading.level).min().unwrap_or(level);
        let mut text = String::with_capacity(self.source.len());
        for one in headings {
            text.push_str(&self.source[at..one.range.start]);
            text.push_str(&heading(one.level - highest + level, one.text));
            text.push('\n');
            at = one.range.end;
        }
        text.push_str(self.source[at..].trim_end());
        text.extend(self.open_fence.map(|fence| format!("\n{fence}")));
        text.drain(..text.len() - text.trim_start_matches(['\n', '\r']).len());
        text
    }
}

/// As [`of_value`], with no space around it.
pub(crate) fn trimmed(value: &Value) -> String {
    value.as_str().map_or_else(|| of_value(value).trim().to_owned(), |text| text.trim().to_owned())
}

pub(crate) fn heading(level: usize, text: &str) -> String {
    format!("{} {}", "#".repeat(level.min(6)), prose::one_line(text))
}

/// Text stays as it is; lists and objects become lists.
pub(crate) fn of_value(value: &Value) -> String {
    let bullet = |text: String| format!("- {}", text.replace('\n', "\n  "));
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            items.iter().map(of_value).filter(|text| !text.trim().is_empty()).map(bullet).collect::<Vec<_>>().join("\n")
        }
        Value::Object(fields) => {
            let filled =
                fields.iter().map(|(name, field)| (name, field, of_value(field))).filter(|(.., text)| !text.is_empty());
            let lines = filled.map(|(name, field, text)| {
                let gap = if field.is_array() || field.is_object() { "\n" } else { " " };
                bullet(format!("**{name}**:{gap}{text}"))
            });
            lines.collect::<Vec<_>>().join("\n")
        }
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_move_down_and_code_is_left_alone() {
        let outline = Outline::of("# Title\n\nIntro\n\nPart\n----\n\n```sh\n# not a heading\n```\n\n### Deep\nEnd");
        assert_eq!(outline.title(), Some("Title"));
        assert_eq!(outline.set_at(3, true), "Intro\n\n### Part\n\n```sh\n# not a heading\n```\n\n#### Deep\nEnd");
    }

    #[test]
    fn the_first_of_equal_headings_is_no_title() {
        assert_eq!(Outline::of("## One\na\n## Two\nb").title(), None);
    }

    #[test]
    fn an_open_code_block_is_closed() {
        assert_eq!(Outline::of("Run:\n````\nls").set_at(2, false), "Run:\n````\nls\n````");
    }
}
