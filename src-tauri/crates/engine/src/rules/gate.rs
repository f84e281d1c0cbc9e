//! The one gate for risk. A tool gets here only if the employee has it; its level and the boss's policy come in
//! the assessment; and nothing that a model, a file or a page says is consulted.

use bureau_calls::{Assessment, Level, ToolCall};
use bureau_words::{pick, say};

use crate::case::Case;
use crate::{ActionState, Answer, Subject};

fn warning_about_address() -> &'static str {
    pick(
        "This employee has seen your files, and neither you nor a search or a page gave \
         this address. An address can carry what is in them out to whoever runs the site.",
        "这名员工看过你的文件，而这个网址既不是你给的，也不是来自搜索或网页。网址可能把文件里的内容带给网站的运营者。",
    )
}

fn warning_about_program() -> &'static str {
    pick(
        "This work stays on this computer. The program behind this tool runs here, but \
         Bureau cannot see whether it sends on what it is given, or shows it to other employees.",
        "这项工作只留在这台电脑上。这个工具背后的程序在本机运行，但 Bureau 看不到它是否会把收到的内容发出去，或给其他员工看。",
    )
}

pub(super) fn must_ask(assessment: &Assessment) -> bool {
    assessment.level == Level::Destroy || assessment.caution.is_some()
}

impl Case<'_> {
    pub fn action_assessed(&mut self, id: u32, outcome: Result<Assessment, String>) {
        if !self.folder.running_actions.remove(&id) {
            return;
        }
        let task = self.action(id).task;
        match outcome {
            Err(cause) => self.end_action(id, ActionState::Failed, &cause),
            Ok(mut assessment) => {
                if self.could_carry_files_out(id) {
                    assessment.caution = Some(warning_about_address().into());
                }
                if self.is_private(task) && matches!(self.action(id).call, ToolCall::Mcp { .. }) {
                    assessment.caution = Some(warning_about_program().into());
                }
                let must_ask = must_ask(&assessment);
                self.action_mut(id).assessment = Some(assessment);
                if must_ask {
                    return self.ask_about_action(id, false);
                }
                self.action_mut(id).state = ActionState::Approved;
            }
        }
        self.next_action(task);
    }

    pub fn ask_about_action(&mut self, id: u32, interrupted: bool) {
        let action = self.action_mut(id);
        (action.state, action.approved_by_boss) = (ActionState::WithBoss, false);
        let (task, purpose) = (action.task, action.purpose());
        let Some(assessment) = action.assessment.clone() else { return };
        let title = match interrupted {
            true => say!(
                "Bureau was closed while {} was trying to {purpose}",
                "{}正在{purpose}时，Bureau 被关闭了",
                self.name(task)
            ),
            false => say!("{} wants to {purpose}", "{}想要{purpose}", self.name(task)),
        };
        self.wait_for_boss(task, title, Subject::Action { action: id, assessment, interrupted });
    }

    pub fn answer_action(&mut self, id: u32, interrupted: bool, answer: &Answer) {
        if answer.approve {
            let action = self.action_mut(id);
            (action.state, action.approved_by_boss) = (ActionState::Approved, true);
        } else {
            let (state, cause) = match interrupted {
                true => (
                    ActionState::Unknown,
                    pick(
                        "It was cut off, perhaps half done, and the boss does not want it run again.",
                        "操作被打断，可能只做了一半，老板不希望再执行一次。",
                    ),
                ),
                false => (ActionState::Refused, pick("The boss said no.", "老板没有同意。")),
            };
            self.end_action(id, state, format!("{cause} {}", answer.comment).trim_end());
        }
        match self.action(id).call {
            ToolCall::OfAgent => self.tell_agent(id),
            _ => self.next_action(self.action(id).task),
        }
    }
}
