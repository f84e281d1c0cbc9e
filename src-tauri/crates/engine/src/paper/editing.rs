//! The boss's own changes to a deliverable.

use bureau_words::pick;

use super::markdown::Outline;
use super::prose;
use crate::input::refuse;
use crate::{Deliverable, Refusal};

const MOST_ADDED_CHARACTERS: usize = 100_000;

impl Deliverable {
    pub(crate) fn check_edit(&self, markdown: &str) -> Result<(), Refusal> {
        if markdown.trim().is_empty() {
            return refuse(pick("The edited document is empty.", "修改后的文档是空的。"));
        }
        if markdown.chars().count() > self.markdown.chars().count() + MOST_ADDED_CHARACTERS {
            return refuse(pick(
                "An edit can add 100,000 characters at most.",
                "一次修改最多只能增加 100,000 个字符。",
            ));
        }
        Ok(())
    }

    pub(crate) fn edit(&mut self, markdown: &str) {
        if let Some(title) = Outline::of(markdown).title() {
            self.title = prose::one_line(title);
        }
        self.unedited = Some(std::mem::replace(&mut self.markdown, format!("{}\n", markdown.trim_end()).into()));
    }
}
