//! The deliverable: the lead's text with the finished parts set in by code, and the working papers beside it.

use std::borrow::Cow;

use bureau_calls::ToolCall;
use bureau_org::slug;
use bureau_words::{Language, say_in};

use super::markdown::{Outline, heading};
use super::prose;
use crate::case::Case;
use crate::{
    Deliverable, FailedPart, Job, Phase, Report, Section, SignOffState, Subject, Task, TaskId, TaskState, Time,
};

/// What goes into a goal's folder.
#[derive(Debug, Default)]
pub struct Files {
    /// Only an accepted deliverable has one.
    pub document: Option<OutputFile>,
    /// When the document was put before the boss.
    pub dated: Time,
    /// The attachments, and the pages that were read.
    pub sources: Vec<String>,
    /// They hold private work, so they must go where only private tasks can read.
    pub private: bool,
    pub working_papers: Vec<OutputFile>,
    /// Work that was never accepted.
    pub drafts: Vec<OutputFile>,
}

#[derive(Debug)]
pub struct OutputFile {
    /// Safe on any system, and without an ending.
    pub name: String,
    pub markdown: String,
}

impl Files {
    pub(crate) fn is_empty(&self) -> bool {
        self.document.is_none() && self.working_papers.is_empty() && self.drafts.is_empty()
    }
}

impl crate::GoalRows {
    /// The attachments, and the pages that were read.
    pub fn sources(&self) -> Vec<String> {
        let pages =
            self.actions.iter().filter(|action| action.output.is_some()).filter_map(|action| match &action.call {
                ToolCall::FetchPage { url, .. } => Some(url),
                _ => None,
            });
        let mut seen = std::collections::HashSet::new();
        self.attachments.iter().map(|one| &one.name).chain(pages).filter(|name| seen.insert(*name)).cloned().collect()
    }
}

