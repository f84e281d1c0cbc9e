//! What an employee is asked to do now.

use bureau_calls::ModelProfile;
use bureau_org::Stance;

use super::standing::block;
use crate::case::Case;
use crate::paper::prose;
use crate::{Job, Phase, Task, TaskId};

const IN_THE_GOALS_LANGUAGE: &str = "Write in the language of the goal.";
/// Said last, and in Chinese as well, or a small model answers in the language of its instructions.
const IN_CHINESE: &str = "Write in Chinese, unless the boss asks for another language. 请用中文写。";
const AGENTS_WAY: &str = "Do it in your folder. Your last message is your report: give the result itself, as \
    Markdown, with what you changed and anything that you could not do.";
const INTRODUCTION: &str = "Write a short introduction to the team's document, in three sentences: what it is about \
    and what it concludes. Write only the introduction.";

impl Case<'_> {
    pub(super) fn instruction(&self, task: TaskId, model: &ModelProfile, has_other_reading: bool) -> String {
        let row = self.task(task);
        let (asked, how) = match row.job {
            Job::Work if model.small => self.work_for_small_model(row, has_other_reading),
            Job::Work if model.agent && !row.team.is_empty() => (self.teams_goal(row), INTRODUCTION.into()),
            Job::Work if model.agent => (block("Your task", &row.brief), AGENTS_WAY.into()),
            Job::Work => self.work(row),
            Job::Review => (block("The author's task was", &row.brief), self.how_to_review(task).to_owned()),
            Job::Decide { question } => {
                (self.question_put(question), "Decide it, or pass it on if it is beyond you.".into())
            }
            Job::Advise { question } => (
                self.question_put(question),
                "You sit on a committee on this. Speak for your own field. Back an option that you can live with, \
                 and make a new proposal only if there is none."
                    .into(),
            ),
            Job::CheckDrift => (
                String::new(),
                "Compare your team's work with the boss's goal, word by word. Accept if it still serves that goal. \
                 If it has drifted, reject and say how."
                    .into(),
            ),
            Job::Grant { .. } => (row.brief.clone(), "Accept to give it some, or reject with your reasons.".into()),
            Job::Digest => (row.brief.clone(), String::new()),
            Job::Talk if self.goal().phase == Phase::Talking => (
                block("The boss is thinking aloud with you, and says", &row.brief),
                "Answer briefly. Help to sharpen this into a goal, and into criteria to judge it by.".into(),
            ),
            Job::Talk if !(model.small || model.agent) && self.may_mention(task) => (
                block("The boss says to you", &row.brief),
                format!(
                    "Answer briefly and truthfully. If the boss wants more work done, give each task a line of its \
                     own, as `@id: the task`.\n\n{}",
                    self.roster(row)
                ),
            ),
            Job::Talk => (block("The boss says to you", &row.brief), "Answer briefly and truthfully.".into()),
        };
        let said = row.messages.iter().map(|message| block(&message.heading, &message.text));
        let open: Vec<String> = self.open_objections(task).map(|one| format!("{}: {}", one.by, one.text)).collect();
        let objections = block("Answer each of these objections", &prose::numbered(&open));
        let correction = row.turn.correction.clone().unwrap_or_default();
        let language = self.language().pick("", IN_CHINESE).to_owned();
        prose::paragraphs([asked].into_iter().chain(said).chain([objections, how, correction, language]))
    }

    pub(super) fn open_objections(&self, task: TaskId) -> impl Iterator<Item = &crate::Objection> {
        self.task(task).objections.iter().filter(|objection| objection.answer.is_none())
    }

    fn work(&self, row: &Task) -> (String, String) {
        let brief = match row.parent {
            Some(_) if row.asked_by_boss => block("Your task, from the boss", &row.brief),
            Some(manager) => block(&format!("Your task, from {}", self.name(manager)), &row.brief),
            None => "Your task is the boss's goal.".to_owned(),
        };
        let whole = if row.parent.is_none() { "the document, under a `# title`" } else { "your part" };
        let how = if !row.team.is_empty() {
            format!(
                "Your team has reported. If the work will do, report: in `result` write only the opening of {whole}, \
                 with the main findings. Your team's results are set in after it whole, so do not retype them."
            )
        } else if self.must_convene(row.id) {
            let matter = &self.chart().company().committee;
            format!("Before you plan, convene a committee, and give it the facts that it needs as `evidence`. {matter}")
        } else if self.may_split(row.id) {
            "Delegate to those who are needed, with a task for each that stands on its own, or do it yourself and \
             report if it is small."
                .to_owned()
        } else {
            "Do it and report, with the finished text in `result`, as Markdown.".to_owned()
        };
        let replaces = row.report.is_some() || row.replaces.is_some_and(|old| row.after.contains(&old));
        let again = if replaces { " It replaces the earlier result, so hand in the whole." } else { "" };
        let team = if self.may_delegate(row.id) { self.roster(row) } else { String::new() };
        (prose::paragraphs([brief, team]), format!("{how}{again} {IN_THE_GOALS_LANGUAGE}"))
    }

    fn roster(&self, row: &Task) -> String {
        let lines = self.chart().assignees(&row.employee).map(|one| {
            let duties = if row.team.is_empty() { one.responsibilities.as_str() } else { "" };
            let name = if one.name.is_empty() { String::new() } else { format!("{}, ", one.name) };
            format!("{}: {name}{}. {duties}", one.id, one.role)
        });
        let usual = self.chart().playbook_of(&row.employee).filter(|_| row.team.is_empty()).map(|step| {
            let after =
                if step.after.is_empty() { String::new() } else { format!(" (after {})", step.after.join(", ")) };
            format!("{}{after}: {}", step.assignee, step.task)
        });
        prose::paragraphs([
            block("Your team", &prose::bullets(&lines.collect::<Vec<_>>())),
            block("The company's usual plan, to adapt", &prose::bullets(&usual.collect::<Vec<_>>())),
        ])
    }

    fn teams_goal(&self, row: &Task) -> String {
        block("Our team is working on this goal", self.goal_for(row.id))
    }

    /// One short, concrete question. Reading is slow, so the goal is said again only where something other than
    /// colleagues' work on it has come between.
    fn work_for_small_model(&self, row: &Task, has_other_reading: bool) -> (String, String) {
        if row.parent.is_none() {
            return (block("Your task", &row.brief), String::new());
        }
        let fields: Vec<&str> = self.employee(row.id).output_schema.iter().map(|field| field.name.as_str()).collect();
        let cover = if fields.is_empty() { String::new() } else { format!(" Cover: {}.", fields.join(", ")) };
        let goal = if has_other_reading { self.teams_goal(row) } else { String::new() };
        let part = block("Your task, for that goal", &row.brief);
        (prose::paragraphs([goal, part]), format!("Use at most 200 words.{cover}"))
    }

    fn how_to_review(&self, task: TaskId) -> &'static str {
        match self.employee(task).stance {
            Stance::Reviewer => {
                "Give your verdict. Accept the work if it does that task and meets those of the criteria that bear on \
                 it. If you reject it, say exactly what to change."
            }
            Stance::RedTeam => {
                "Only look for holes: wrong assumptions, missing cases, ways that this fails. Give no praise. List \
                 each hole in `objections`, and accept only if you find none."
            }
            Stance::FactChecker => {
                "Check every fact, figure and quotation. List in `objections` each that is wrong or has no support, \
                 and accept only if there is none."
            }
        }
    }

    fn question_put(&self, id: u32) -> String {
        let question = self.question(id);
        prose::paragraphs([
            block("The question", &question.text),
            block("Options", &prose::numbered(&question.options)),
        ])
    }
}
