//! Acting on the boss's decision, whatever kind of matter was put to them.

use bureau_words::{pick, say, say_in};

use super::answers::or_else;
use crate::case::{Case, Voice};
use crate::paper::prose;
use crate::{Answer, Matter, MatterKind, TaskId};

const GO_ON_WITHOUT_IT: u32 = 3;

impl Case<'_> {
    pub(super) fn answer_matter(&mut self, task: TaskId, matter: &Matter, answer: &Answer) {
        let comment = answer.comment.as_str();
        match matter.kind {
            MatterKind::Deadlock if answer.option == Some(GO_ON_WITHOUT_IT) => {
                self.fail(
                    task,
                    &say!(
                        "It did not pass review, and the boss left it out. {}",
                        "没有通过审核，老板决定不用这一部分。{}",
                        matter.evidence
                    ),
                );
            }
            MatterKind::Checkpoint | MatterKind::Deadlock if answer.approve => {
                self.pass_on_remark(task, comment);
                if !(self.task(task).turn.unreviewed && self.start_reviews(task)) {
                    self.accept(task);
                }
            }
            MatterKind::Deadlock => {
                // The redos stay used up, so that the next rejection comes straight back to the boss.
                self.tell(
                    task,
                    Voice::Bureau,
                    self.language().pick("The work has still not passed review", "这项工作仍未通过审核"),
                    &matter.evidence,
                );
                self.send_back(
                    task,
                    Voice::Boss,
                    self.language().pick("The boss sent the work back", "老板退回了这项工作"),
                    or_else(comment, self.language().pick("Mend these faults.", "请改正这些问题。")),
                );
            }
            MatterKind::Checkpoint => self.redo(task, comment),
            MatterKind::Drift => {
                let ruling = matter.options[usize::from(!answer.approve)].clone();
                self.tell(
                    task,
                    Voice::Boss,
                    self.language().pick("The boss decided", "老板的决定"),
                    prose::paragraphs([&ruling, &answer.comment]),
                );
                self.wake(task);
                if !answer.approve && self.has_small_model(self.employee(task)) {
                    let reason = prose::paragraphs([&ruling, &matter.evidence, &answer.comment]);
                    self.task_mut(task).turn.sent_back_for = Some(reason);
                }
            }
            MatterKind::Quota { action } => self.answer_quota(action, answer),
            MatterKind::Reshape => self.answer_reshaping(task, answer),
            MatterKind::Release => self.answer_release(task, answer),
            MatterKind::Clarify => {
                let answers = or_else(
                    comment,
                    self.language().pick(
                        "Use your best judgement, and say what you assumed.",
                        "请自行判断，并说明你作了哪些假设。",
                    ),
                );
                self.post(&say_in!(
                    self.language(),
                    "Asked:\n{}\nThe boss answered: {answers}",
                    "问：\n{}\n老板答：{answers}",
                    matter.question
                ));
                self.wake(task);
            }
            MatterKind::Question { question } => {
                let chosen = answer.option.map(|number| matter.options[number as usize - 1].as_str());
                let ruling = match (chosen, answer.approve) {
                    (Some(option), _) => prose::paragraphs([option, comment]),
                    (None, true) => or_else(
                        comment,
                        self.language().pick("Yes. Go ahead as you think best.", "可以。按你认为最好的办法去做。"),
                    )
                    .to_owned(),
                    (None, false) => prose::paragraphs([self.language().pick("No.", "不行。"), comment]),
                };
                self.settle_question(question, pick("the boss", "老板"), &ruling, "");
            }
        }
    }

    /// A comment on an approval is meant for the work that follows. One on private work may quote it.
    fn pass_on_remark(&mut self, task: TaskId, comment: &str) {
        if comment.is_empty() {
            return;
        }
        if !self.text_is_private(task) {
            return self.post(&say_in!(
                self.language(),
                "On {}'s work: {comment}",
                "关于{}的工作：{comment}",
                self.name(task)
            ));
        }
        let team = self.task(task).parent.into_iter().flat_map(|manager| self.team(manager));
        for follower in team.filter(|one| one.after.contains(&task)).map(|one| one.id).collect::<Vec<_>>() {
            self.tell(
                follower,
                Voice::Boss,
                say_in!(self.language(), "The boss said of {}'s work", "老板对{}的工作的意见", self.name(task)),
                comment,
            );
        }
    }
}
