//! What the boss can do to a goal at any moment.

use bureau_words::{pick, say};

use super::mentions::read_mention;
use super::refusals::{check_goal, check_length, check_words};
use crate::case::Case;
use crate::input::refuse;
use crate::{EventKind, Job, Order, Phase, Refusal, TaskId, TaskState};

impl Case<'_> {
    pub fn obey(&mut self, order: Order) -> Result<(), Refusal> {
        let words = match &order {
            Order::Answer { answer, .. } => answer.comment.clone(),
            Order::Direct { text } | Order::Talk { text, .. } | Order::Redo { comment: text, .. } => text.clone(),
            _ => String::new(),
        };
        match order {
            Order::Answer { sign_off, answer } => self.answer(sign_off, answer)?,
            Order::Pause => self.set_paused(true)?,
            Order::Resume => {
                self.set_paused(false)?;
                self.clear_trouble();
            }
            Order::Stop => {
                self.check_unfinished()?;
                self.check_not_filing()?;
                self.stop();
            }
            Order::Direct { ref text } if let Some(mention) = read_mention(text) => self.mention_by_boss(mention)?,
            Order::Direct { text } => {
                self.check_unfinished()?;
                check_words(&text, pick("The directive", "指示"))?;
                self.post(text.trim());
                self.remember_comment(None, &text);
            }
            Order::Reassign { task, employee } => self.reassign(task, &employee)?,
            Order::Redo { task, comment } => {
                self.check_steerable(task)?;
                check_length(&comment, pick("The comment", "意见"))?;
                if !matches!(self.task(task).state, TaskState::Done | TaskState::Failed) {
                    return refuse(pick(
                        "Only a task that has finished or failed can be done again.",
                        "只有已完成或已失败的任务才能重做。",
                    ));
                }
                self.redo(task, &comment);
            }
            Order::Talk { employee, text } => {
                self.check_employee(&employee)?;
                check_words(&text, pick("The message", "消息"))?;
                self.talk(&employee, &text);
            }
            Order::Begin { text, criteria } => {
                if self.goal().phase != Phase::Talking {
                    return refuse(pick("This goal has already begun.", "这个目标已经开始了。"));
                }
                check_goal(&text, &criteria)?;
                self.begin(&text, &criteria);
            }
            Order::SetBudget { budget } => {
                let committed = self.goal().spent + self.folder.reserved;
                if budget < committed {
                    let least = committed.rounded_up_to_cents();
                    return refuse(say!(
                        "The budget cannot be less than the {least} that is spent or under way.",
                        "预算不能低于已花费和正在使用的 {least}。"
                    ));
                }
                self.set_budget(None, budget);
                self.show_new_ceiling(budget);
            }
        }
        self.note_addresses(&words);
        Ok(())
    }

    fn check_unfinished(&self) -> Result<(), Refusal> {
        if self.goal().phase.is_over() {
            refuse(pick("This goal has already ended.", "这个目标已经结束了。"))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_not_filing(&self) -> Result<(), Refusal> {
        if self.folder.being_filed {
            refuse(pick("The files are being written. Try again in a moment.", "正在写入文件，请稍后再试。"))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_employee(&self, id: &str) -> Result<(), Refusal> {
        match self.chart().find(id) {
            Some(_) => Ok(()),
            None => refuse(say!(
                "\"{id}\" was not in the company when this goal began.",
                "这个目标开始时，“{id}”还不在公司里。"
            )),
        }
    }

    pub(super) fn check_steerable(&self, task: TaskId) -> Result<(), Refusal> {
        self.check_not_filing()?;
        if self.goal().phase == Phase::Stopped {
            return refuse(pick("This goal was stopped. Start a new one.", "这个目标已被停止。请新建一个目标。"));
        }
        match self.tasks().iter().find(|one| one.id == task) {
            None => refuse(say!("Goal {} has no task {task}.", "目标 {} 没有任务 {task}。", self.goal().id)),
            Some(one) if one.job != Job::Work => refuse(pick(
                "That task is not a part of the work. Pick the one that it is about.",
                "这项任务不是工作本身的一部分。请选择它所针对的那项任务。",
            )),
            Some(_) if !self.goal().root.is_some_and(|root| self.work_under(root).contains(&task)) => {
                refuse(pick("That task has been replaced by a later one.", "这项任务已被后来的任务取代。"))
            }
            Some(_) => Ok(()),
        }
    }

    fn set_paused(&mut self, paused: bool) -> Result<(), Refusal> {
        self.check_unfinished()?;
        if self.goal().paused_by_boss != paused {
            self.goal_mut().paused_by_boss = paused;
            match paused {
                true => self.log(EventKind::Paused, None, pick("You paused the work.", "你暂停了工作。"), ""),
                false => self.log(EventKind::Resumed, None, pick("You let the work go on.", "你让工作继续进行。"), ""),
            }
        }
        Ok(())
    }

    pub fn stop(&mut self) {
        let tops: Vec<TaskId> = self.tasks().iter().filter(|task| task.parent.is_none()).map(|task| task.id).collect();
        for task in tops {
            self.drop_task(task);
        }
        self.end_early(Phase::Stopped);
        self.log(EventKind::Stopped, None, pick("You stopped the goal.", "你停止了这个目标。"), "");
    }

    pub fn post(&mut self, directive: &str) {
        self.goal_mut().directives.push(directive.to_owned());
        self.log(
            EventKind::Directed,
            None,
            pick("You gave everyone a directive.", "你向所有人下达了指示。"),
            directive,
        );
    }
}
