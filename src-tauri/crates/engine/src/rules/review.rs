//! What a report must pass: checks by code, then reviewers.

use bureau_org::Stance;
use bureau_words::{say, say_in};
use serde_json::Value;

use super::arguments::{self, Checked};
use crate::case::{Case, Voice};
use crate::paper::{checks, prose};
use crate::{EventKind, Job, Objection, TaskId, TaskState, Verdict};

impl Case<'_> {
    pub fn submit(&mut self, task: TaskId) {
        let faults = self.faults_found_by_code(task);
        if !faults.is_empty() {
            let faults = faults.join("\n");
            self.task_mut(task).turn.unreviewed = true;
            return match self.has_redos_left(task) {
                true => self.count_redo_and_send_back(
                    task,
                    Voice::Bureau,
                    self.language().pick("The work broke a rule", "这项工作违反了规定"),
                    &faults,
                ),
                false => self.deadlock(task, &faults),
            };
        }
        if !self.start_reviews(task) {
            self.pass_review(task);
        }
    }

    /// Says whether there is anyone to review the work.
    pub fn start_reviews(&mut self, task: TaskId) -> bool {
        self.task_mut(task).turn.unreviewed = false;
        let row = self.task(task);
        let reviewers = self.chart().reviewers(&row.employee).filter(|one| !row.probed_by.contains(&one.id));
        let reviewers: Vec<String> = reviewers.map(|one| one.id.clone()).collect();
        if reviewers.is_empty() {
            return false;
        }
        let (title, brief) = (say!("Review of {}'s work", "审核{}的工作", self.name(task)), row.brief.clone());
        self.set_state(task, TaskState::InReview);
        for reviewer in reviewers {
            self.add_side_job(task, &reviewer, Job::Review, title.clone(), brief.clone());
        }
        true
    }

    fn faults_found_by_code(&self, task: TaskId) -> Vec<String> {
        let (company, own) = (&self.company_of(task).checks, &self.employee(task).checks);
        let own_text = self.task(task).report.as_ref().map_or("", |report| &report.result);
        let mut faults = checks::banned_words(own_text, company.banned_words.iter().chain(&own.banned_words));
        for checks in [Some(own), Some(company).filter(|_| self.answers_for_company(task))].into_iter().flatten() {
            faults.extend(checks::shape(checks, || self.full_text(task).into()));
        }
        faults
    }

    pub fn give_verdict(&mut self, task: TaskId, arguments: &Value) -> Checked {
        let accept = arguments["accept"].as_bool().ok_or("`accept` must be true or false.")?;
        let (reasons, objections) = (arguments::text(arguments, "reasons"), arguments::texts(arguments, "objections"));
        if !accept && reasons.is_empty() && objections.is_empty() {
            return Err("A rejection needs `reasons`.".into());
        }
        self.task_mut(task).verdict = Some(Verdict { accept, reasons: reasons.clone(), objections });
        self.keep_as_report(task, &reasons);
        self.finish(task);
        Ok(())
    }

    /// Lets the boss read a side job's outcome as they would any task's.
    pub fn keep_as_report(&mut self, task: TaskId, text: &str) {
        let report = crate::Report { summary: prose::summary(text), result: text.to_owned(), ..Default::default() };
        self.task_mut(task).report = Some(report);
    }

    pub fn conclude_reviews(&mut self, task: TaskId) {
        let reviews = std::mem::take(&mut self.task_mut(task).awaits);
        let objections_before = self.task(task).objections.len();
        let (mut rejections, mut unreviewed) = (Vec::new(), Vec::new());
        for review in reviews {
            match self.task(review).verdict.clone() {
                Some(verdict) => rejections.extend(self.weigh(task, review, verdict).map(|reasons| (review, reasons))),
                None => {
                    let cause = self.task(review).failure.as_deref().unwrap_or_default();
                    unreviewed.push(say!(
                        "{} could not review it. {cause}",
                        "{}未能完成审核。{cause}",
                        self.name(review)
                    ));
                }
            }
        }
        let has_objections = self.task(task).objections.len() > objections_before;
        if (has_objections || !rejections.is_empty()) && self.has_redos_left(task) {
            let mut reasons: Vec<String> = Vec::new();
            for (review, text) in rejections {
                let reviewer = self.task(review).employee.clone();
                self.tell(
                    task,
                    Voice::Employee(&reviewer),
                    say_in!(self.language(), "{} rejected the work", "{}没有通过这项工作", self.name(review)),
                    &text,
                );
                self.learn_from_reviewer(task, &text);
                reasons.push(text);
            }
            let objections = self.task(task).objections[objections_before..].iter().map(|one| one.text.clone());
            let unsaid: Vec<String> =
                objections.filter(|text| !reasons.iter().any(|said| said.contains(text))).collect();
            reasons.extend(unsaid);
            self.task_mut(task).redos += 1;
            return self.return_to_author(task, &reasons.join("\n"));
        }
        let rejections = rejections.iter().map(|(review, reasons)| format!("{}: {reasons}", self.name(*review)));
        let evidence: Vec<String> = rejections.chain(unreviewed).collect();
        if evidence.is_empty() { self.pass_review(task) } else { self.deadlock(task, &evidence.join("\n\n")) }
    }

    /// Records a verdict's objections, and gives its reasons if it holds the work back.
    fn weigh(&mut self, task: TaskId, review: TaskId, verdict: Verdict) -> Option<String> {
        let (stance, by, to) = (self.employee(review).stance, self.name(review), self.name(task));
        let Verdict { accept, reasons, mut objections } = verdict;
        if stance != Stance::Reviewer && !accept && objections.is_empty() {
            objections.push(reasons.clone());
        }
        let did = match (stance, accept, objections.len()) {
            (Stance::RedTeam, _, 0) => say!("found no hole in {to}'s work.", "没有在{to}的工作中发现漏洞。"),
            (Stance::RedTeam, ..) => say!("found holes in {to}'s work.", "在{to}的工作中发现了漏洞。"),
            (_, true, _) => say!("accepted {to}'s work.", "通过了{to}的工作。"),
            (_, false, _) => say!("rejected {to}'s work.", "没有通过{to}的工作。"),
        };
        let said = prose::paragraphs(objections.iter().filter(|&text| *text != reasons).chain([&reasons]));
        self.log_that(EventKind::Reviewed, review, &did, said.clone());

        let reviewer = self.task(review).employee.clone();
        let row = self.task_mut(task);
        objections.retain(|text| !row.objections.iter().any(|known| known.text == *text && known.answer.is_none()));
        row.objections.extend(objections.into_iter().map(|text| Objection {
            by: by.clone(),
            to: to.clone(),
            text,
            answer: None,
        }));
        // A red team always finds something, so it gets one look and no veto.
        if stance == Stance::RedTeam {
            row.probed_by.push(reviewer);
            return None;
        }
        (!accept).then_some(said)
    }
}
