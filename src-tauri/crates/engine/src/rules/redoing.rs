//! The boss has a task done again, or by someone else.

use bureau_words::{pick, say, say_in};

use super::answers::or_else;
use crate::case::{Case, Voice};
use crate::input::refuse;
use crate::{EventKind, Refusal, TaskId};

impl Case<'_> {
    pub fn redo(&mut self, task: TaskId, comment: &str) {
        self.learn_from_boss(task, comment);
        let comment = or_else(comment, self.language().pick("Do it again, and better.", "请重做，做得更好一些。"));
        self.make_room_for_redo(task);
        // The boss has read this work, and may quote it.
        let is_private = self.text_is_private(task);
        self.task_mut(task).private = is_private;
        if let Some(root) = self.goal().root.filter(|&root| root != task && !is_private) {
            self.tell(
                root,
                Voice::Boss,
                say_in!(
                    self.language(),
                    "The boss had {}'s part done again, saying",
                    "老板让{}重做了那一部分，并说",
                    self.name(task)
                ),
                comment,
            );
        }
        self.send_back(
            task,
            Voice::Boss,
            self.language().pick("The boss sent the work back", "老板退回了这项工作"),
            comment,
        );
    }

    /// The boss's word is something new, for the task, its team and its managers.
    pub(super) fn make_room_for_redo(&mut self, task: TaskId) {
        for concerned in self.ancestors(task).chain(self.work_under(task)).collect::<Vec<_>>() {
            self.forgive(concerned);
        }
        self.clear_trouble();
    }

    pub(super) fn reassign(&mut self, task: TaskId, employee: &str) -> Result<(), Refusal> {
        self.check_steerable(task)?;
        self.check_employee(employee)?;
        let (old_name, new) = (self.name(task), self.chart().employee(employee).clone());
        if self.is_root(task) {
            return refuse(pick(
                "The lead's own task cannot be handed to someone else.",
                "负责人自己的任务不能转给别人。",
            ));
        }
        if !new.takes_tasks() {
            return refuse(say!("{} is a reviewer and takes no tasks.", "{}是审核人，不接任务。", new.display_name()));
        }
        if new.id == self.task(task).employee {
            return refuse(say!("{old_name} already has this task.", "这项任务本来就是{old_name}的。"));
        }
        let text = say!(
            "You moved “{}” from {old_name} to {}.",
            "你把“{}”从{old_name}转给了{}。",
            self.task(task).title,
            new.display_name()
        );
        self.make_room_for_redo(task);
        self.start_over(task);
        // Only the task and the boss's words move. The rest was the other employee's desk.
        let row = self.task_mut(task);
        (row.employee, row.report, row.window) = (new.id, None, None);
        row.messages.retain(|message| message.from.is_none());
        row.objections.clear();
        row.actions.clear();
        row.probed_by.clear();
        self.log(EventKind::Reassigned, Some(task), text, self.task(task).brief.clone());
        self.unsettle_above(task);
        Ok(())
    }
}
