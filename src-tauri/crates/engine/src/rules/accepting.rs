//! After review: the boss where asked for or where the work has not passed, and then "done".

use bureau_words::{pick, say};

use crate::case::Case;
use crate::{Matter, MatterKind, Subject, TaskId};

impl Case<'_> {
    /// The work has not passed and cannot be sent back again, so it goes to the boss.
    pub(super) fn deadlock(&mut self, task: TaskId, evidence: &str) {
        let (name, title) = (self.name(task), self.task(task).title.clone());
        let matter = Matter {
            kind: MatterKind::Deadlock,
            question: say!(
                "{name}'s work on “{title}” has not passed review. What should happen to it?",
                "{name}的“{title}”没有通过审核。要怎么处理？"
            ),
            evidence: evidence.to_owned(),
            risk: pick(
                "If you accept it, these faults may reach the document. Without it, the document is incomplete.",
                "如果接受，这些问题可能进入文档；如果不用，文档就不完整。",
            )
            .into(),
            options: [
                pick("Accept it as it is", "就这样接受"),
                pick("Send it back once more", "再退回一次"),
                pick("Go on without it", "不用这部分，继续"),
            ]
            .map(String::from)
            .into(),
            work: self.full_text(task).into(),
        };
        if self.interrupt_boss(task, say!("{name}'s work has not passed review", "{name}的工作没有通过审核"), matter)
        {
            return;
        }
        if self.is_root(task) {
            // The deliverable goes to the boss in any case.
            self.goal_mut()
                .open_points
                .push(say!("The document has not passed review. {evidence}", "文档没有通过审核。{evidence}"));
            return self.pass_review(task);
        }
        self.fail(task, &say!("It did not pass review. {evidence}", "没有通过审核。{evidence}"));
    }

    pub(super) fn pass_review(&mut self, task: TaskId) {
        if self.is_root(task) || !(self.task(task).ask_boss || self.employee(task).ask_boss) {
            return self.accept(task);
        }
        let (name, title) = (self.name(task), self.task(task).title.clone());
        let matter = Matter {
            kind: MatterKind::Checkpoint,
            question: say!(
                "You asked to see {name}'s “{title}” before it moves on. May it?",
                "你要求先看过{name}的“{title}”再往下进行。可以继续吗？"
            ),
            evidence: self.summary_of(task).to_owned(),
            risk: pick(
                "Later work builds on this, so a fault is cheapest to mend now.",
                "后面的工作都以它为基础，有问题现在改最省事。",
            )
            .into(),
            options: [pick("Let it move on", "继续进行"), pick("Send it back", "退回")].map(String::from).into(),
            work: self.full_text(task).into(),
        };
        self.wait_for_boss(
            task,
            say!("{name}'s “{title}” is ready for you", "{name}的“{title}”请你过目"),
            Subject::Decision { matter },
        );
    }

    pub fn accept(&mut self, task: TaskId) {
        if !self.is_root(task) {
            if !self.ask_to_release(task) {
                self.finish(task);
            }
            return;
        }
        if self.start_held(task) {
            return;
        }
        let deliverable = self.deliverable(task);
        let gap = if deliverable.failed.is_empty() { "" } else { pick(", but incomplete", "，但不完整") };
        self.wait_for_boss(
            task,
            say!("The document is ready{gap}", "文档已写好{gap}"),
            Subject::Deliverable { deliverable },
        );
    }
}
