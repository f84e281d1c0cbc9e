//! Raising a question that an employee cannot settle alone, and finding who answers it.

use bureau_words::{pick, say, say_in};
use serde_json::Value;

use super::arguments::{self, Checked};
use crate::case::Case;
use crate::paper::prose;
use crate::{Job, Matter, MatterKind, Question, TaskId, TaskState};

/// How many questions one task may raise.
pub(crate) const MOST_QUESTIONS: u32 = 3;
const MOST_OPTIONS: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Decider {
    Boss,
    Employee(String),
}

impl Case<'_> {
    pub fn escalate(&mut self, task: TaskId, arguments: &Value) -> Checked {
        if let Job::Decide { question } = self.task(task).job {
            let remark = say_in!(
                self.language(),
                "{} could not decide, and adds: {}",
                "{}无法决定，并补充说：{}",
                self.name(task),
                arguments::text(arguments, "question")
            );
            let row = self.question_mut(question);
            row.evidence = prose::paragraphs([&row.evidence, &remark]);
            self.finish(task);
            return Ok(());
        }
        let Some(id) = self.raise_question(task, arguments)? else { return Ok(()) };
        let owners = self.owners(id);
        let manager = self.manager_for(id);
        match self.final_say(id) {
            Some(decider) => self.put_question_to(id, decider),
            None if owners.len() > 1 => {
                let convener =
                    if let Decider::Employee(manager) = manager { manager } else { self.goal().lead.clone() };
                self.convene(id, convener, owners);
            }
            None => self.put_question_to(id, manager),
        }
        Ok(())
    }

    /// Gives nothing if the task has ended instead, for asking the same thing again and again.
    pub(super) fn raise_question(&mut self, task: TaskId, arguments: &Value) -> Checked<Option<u32>> {
        let text = arguments::required_text(arguments, "question")?;
        let matters = arguments::texts(arguments, "matters");
        for matter in &matters {
            arguments::one_of(matter, &self.matters_of_others(task), "one of the company's matters")?;
        }
        let named = Some(arguments::text(arguments, "against")).filter(|id| !id.is_empty());
        if let Some(id) = &named {
            arguments::one_of(id, &self.counterparts(task), "someone whose work you have dealt with")?;
        }
        if self.ends_in_circles(task, &format!("ask {text}"), pick("asked the same question", "问同一个问题")) {
            return Ok(None);
        }
        let row = self.task(task);
        let author = row.parent.filter(|_| row.job == Job::Review).map(|parent| self.task(parent).employee.clone());
        let question = Question {
            goal: self.goal().id,
            id: self.folder.rows.questions.len() as u32 + 1,
            task,
            asked_by: row.employee.clone(),
            against: named.or(author),
            matters,
            text,
            evidence: arguments::text(arguments, "evidence"),
            risk: arguments::text(arguments, "risk"),
            options: arguments::texts(arguments, "options").into_iter().take(MOST_OPTIONS).collect(),
            committee: None,
            decision: None,
        };
        let id = question.id;
        self.folder.rows.questions.push(question);
        self.question_mut(id);
        self.task_mut(task).questions_asked += 1;
        self.set_state(task, TaskState::Asking);
        Ok(Some(id))
    }

    /// The matters that the company has given to the boss or to someone other than this task's employee.
    pub fn matters_of_others(&self, task: TaskId) -> Vec<&str> {
        let own = &self.task(task).employee;
        let others = self.chart().deciders().filter(|one| one.id != *own && self.chart().are_colleagues(own, &one.id));
        self.company_of(task)
            .boss_decides
            .iter()
            .chain(others.flat_map(|one| &one.decides))
            .map(String::as_str)
            .collect()
    }

    /// Those whom a task's employee could disagree with: whose work it was handed, and who sent its own back.
    pub fn counterparts(&self, task: TaskId) -> Vec<&str> {
        let row = self.task(task);
        let authors = row.after.iter().map(|&id| self.task(id).employee.as_str());
        let critics = row.messages.iter().filter_map(|message| message.from.as_deref());
        let mut ids: Vec<&str> = authors.chain(critics).chain(row.probed_by.iter().map(String::as_str)).collect();
        ids.retain(|id| *id != row.employee);
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// The employees whose matters a question touches.
    pub(super) fn owners(&self, question: u32) -> Vec<String> {
        let matters = &self.question(question).matters;
        let owners = self.chart().deciders().filter(|one| one.decides.iter().any(|matter| matters.contains(matter)));
        owners.map(|one| one.id.clone()).collect()
    }

    /// Whom the company has given this question to, if to any one person.
    pub(super) fn final_say(&self, question: u32) -> Option<Decider> {
        let for_boss = &self.company_of(self.question(question).task).boss_decides;
        if self.question(question).matters.iter().any(|matter| for_boss.contains(matter)) {
            return Some(Decider::Boss);
        }
        <[String; 1]>::try_from(self.owners(question)).ok().map(|[owner]| Decider::Employee(owner))
    }

    fn manager_for(&self, question: u32) -> Decider {
        let question = self.question(question);
        let manager = match &question.against {
            Some(other) => self.chart().common_manager(&question.asked_by, other).map(|one| one.id.clone()),
            None => self.task(question.task).parent.map(|parent| self.task(parent).employee.clone()),
        };
        manager.map_or(Decider::Boss, Decider::Employee)
    }

    /// The lead's one batch of questions about an unclear goal.
    pub fn ask_about_goal(&mut self, task: TaskId, arguments: &Value) -> Checked {
        let questions = arguments::texts(arguments, "questions");
        if questions.is_empty() {
            return Err("`questions` is empty.".into());
        }
        let name = self.name(task);
        let matter = Matter {
            kind: MatterKind::Clarify,
            question: prose::numbered(&questions),
            evidence: String::new(),
            risk: say!(
                "Without answers, {name} has to guess, and the work may miss what you want.",
                "得不到答复，{name}只能猜，结果可能不是你想要的。"
            ),
            options: Vec::new(),
            work: String::new(),
        };
        self.task_mut(task).questions_asked += 1;
        if !self.interrupt_boss(task, say!("{name} has questions about the goal", "{name}对目标有几个问题"), matter)
        {
            return Err("The boss cannot be asked now. Go on with your best reading of the goal.".into());
        }
        Ok(())
    }
}
