//! Taking in an employee's report.

use bureau_words::pick;
use serde_json::{Value, json};

use super::MOST_QUESTIONS;
use super::arguments::{self, Checked};
use crate::case::Case;
use crate::paper::{output_schema, prose};
use crate::{CriterionAnswer, CriterionStatus, EventKind, Report, TaskId, TaskState};

impl Case<'_> {
    pub fn report(&mut self, task: TaskId, arguments: &Value) -> Checked {
        let status = arguments::text(arguments, "status").to_lowercase();
        arguments::one_of(&status, &["done", "failed", "needs_help"], "a status")?;
        let fitted = output_schema::fit(&arguments["result"], &self.employee(task).output_schema, self.language());
        let summary = Some(arguments::text(arguments, "summary")).filter(|summary| !summary.is_empty());
        let mut report = Report {
            summary: prose::summary(summary.as_ref().unwrap_or(&fitted.markdown)),
            result: fitted.markdown,
            notes: arguments::text(arguments, "notes"),
            raw_notes: prose::paragraphs(
                [&fitted.raw_notes].into_iter().chain(summary.iter().filter(|&whole| prose::summary(whole) != *whole)),
            ),
            redacted_summary: arguments::text(arguments, "redacted_summary"),
            ..Report::default()
        };
        report.notes = prose::paragraphs([&report.notes, &self.notes_on_tools(task)]);
        if status != "done" {
            return self.report_setback(task, report, status == "needs_help");
        }
        report.include = self.parts_named(task, arguments)?;
        if report.result.is_empty() && report.include.is_empty() {
            return Err("An empty result is not done. Put the work itself in `result`.".into());
        }
        report.notes = prose::paragraphs([&report.notes, &fitted.complaint]);
        if self.is_root(task) {
            report.criteria = self.criteria_answered(arguments);
        }
        self.record_answers_to_objections(task, arguments);
        self.log_that(EventKind::Reported, task, pick("wrote a report.", "写好了汇报。"), report.summary.clone());
        self.task_mut(task).report = Some(report);
        self.submit(task);
        Ok(())
    }

    /// Reports for a manager on a small model, which would make up in an introduction what its team did not write.
    /// Says whether it did, which it does not where the team only adds, at the boss's word, to the manager's own work.
    pub fn hand_up_parts(&mut self, task: TaskId) -> bool {
        let include = self.usual_parts(task);
        let has_written = self.task(task).report.as_ref().is_some_and(|report| !report.result.is_empty());
        if include.is_empty() || (has_written && self.team(task).all(|member| member.asked_by_boss)) {
            return false;
        }
        // Only the boss reads the lead's summary. Another manager's reaches desks that its team's words may not.
        let (summary, criteria) = if self.is_root(task) {
            let is_readable = |part: TaskId| self.task(task).private || !self.text_is_private(part);
            let last = include.iter().rfind(|&&part| is_readable(part) && !self.task(part).asked_by_boss);
            (last.map_or("", |&part| self.summary_of(part)).to_owned(), self.criteria_answered(&Value::Null))
        } else {
            let titles: Vec<&String> = include.iter().map(|&part| &self.task(part).title).collect();
            (prose::summary(&prose::bullets(&titles)), Vec::new())
        };
        self.log_that(
            EventKind::Reported,
            task,
            pick("put the team's parts together.", "把团队写的各部分合在了一起。"),
            "",
        );
        self.task_mut(task).report = Some(Report { summary, include, criteria, ..Report::default() });
        self.submit(task);
        true
    }

    fn report_setback(&mut self, task: TaskId, report: Report, wants_help: bool) -> Checked {
        let reason = Some(prose::paragraphs([&report.summary, &report.notes])).filter(|reason| !reason.is_empty());
        let reason = reason.unwrap_or_else(|| self.language().pick("No reason was given.", "没有说明原因。").into());
        let question = json!({ "question": reason, "evidence": report.result });
        self.task_mut(task).report = Some(report);
        if wants_help && self.task(task).questions_asked < MOST_QUESTIONS {
            return self.escalate(task, &question);
        }
        self.fail(task, &reason);
        Ok(())
    }

    fn parts_named(&self, task: TaskId, arguments: &Value) -> Checked<Vec<TaskId>> {
        if arguments::items(arguments, "include").is_empty() || self.task(task).team.is_empty() {
            return Ok(self.usual_parts(task));
        }
        let team: Vec<&str> = self.team(task).map(|member| member.employee.as_str()).collect();
        let mut parts = Vec::new();
        for assignee in arguments::texts(arguments, "include") {
            arguments::one_of(&assignee, &team, "someone who had a task from you")?;
            let finished = self.team(task).filter(|one| one.employee == assignee && one.state == TaskState::Done);
            // Of someone who had the work twice, only the later version counts.
            let finished: Vec<TaskId> = finished.map(|one| one.id).collect();
            parts.extend(finished.iter().filter(|&&id| !finished.iter().any(|&later| self.builds_on(later, id))));
        }
        Ok(parts)
    }

    fn builds_on(&self, task: TaskId, earlier: TaskId) -> bool {
        let mut seen = std::collections::HashSet::new();
        let mut needs = self.task(task).after.clone();
        while let Some(needed) = needs.pop() {
            if seen.insert(needed) {
                needs.extend(&self.task(needed).after);
            }
        }
        seen.contains(&earlier)
    }

    /// The finished parts that no finished part was built on, and those that the plan says to keep.
    pub fn usual_parts(&self, task: TaskId) -> Vec<TaskId> {
        let finished = || self.team(task).filter(|member| member.state == TaskState::Done);
        let built_on: std::collections::HashSet<TaskId> = finished().flat_map(|member| member.after.clone()).collect();
        finished().filter(|member| member.keep || !built_on.contains(&member.id)).map(|member| member.id).collect()
    }

    fn criteria_answered(&self, arguments: &Value) -> Vec<CriterionAnswer> {
        let answers = arguments::items(arguments, "criteria");
        let answer = |(criterion, number): (&String, u32)| {
            let given = answers.iter().find(|answer| arguments::text(answer, "number") == number.to_string());
            let given = given.unwrap_or(&Value::Null);
            let status = serde_json::from_value(given["status"].clone()).unwrap_or(CriterionStatus::Unknown);
            CriterionAnswer { criterion: criterion.clone(), status, place: arguments::text(given, "where") }
        };
        self.goal().criteria.iter().zip(1..).map(answer).collect()
    }

    fn record_answers_to_objections(&mut self, task: TaskId, arguments: &Value) {
        let objections = &mut self.task_mut(task).objections;
        let open: Vec<usize> = (0..objections.len()).filter(|&index| objections[index].answer.is_none()).collect();
        for answer in arguments::items(arguments, "answers") {
            if let Some(&index) = arguments::numbered(answer, "objection", &open) {
                objections[index].answer = arguments::required_text(answer, "answer").ok();
            }
        }
    }
}
