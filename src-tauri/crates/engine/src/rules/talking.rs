//! The boss's conversations with employees.

use bureau_words::{pick, say};

use crate::case::Case;
use crate::folder::Attention;
use crate::{EventKind, Job, Task, TaskState};

impl Case<'_> {
    pub fn talk(&mut self, employee: &str, text: &str) {
        let (employee, brief) = (employee.to_owned(), text.trim().to_owned());
        let title = pick("Conversation with you", "与你的交谈").into();
        let task = self.add_task(Task { employee, job: Job::Talk, title, brief, ..Task::default() });
        self.folder.attention = self.folder.attention.max(Attention::Conversation);
        self.set_state(task, TaskState::Ready);
        self.log(EventKind::Talked, Some(task), say!("You wrote to {}.", "你给{}发了消息。", self.name(task)), text);
        self.remember_if_lasting(task);
    }

    /// The exchanges that the boss has finished with an employee.
    pub fn transcript(&self, employee: &str) -> String {
        let talks = self.tasks().iter().filter(|task| task.job == Job::Talk && task.employee == employee);
        let exchanges =
            talks.filter_map(|task| Some(format!("Boss: {}\nYou: {}", task.brief, task.report.as_ref()?.result)));
        exchanges.collect::<Vec<_>>().join("\n")
    }
}
