//! What stays on this computer. The mark follows everything derived from it, and this is the one gate that holds
//! it back: a marked task is only ever given a model on this computer, and no tool that reaches outside.

use bureau_calls::{ModelProfile, ToolCall};
use bureau_words::{pick, say};

use crate::case::Case;
use crate::{Answer, Attachment, Job, Matter, MatterKind, TaskId};

const PRIVATE_TIER: &str = "private";

impl Case<'_> {
    /// The model for a task's next call, or what the boss must mend before there is one.
    pub fn model_for(&self, task: TaskId) -> Result<&ModelProfile, &'static str> {
        let usual = self.model_of(self.employee(task));
        let usual = usual.ok_or(pick(
            "No model is set up yet. Download one, or add a server, and the work starts.",
            "还没有设置模型。下载一个模型或添加一个服务，工作就会开始。",
        ))?;
        let chosen = if self.is_private(task) && usual.recipient.is_some() {
            let here = || self.shared.models.iter().filter(|model| model.recipient.is_none());
            here().find(|model| model.tiers.iter().any(|tier| tier == PRIVATE_TIER)).or(here().next()).ok_or(pick(
                "This work must stay on this computer, and no model that is known to run here is set up. Download one.",
                "这项工作必须留在这台电脑上，但还没有确定在本机运行的模型。请下载一个。",
            ))?
        } else {
            usual
        };
        Ok(self.fallback_of(chosen).filter(|_| self.task(task).turn.uses_fallback).unwrap_or(chosen))
    }

    pub fn fallback_of(&self, model: &ModelProfile) -> Option<&ModelProfile> {
        let fallback = self.shared.models.iter().find(|other| Some(&other.name) == model.fallback.as_ref())?;
        Some(fallback).filter(|fallback| fallback.may_stand_in_for(model))
    }

    /// Whether anything on a task's desk is marked, or is derived from something marked.
    pub fn is_private(&self, task: TaskId) -> bool {
        if !self.folder.has_secrets {
            return false;
        }
        let (row, employee) = (self.task(task), self.employee(task));
        let is_marked = |id: TaskId| self.task(id).private;
        if row.private || self.goal().private || employee.stays_here() || row.parent.is_some_and(is_marked) {
            return true;
        }
        let has_talked_privately = || self.tasks().iter().any(|one| one.employee == row.employee && one.private);
        match row.job {
            Job::Work => {
                // A manager whose model is elsewhere passes private files on unopened, and gets no private report.
                let is_here = self.model_of(employee).is_some_and(|model| model.recipient.is_none() || model.small);
                let reads_its_files = is_here || (row.team.is_empty() && !self.may_split(task));
                row.after.iter().any(|&needed| self.text_is_private(needed))
                    || (reads_its_files && self.attachments_held(task).any(|one| one.private))
                    || (is_here && row.team.iter().any(|&member| self.text_is_private(member)))
                    || (!row.material.is_empty() && has_talked_privately())
            }
            Job::Review => row.parent.is_some_and(|work| self.text_is_private(work)),
            Job::Talk => self.goal().root.is_some_and(is_marked) || has_talked_privately(),
            _ => false,
        }
    }

    /// A result holds the parts that it includes, even if its author never saw them.
    pub fn text_is_private(&self, task: TaskId) -> bool {
        let row = self.task(task);
        row.private || row.report.iter().flat_map(|report| &report.include).any(|&part| self.text_is_private(part))
    }

    /// Makes the mark last, and says whether it is new. Whatever a side job says reaches the task that it serves,
    /// so that is marked too.
    pub fn keep_mark(&mut self, task: TaskId) -> bool {
        if self.task(task).private || !self.is_private(task) {
            return false;
        }
        let mut next = Some(task);
        while let Some(marked) = next {
            let row = self.task_mut(marked);
            row.private = true;
            next = row.parent.filter(|_| row.job != Job::Work);
        }
        true
    }

    pub fn make_private(&mut self) {
        self.goal_mut().private = true;
        self.folder.has_secrets = true;
    }

    /// What a task calls an attachment. Even a private file's name may give something away.
    pub fn name_shown(&self, task: TaskId, attachment: &Attachment) -> String {
        if !attachment.private || self.task(task).private {
            return attachment.name.clone();
        }
        let position = self.folder.rows.attachments.iter().position(|one| one.name == attachment.name);
        format!("private-file-{}", position.unwrap_or_default() + 1)
    }

    /// Who would receive a tool call, if it leaves this computer.
    pub fn recipient_of(&self, call: &ToolCall) -> Option<String> {
        let outfit = &self.shared.outfit;
        match call {
            ToolCall::Search { .. } => Some(outfit.search_service.clone()),
            ToolCall::FetchPage { url, .. } => Some(url.split('/').nth(2).unwrap_or(url).to_owned()),
            ToolCall::Mcp { server, .. } => {
                let is_here = outfit.mcp_tools.iter().any(|one| one.server == *server && !one.remote);
                (!is_here).then(|| server.clone())
            }
            _ => None,
        }
    }

    /// Whether a task's manager will be told nothing of its report, unless the boss lets a summary out.
    pub fn reports_to_the_outside(&self, task: TaskId) -> bool {
        self.task(task).private && self.task(task).parent.is_some_and(|manager| !self.is_private(manager))
    }

    /// Says whether the task now waits for the boss to read its redacted summary.
    pub fn ask_to_release(&mut self, task: TaskId) -> bool {
        let summary = self.task(task).report.as_ref().map(|report| report.redacted_summary.clone()).unwrap_or_default();
        let Some(manager) = self.task(task).parent.filter(|_| !summary.is_empty() && self.reports_to_the_outside(task))
        else {
            return false;
        };
        let recipient = self.model_for(manager).ok().and_then(|model| model.recipient.clone()).unwrap_or_default();
        let (name, manager) = (self.name(task), self.name(manager));
        let matter = Matter {
            kind: MatterKind::Release,
            question: say!(
                "May this summary of {name}'s private work go to {manager}, and so to {recipient}?",
                "{name}的保密工作的这份摘要，可以交给{manager}，也就是发给 {recipient} 吗？"
            ),
            evidence: say!(
                "{name} was asked to leave out everything confidential. To send other words, type them.",
                "已要求{name}去掉所有保密内容。如果想换一种说法，请直接输入。"
            ),
            risk: pick(
                "What has left this computer cannot be called back. The part goes into the document either way.",
                "离开这台电脑的内容无法收回。无论你怎么选，这一部分都会写进文档。",
            )
            .into(),
            options: [pick("Let it leave", "允许发出"), pick("Keep it here", "留在本机")].map(String::from).into(),
            work: summary,
        };
        self.interrupt_boss(
            task,
            say!("May a summary of {name}'s work leave this computer?", "{name}的工作摘要可以离开这台电脑吗？"),
            matter,
        )
    }

    pub fn answer_release(&mut self, task: TaskId, answer: &Answer) {
        if let Some(report) = self.task_mut(task).report.as_mut().filter(|_| answer.approve) {
            let text = if answer.comment.is_empty() { &report.redacted_summary } else { &answer.comment };
            report.released = Some(text.clone());
        }
        self.finish(task);
    }
}