impl Case<'_> {
    pub fn deliverable(&self, root: TaskId) -> Deliverable {
        let report = self.report_of(root);
        let opening = Outline::of(&report.result);
        let title = opening.title().map_or_else(|| prose::title_for(&self.goal().text), prose::one_line);
        let failed = self.failed_parts(root);
        let mut blocks = vec![
            heading(1, &title),
            gaps_notice(&failed, self.language()),
            opening.set_at(2, opening.title().is_some()),
        ];
        let mut sections = Vec::new();
        for (&task, number) in report.include.iter().zip(1..) {
            let (title, text) = self.part(task);
            blocks.extend([heading(2, &format!("{number}. {title}")), text]);
            sections.push(Section { number, title, task });
        }
        let objections = self.work_under(root).into_iter().flat_map(|task| self.task(task).objections.clone());
        Deliverable {
            title,
            markdown: (prose::paragraphs(blocks) + "\n").into(),
            unedited: None,
            sections,
            criteria: report.criteria.clone(),
            failed,
            objections: objections.collect(),
            open_points: self.goal().open_points.clone(),
            files_written: self.files_written(self.folder.rows.actions.iter()),
        }
    }

    fn report_of(&self, task: TaskId) -> &Report {
        const NOTHING: &Report = &Report {
            summary: String::new(),
            result: String::new(),
            notes: String::new(),
            raw_notes: String::new(),
            redacted_summary: String::new(),
            released: None,
            include: Vec::new(),
            criteria: Vec::new(),
        };
        self.task(task).report.as_ref().unwrap_or(NOTHING)
    }

    /// A task's own text, followed by the parts of its team's that it includes.
    pub fn full_text(&self, task: TaskId) -> Cow<'_, str> {
        let report = self.report_of(task);
        if report.include.is_empty() {
            return Cow::from(&report.result);
        }
        let own = Outline::of(&report.result);
        let parts = report.include.iter().flat_map(|&part| {
            let (title, text) = self.part(part);
            [heading(2, &title), text]
        });
        prose::paragraphs([own.set_at(if own.title().is_some() { 1 } else { 2 }, false)].into_iter().chain(parts))
            .into()
    }

    /// A part's heading, and its text as it stands under a second-level heading.
    fn part(&self, task: TaskId) -> (String, String) {
        let (planned, text) = (self.task(task).heading.as_str(), self.full_text(task));
        let outline = Outline::of(&text);
        let own =
            outline.title().filter(|own| planned.is_empty() || own.trim_end_matches(':').eq_ignore_ascii_case(planned));
        let heading = if planned.is_empty() { own.unwrap_or(&self.employee(task).role) } else { planned };
        (prose::one_line(heading), outline.set_at(3, own.is_some()))
    }

    /// The full text, with whatever did not fit the employee's fields.
    pub fn text_to_hand_over(&self, task: TaskId) -> String {
        prose::paragraphs([&*self.full_text(task), &raw_notes(self.report_of(task), self.language())])
    }

    /// The failures in the work under a task, at any depth.
    pub fn failed_parts(&self, task: TaskId) -> Vec<FailedPart> {
        let of = |member: &Task| match &member.failure {
            Some(reason) => {
                let (title, reason) = (member.title.clone(), reason.clone());
                vec![FailedPart { task: member.id, title, name: self.name(member.id), reason }]
            }
            None => self.failed_parts(member.id),
        };
        self.team(task).flat_map(of).collect()
    }

    pub fn files(&self) -> Files {
        let Some(root) = self.goal().root else { return Files::default() };
        let mut files =
            Files { document: self.accepted_document(), sources: self.folder.rows.sources(), ..Files::default() };
        files.private = self.goal().private || self.tasks().iter().any(|task| task.private);
        files.dated = self.folder.rows.sign_offs.last().map(|last| last.asked_at).unwrap_or_default();
        for task in self.tasks().iter().filter(|task| task.job == Job::Work) {
            let has_text = task.report.as_ref().is_some_and(|report| !report.result.is_empty());
            match (has_text, task.state == TaskState::Done) {
                (true, true) if task.id != root => files.working_papers.push(self.working_paper(task)),
                (true, false) => files.drafts.push(self.working_paper(task)),
                _ => {}
            }
        }
        files
    }

    /// Exactly what the boss read and accepted.
    fn accepted_document(&self) -> Option<OutputFile> {
        let approved = self.folder.rows.sign_offs.iter().rev().filter(|one| one.state == SignOffState::Approved);
        approved.filter(|_| self.goal().phase == Phase::Filing).find_map(|sign_off| match &sign_off.subject {
            Subject::Deliverable { deliverable } => {
                // A very short name could be empty, or one that Windows reserves, such as "con".
                let name =
                    Some(slug(&deliverable.title)).filter(|name| name.len() > 4).unwrap_or_else(|| "document".into());
                Some(OutputFile { name, markdown: deliverable.markdown.to_string() })
            }
            _ => None,
        })
    }

    fn working_paper(&self, task: &Task) -> OutputFile {
        let (report, employee) = (self.report_of(task.id), self.employee(task.id));
        let language = self.language();
        let author = if employee.name.is_empty() {
            employee.role.clone()
        } else {
            say_in!(language, "{}, {}", "{}，{}", employee.name, employee.role)
        };
        let notes = if report.notes.is_empty() {
            String::new()
        } else {
            say_in!(language, "## Notes\n\n{}", "## 备注\n\n{}", report.notes)
        };
        let markdown = prose::paragraphs([
            &heading(1, &task.title),
            &quoted(&prose::labelled([
                (language.pick("By", "作者"), author.as_str()),
                (language.pick("Task", "任务"), &prose::one_line(&task.brief)),
                (language.pick("Failed", "未完成"), &prose::one_line(task.failure.as_deref().unwrap_or_default())),
            ])),
            &report.result,
            &raw_notes(report, language),
            &notes,
        ]);
        let name = format!("{:02}-{}", task.id, slug(&format!("{} {}", task.employee, task.heading)));
        OutputFile { name, markdown: markdown + "\n" }
    }
}

fn raw_notes(report: &Report, language: Language) -> String {
    let is_elsewhere = report.raw_notes.is_empty() || report.raw_notes == report.result;
    if is_elsewhere {
        String::new()
    } else {
        say_in!(language, "## Raw notes\n\n{}", "## 原始笔记\n\n{}", report.raw_notes)
    }
}

fn gaps_notice(failed: &[FailedPart], language: Language) -> String {
    if failed.is_empty() {
        return String::new();
    }
    let lines = failed.iter().map(|part| {
        say_in!(
            language,
            "\n“{}” ({}) failed: {}",
            "\n“{}”（{}）未能完成：{}",
            part.title,
            part.name,
            prose::one_line(&part.reason)
        )
    });
    quoted(&format!("**{}**{}", language.incomplete_notice(), lines.collect::<String>()))
}

/// Each line becomes a paragraph of one quotation.
fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}")).collect::<Vec<_>>().join("\n>\n")
}
