//! What an employee is handed to read. Nothing else of a colleague's ever reaches a call.

use bureau_calls::Picture;

use super::Paper;
use crate::case::Case;
use crate::paper::prose;
use crate::{Job, Task, TaskId, TaskState};

const MOST_PICTURES: usize = 8;

impl Case<'_> {
    pub(super) fn papers(&self, task: TaskId, plain: bool) -> Vec<Paper> {
        let row = self.task(task);
        let mut papers = match (row.job, row.parent) {
            _ if !row.turn.digests.is_empty() => {
                row.turn.digests.iter().map(|&digest| self.digest_paper(digest)).collect()
            }
            (Job::Work, _) => self.papers_for_work(row, plain),
            (Job::Review, Some(work)) => self.papers_for_review(row, work),
            (Job::Decide { question } | Job::Advise { question }, _) => self.papers_for_question(question),
            (Job::CheckDrift, Some(lead)) => self.team_reports(lead, row),
            (Job::Talk, _) => self.papers_for_talk(row),
            _ => vec![Paper::new("A piece of a longer text", &row.material)],
        };
        if row.turn.digests.is_empty() {
            papers.insert(0, self.memory_paper(task));
        }
        if !plain && matches!(row.job, Job::Work | Job::Review) {
            papers.insert(0, self.shelf(task));
        }
        papers.extend(row.turn.opened.iter().map(|&opened| self.result_paper(opened)));
        papers.extend(self.actions_of(task).skip(row.turn.actions_digested).map(|action| self.action_paper(action)));
        papers.into_iter().flatten().collect()
    }

    /// Only the latest, since each is paid for again in every call.
    pub(super) fn pictures(&self, task: TaskId) -> Vec<Picture> {
        let all: Vec<&Picture> =
            self.actions_of(task).filter_map(|action| action.output.as_ref()?.picture.as_ref()).collect();
        all[all.len().saturating_sub(MOST_PICTURES)..].iter().copied().cloned().collect()
    }

    fn digest_paper(&self, digest: TaskId) -> Option<Paper> {
        let digest = self.task(digest);
        Paper::new(
            format!("{}, taken by you because the whole was too long", digest.title),
            &digest.report.as_ref()?.result,
        )
    }

    fn papers_for_work(&self, row: &Task, plain: bool) -> Vec<Option<Paper>> {
        let title = match row.parent {
            Some(_) => "The work on this goal so far",
            None => "Your conversation with the boss before this goal was set",
        };
        let mut papers = vec![Paper::new(title, &row.material)];
        papers.extend(row.after.iter().map(|&needed| self.result_paper(needed)));
        if plain {
            // A small model opens nothing, and its managers wrote no brief from what they were handed.
            papers.extend(self.handed_to_managers(row.id).map(|needed| self.result_paper(needed)));
        }
        papers.extend(self.team_reports(row.id, row));
        papers.push(Paper::new("Your earlier result", row.report.as_ref().map_or("", |report| &report.result)));
        papers
    }

    fn papers_for_review(&self, review: &Task, work: TaskId) -> Vec<Option<Paper>> {
        let (row, name) = (self.task(work), self.name(review.id));
        // Reviewers judge alone: none sees what another has said.
        let by_other_reviewer = |id: &str| id != review.employee && !self.chart().employee(id).takes_tasks();
        let said = row.messages.iter().filter(|message| !message.from.as_deref().is_some_and(by_other_reviewer));
        let said = said.map(|message| format!("{}: {}", message.heading, message.text));
        let own_objections = row.objections.iter().filter(|objection| objection.by == name);
        let objections = own_objections.map(|objection| {
            format!("You objected: {}\nAnswer: {}", objection.text, objection.answer.as_deref().unwrap_or("none"))
        });
        let history = Paper::new("What has been said about this work", prose::paragraphs(said.chain(objections)));
        vec![history, Paper::new(format!("The work to review, by {}", self.name(work)), self.text_to_hand_over(work))]
    }

    fn papers_for_question(&self, id: u32) -> Vec<Option<Paper>> {
        let question = self.question(id);
        let details = prose::labelled([
            ("Their task", self.task(question.task).brief.as_str()),
            ("Disagreement", &self.dispute(id)),
            ("Evidence", &question.evidence),
            ("Risk", &question.risk),
        ]);
        vec![
            Paper::new(format!("From {}, who asks", self.chart().name(&question.asked_by)), details),
            Paper::new("The committee's minutes", self.minutes(id)),
        ]
    }

    fn papers_for_talk(&self, talk: &Task) -> Vec<Option<Paper>> {
        let is_own = |task: &&Task| task.employee == talk.employee && !matches!(task.job, Job::Talk | Job::Digest);
        let mut papers = Vec::new();
        for task in self.tasks().iter().filter(is_own) {
            let result = task.report.as_ref().map_or("Not written yet.", |report| &report.result);
            let failure = task.failure.as_deref().unwrap_or_default();
            let text = prose::labelled([("Task", task.brief.as_str()), ("It failed", failure), ("Result", result)]);
            papers.push(Paper::new(format!("Your work: {}", task.title), text));
            papers.extend(self.team_reports(task.id, talk));
        }
        papers.push(Paper::new("Your conversation so far", self.transcript(&talk.employee)));
        papers
    }

    /// Summaries only: a manager opens a full result when it needs to.
    fn team_reports(&self, manager: TaskId, reader: &Task) -> Vec<Option<Paper>> {
        let report = |member: &Task| {
            let outcome = match (&member.failure, &member.report) {
                (failure, report) if member.private && !reader.private => {
                    let outcome = if failure.is_some() { "FAILED" } else { "Done" };
                    let released = report.as_ref().and_then(|report| report.released.as_deref()).unwrap_or_default();
                    format!("{outcome}. This work stays on the boss's computer, and you may not read it. {released}")
                }
                (Some(cause), _) => format!("FAILED: {cause}"),
                (None, Some(report)) if member.state == TaskState::Done => {
                    let gaps: Vec<String> = self.failed_parts(member.id).into_iter().map(|part| part.name).collect();
                    let gaps = gaps.join(", ");
                    prose::labelled([
                        ("Done", report.summary.as_str()),
                        ("Notes", &report.notes),
                        ("FAILED in its team", &gaps),
                    ])
                }
                _ => "Not finished yet.".to_owned(),
            };
            let brief =
                if reader.job == Job::CheckDrift || member.failure.is_some() { member.brief.as_str() } else { "" };
            let text = prose::paragraphs([prose::labelled([("Task", brief)]), outcome]);
            Paper::new(
                format!("Report from {} on “{}” ({})", member.employee, member.title, self.path_of(member.id)),
                text,
            )
        };
        self.team(manager).map(report).collect()
    }

    fn result_paper(&self, task: TaskId) -> Option<Paper> {
        Paper::new(format!("What {} wrote, in full", self.name(task)), self.text_to_hand_over(task))
    }

    fn handed_to_managers(&self, task: TaskId) -> impl Iterator<Item = TaskId> {
        self.ancestors_inside(task).flat_map(|manager| self.task(manager).after.clone())
    }

    /// The results that an employee may open in full.
    pub fn openable(&self, task: TaskId) -> Vec<TaskId> {
        let row = self.task(task);
        let team = self.team(task).filter(|member| member.state == TaskState::Done).map(|member| member.id);
        let all = team.chain(row.after.iter().chain(&row.earlier).copied()).chain(self.handed_to_managers(task));
        all.filter(|&result| row.private || !self.text_is_private(result)).collect()
    }

    pub fn path_of(&self, task: TaskId) -> String {
        format!("{}-{task}.md", self.task(task).employee)
    }
}
