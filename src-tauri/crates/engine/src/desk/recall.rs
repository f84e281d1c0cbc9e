//! What of the project's memory reaches a call. Only what is pinned instructs; the rest is context.

use super::Paper;
use crate::case::Case;
use crate::memory::Memory;
use crate::paper::prose;
use crate::relevance::Topic;
use crate::{Job, Memo, MemoId, MemoKind, TaskId};

const MOST_FACTS: usize = 5;
const MOST_LESSONS: usize = 3;
/// The lead hears the boss's latest comments whatever they were about.
const LATEST_COMMENTS: usize = 5;

impl Case<'_> {
    pub fn memory(&self) -> Option<&Memory> {
        self.shared.memories.get(&(self.goal().company, self.goal().project.clone()))
    }

    /// A department is told nothing of the project.
    pub(super) fn memory_for(&self, task: TaskId) -> Option<&Memory> {
        self.memory().filter(|_| self.department(task).is_none())
    }

    /// Chooses once, so that a task's calls stay alike and its lessons can be judged by how it ends.
    pub fn recall_for(&mut self, task: TaskId) {
        if self.task(task).recalled.is_some() || !matches!(self.task(task).job, Job::Work | Job::Review | Job::Talk) {
            return;
        }
        let recalled = self.memory_for(task).map(|memory| self.choose(task, memory)).unwrap_or_default();
        self.task_mut(task).recalled = Some(recalled);
        if self.recalled(task).any(|memo| memo.exposed) {
            self.expose(task);
        }
    }

    fn choose(&self, task: TaskId, memory: &Memory) -> Vec<MemoId> {
        if memory.all().next().is_none() {
            return Vec::new();
        }
        let subject = Topic::of(&format!("{} {}", self.goal().text, self.task(task).brief));
        let is_open = |memo: &Memo| self.may_hear(task, memo) && !memo.pinned && !memo.retired;
        let is_fact = |memo: &Memo| match memo.kind {
            MemoKind::Lesson | MemoKind::Playbook => false,
            // That another goal was delivered helps in planning, and only slows a small model's writing.
            MemoKind::Stage if !memo.by_boss && self.task(task).job == Job::Work => {
                !self.has_small_model(self.employee(task))
            }
            _ => true,
        };
        let is_own_lesson = |memo: &Memo| memo.kind == MemoKind::Lesson && self.is_meant_for(task, memo);
        let is_comment = |memo: &&Memo| memo.by_boss && matches!(memo.kind, MemoKind::Preference | MemoKind::Lesson);
        let comments = memory.all().filter(is_comment).filter(|memo| is_open(memo) && self.leads(task));
        let mut comments: Vec<&Memo> = comments.collect();
        comments.sort_by_key(|memo| memo.at);

        let mut chosen = memory.recall(&subject, |memo| is_open(memo) && is_fact(memo), MOST_FACTS);
        chosen.extend(memory.recall(&subject, |memo| is_open(memo) && is_own_lesson(memo), MOST_LESSONS));
        chosen.extend(
            comments.into_iter().rev().take(LATEST_COMMENTS).chain(self.standing_memos(task)).map(|memo| memo.id),
        );
        chosen.sort_unstable();
        chosen.dedup();
        chosen
    }

    fn leads(&self, task: TaskId) -> bool {
        self.task(task).employee == self.goal().lead
    }

    /// A manager on a small model makes no call, so its lessons go to those who write for it.
    pub fn is_meant_for(&self, task: TaskId, lesson: &Memo) -> bool {
        let is_for = |task: TaskId| match lesson.role.as_str() {
            "" => self.leads(task),
            role => lowercase(role).eq(lowercase(&self.employee(task).role)),
        };
        let is_silent =
            |manager: &TaskId| self.task(task).job == Job::Work && self.has_small_model(self.employee(*manager));
        is_for(task) || self.ancestors_inside(task).take_while(is_silent).any(is_for)
    }

    /// What this goal has itself added reaches those concerned as a message or a directive.
    fn may_hear(&self, task: TaskId, memo: &Memo) -> bool {
        memo.goal != Some(self.goal().id) && (!memo.private || self.task(task).private)
    }

    pub fn recalled(&self, task: TaskId) -> impl Iterator<Item = &Memo> {
        let memory = self.memory_for(task);
        self.task(task).recalled.iter().flatten().filter_map(move |&id| memory?.get(id))
    }

    fn standing_memos(&self, task: TaskId) -> impl Iterator<Item = &Memo> {
        let concerns = move |memo: &Memo| memo.role.is_empty() || self.leads(task) || self.is_meant_for(task, memo);
        let all = self.memory_for(task).into_iter().flat_map(Memory::all);
        all.filter(move |memo| memo.is_standing() && self.may_hear(task, memo) && concerns(memo))
    }

    pub(super) fn standing_remarks(&self, task: TaskId) -> String {
        let remark = |memo: &Memo| match memo.role.as_str() {
            "" => memo.text.clone(),
            role => format!("For the {role}: {}", memo.text),
        };
        prose::bullets(&self.standing_memos(task).map(remark).collect::<Vec<_>>())
    }

    pub(super) fn memory_paper(&self, task: TaskId) -> Option<Paper> {
        let line = |memo: &Memo| {
            let who = match (memo.kind, memo.by_boss) {
                (MemoKind::Lesson, true) => "A lesson from the boss: ",
                (MemoKind::Lesson, false) => "A lesson from a reviewer: ",
                (MemoKind::Preference, _) => "The boss said: ",
                _ => "",
            };
            let when = if memo.situation.is_empty() { String::new() } else { format!(" (on: {})", memo.situation) };
            format!("{who}{}{when}", memo.text)
        };
        let lines: Vec<String> = self.recalled(task).filter(|memo| !memo.pinned).map(line).collect();
        Paper::new("From this project's earlier goals; use only what applies here", prose::bullets(&lines))
    }
}

fn lowercase(text: &str) -> impl Iterator<Item = char> {
    text.chars().flat_map(char::to_lowercase)
}
