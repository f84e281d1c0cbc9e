//! Putting a question to whoever is to decide it, and recording the decision.

use bureau_words::{pick, say, say_in};
use serde_json::Value;

use super::arguments::{self, Checked};
use super::questions::Decider;
use crate::case::{Case, Voice};
use crate::paper::prose;
use crate::{Decision, EventKind, Job, Matter, MatterKind, Question, TaskId, TaskState};

/// Who answers a question that could be put to no one.
const NOBODY: &str = "Bureau";

impl Case<'_> {
    pub(super) fn put_question_to(&mut self, id: u32, decider: Decider) {
        let Question { task, text, .. } = self.question(id).clone();
        self.task_mut(task).awaits.clear();
        let whom = match &decider {
            Decider::Boss => pick("you", "你"),
            Decider::Employee(employee) => self.chart().name(employee),
        };
        self.log(
            EventKind::Escalated,
            Some(task),
            say!("{}'s question went to {whom}.", "{}的问题转给了{whom}。", self.name(task)),
            &text,
        );
        match decider {
            Decider::Boss => self.put_question_to_boss(id),
            Decider::Employee(employee) => {
                let title = say!("{}'s question", "{}的问题", self.name(task));
                self.add_side_job(task, &employee, Job::Decide { question: id }, title, text);
            }
        }
    }

    fn put_question_to_boss(&mut self, id: u32) {
        let question = self.question(id).clone();
        let (task, name) = (question.task, self.name(question.task));
        let unstated = say!(
            "{name} named no risk. This part of the work waits until you answer.",
            "{name}没有提到风险。在你答复之前，这部分工作会一直等着。"
        );
        let matter = Matter {
            kind: MatterKind::Question { question: id },
            question: question.text.clone(),
            evidence: prose::paragraphs([&self.dispute(id), &question.evidence, &self.minutes(id)]),
            risk: if question.risk.is_empty() { unstated } else { question.risk },
            options: question.options,
            work: String::new(),
        };
        if !self.interrupt_boss(task, say!("{name} needs a decision", "{name}需要你作决定"), matter) {
            self.goal_mut().open_points.push(say!("{name} asked: {}", "{name}问：{}", question.text));
            let answer = self.language().pick(
                "The boss will see this question with the deliverable. Leave it open, say so, and do the rest.",
                "老板会在收到成果文档时看到这个问题。请先搁置并加以说明，继续完成其余部分。",
            );
            self.settle_question(
                id,
                NOBODY,
                answer,
                self.language()
                    .pick("This goal has used up its questions to the boss.", "这个目标向老板提问的次数已用完。"),
            );
        }
    }

    /// What the two sides of a disagreement have said, for whoever decides it.
    pub fn dispute(&self, id: u32) -> String {
        let question = self.question(id);
        let Some(other) = &question.against else { return String::new() };
        let row = self.task(question.task);
        let said =
            row.messages.iter().rfind(|message| message.from.as_ref() == Some(other)).map(|one| one.text.as_str());
        let worked_on = row.after.iter().chain(&row.parent).find(|&&task| self.task(task).employee == *other);
        let position = said.or(worked_on.map(|&task| self.summary_of(task))).unwrap_or_default();
        let (asker, other) = (self.chart().name(&question.asked_by), self.chart().name(other));
        match position {
            "" => say_in!(self.language(), "{asker} disagrees with {other}.", "{asker}不同意{other}的看法。"),
            position => say_in!(
                self.language(),
                "{asker} disagrees with {other}, who said: {position}",
                "{asker}不同意{other}的看法。{other}说：{position}"
            ),
        }
    }

    pub fn decide(&mut self, task: TaskId, arguments: &Value) -> Checked {
        let Job::Decide { question } = self.task(task).job else { return Err("There is nothing to decide.".into()) };
        let answer = arguments::required_text(arguments, "answer")?;
        self.keep_as_report(task, &answer);
        self.set_state(task, TaskState::Done);
        self.settle_question(question, &self.name(task), &answer, &arguments::text(arguments, "reasons"));
        Ok(())
    }

    /// Whoever was asked could not decide, so their own manager is.
    pub fn pass_question_up(&mut self, question: u32, asked: TaskId) {
        let next = self.employee(asked).reports_to.clone();
        self.put_question_to(question, next.map_or(Decider::Boss, Decider::Employee));
    }

    pub fn settle_question(&mut self, id: u32, by: &str, answer: &str, reasons: &str) {
        let question = self.question(id);
        let is_chosen = |option: &str| answer.starts_with(option);
        let decision = Decision {
            by: by.to_owned(),
            answer: answer.to_owned(),
            reasons: reasons.to_owned(),
            alternatives: question.options.iter().filter(|option| !is_chosen(option)).cloned().collect(),
            dissent: self.dissent(id, is_chosen),
        };
        let (task, text) = (question.task, self.describe_decision(question, &decision));
        self.question_mut(id).decision = Some(decision);
        if by != NOBODY {
            self.remember_decision(task, &self.question(id).text.clone(), answer, by);
        }
        let heading = say_in!(self.language(), "Decision by {by}", "{by}的决定");
        // A ruling on a review binds the author too.
        if let Some(author) = self.task(task).parent.filter(|_| self.task(task).job == Job::Review) {
            self.tell(author, Voice::Bureau, &heading, &text);
        }
        self.tell(task, Voice::Bureau, &heading, &text);
        self.log(
            EventKind::Decided,
            Some(task),
            say!("{}'s question was answered by {by}.", "{}的问题已由{by}答复。", self.name(task)),
            text,
        );
        self.wake(task);
    }

    fn describe_decision(&self, question: &Question, decision: &Decision) -> String {
        let dissent = decision.dissent.iter().map(|opinion| self.describe_opinion(opinion)).collect::<Vec<_>>();
        prose::labelled([
            (self.language().pick("Question", "问题"), question.text.as_str()),
            (self.language().pick("Answer", "答复"), &decision.answer),
            (self.language().pick("Reasons", "理由"), &decision.reasons),
            (self.language().pick("Alternatives set aside", "未采纳的方案"), &decision.alternatives.join("; ")),
            (self.language().pick("Dissent", "不同意见"), &dissent.join(" ")),
        ])
    }
}
