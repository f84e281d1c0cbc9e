//! Sending work back to its author, and how often that may happen.

use bureau_words::{say, say_in};
use serde_json::Value;

use super::arguments::{self, Checked};
use crate::case::{Case, Voice};
use crate::{EventKind, TaskId};

impl Case<'_> {
    pub fn has_redos_left(&self, task: TaskId) -> bool {
        self.task(task).redos < self.limits().redos
    }

    pub fn send_back_to_team(&mut self, manager: TaskId, all: &[&Value]) -> Checked {
        let returnable = self.returnable(manager);
        let mut returned: Vec<(TaskId, String)> = Vec::new();
        for arguments in all {
            let assignee = arguments::text(arguments, "assignee");
            arguments::one_of(&assignee, &returnable, "someone whose work you can still send back")?;
            let reasons = arguments::required_text(arguments, "reasons")?;
            let latest = self.team(manager).rfind(|one| one.employee == assignee && self.has_redos_left(one.id));
            returned.extend(latest.map(|member| (member.id, reasons)));
        }
        returned.sort_by_key(|(member, _)| *member);
        returned.dedup_by_key(|(member, _)| *member);
        let (from, heading) = (
            self.task(manager).employee.clone(),
            say_in!(self.language(), "{} sent the work back", "{}退回了这项工作", self.name(manager)),
        );
        self.task_mut(manager).rounds += 1;
        for (member, reasons) in returned {
            self.count_redo_and_send_back(member, Voice::Employee(&from), &heading, &reasons);
        }
        Ok(())
    }

    /// The assignees whose work a manager may still send back.
    pub fn returnable(&self, manager: TaskId) -> Vec<&str> {
        let mut assignees: Vec<&str> =
            self.team(manager).filter(|one| self.has_redos_left(one.id)).map(|one| one.employee.as_str()).collect();
        assignees.sort_unstable();
        assignees.dedup();
        assignees
    }

    pub(super) fn count_redo_and_send_back(&mut self, task: TaskId, voice: Voice, heading: &str, reasons: &str) {
        self.task_mut(task).redos += 1;
        self.send_back(task, voice, heading, reasons);
    }

    pub fn send_back(&mut self, task: TaskId, voice: Voice, heading: &str, reasons: &str) {
        self.tell(task, voice, heading, reasons);
        self.return_to_author(task, reasons);
    }

    pub(super) fn return_to_author(&mut self, task: TaskId, reasons: &str) {
        let text = say!("“{}” went back to {}.", "“{}”退回给了{}。", self.task(task).title, self.name(task));
        self.log(EventKind::SentBack, Some(task), text, reasons);
        self.task_mut(task).times_sent_back += 1;
        self.reopen(task, reasons);
    }
}
