//! Who may have seen the boss's files, and so could carry them out in a web address.

use bureau_calls::ToolCall;

use crate::case::Case;
use crate::paper::prose;
use crate::{Job, TaskId};

impl Case<'_> {
    pub(super) fn could_carry_files_out(&self, id: u32) -> bool {
        let action = self.action(id);
        let ToolCall::FetchPage { url, page } = &action.call else { return false };
        let was_given = || {
            let (company, employee) = (self.chart().company(), self.employee(action.task));
            // A saved playbook was written by a model.
            let steps = company.playbook.iter().filter(|_| !self.goal().reuses_playbook).map(|step| &step.task);
            let standing = company.rules.iter().chain(steps).chain([
                &company.mission,
                &employee.responsibilities,
                &employee.system_prompt,
            ]);
            self.goal().addresses_given.contains(url)
                || standing.flat_map(|text| prose::addresses(text)).any(|given| given == url)
        };
        let was_found = || {
            let mut succeeded =
                self.folder.rows.actions.iter().filter_map(|one| Some((&one.call, one.output.as_ref()?)));
            succeeded.any(|(call, output)| {
                let is_another_page =
                    matches!(call, ToolCall::FetchPage { url: read, page: other } if read == url && other != page);
                is_another_page || output.links.contains(url)
            })
        };
        self.task(action.task).exposed && !was_given() && !was_found()
    }

    /// Keeps the web addresses in the boss's own words.
    pub fn note_addresses(&mut self, words: &str) {
        for address in prose::addresses(words) {
            if !self.goal().addresses_given.iter().any(|known| known == address) {
                self.goal_mut().addresses_given.push(address.to_owned());
            }
        }
    }

    /// Whatever may have shown the boss's files exposes the task that used it.
    pub fn note_exposure(&mut self, id: u32) {
        let action = self.action(id);
        if !matches!(
            action.call,
            ToolCall::FetchPage { .. }
                | ToolCall::Search { .. }
                | ToolCall::ReadSkill { .. }
                | ToolCall::WriteFile { .. }
        ) {
            self.expose(action.task);
        }
    }

    pub fn expose(&mut self, task: TaskId) {
        self.task_mut(task).exposed = true;
        self.goal_mut().exposed = true;
    }

    /// What one employee has seen may be in anything that it wrote. So once anyone is exposed, so is whoever is
    /// handed more than a first brief. A brief is exposed if its author is.
    pub fn spread_exposure(&mut self, task: TaskId) {
        // The list of attachments shows their tables' columns, and some cells.
        if self.attachments_of(task).any(|one| one.has_tables) {
            self.expose(task);
        }
        let row = self.task(task);
        if row.exposed || !self.goal().exposed {
            return;
        }
        let has_only_its_brief = row.job == Job::Work
            && row.messages.is_empty()
            && row.objections.is_empty()
            && self.openable(task).is_empty();
        if !(has_only_its_brief && row.team.is_empty() && self.goal().directives.is_empty()) {
            self.task_mut(task).exposed = true;
        }
    }
}
