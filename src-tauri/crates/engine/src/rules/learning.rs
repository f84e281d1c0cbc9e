//! What a goal leaves behind: facts, lessons and a playbook. Code writes them all, with no model call.

use bureau_org::Step;
use bureau_words::{pick, say_in, shortened};

use crate::case::Case;
use crate::memory::LONGEST_MEMO;
use crate::paper::prose;
use crate::remarks::is_meant_to_last;
use crate::{EventKind, Memo, MemoKind, Task, TaskId, TaskState};

const STAGES_KEPT: usize = 5;
/// A lesson retires once it has had this many chances, and fewer than one in three went well.
const CHANCES: u32 = 5;
const LONGEST_SITUATION: usize = 150;
/// A reviewer's reasons may quote the work, and memory holds no copies of results.
const LONGEST_OF_A_MODEL: usize = 300;

impl Case<'_> {
    fn memo(&self, kind: MemoKind, task: Option<TaskId>, text: &str, by_boss: bool) -> Memo {
        let (goal, rows) = (self.goal(), &self.folder.rows);
        let part = task.filter(|&task| !self.is_root(task)).map(|task| format!(" / {}", self.task(task).title));
        Memo {
            company: goal.company,
            project: goal.project.clone(),
            kind,
            text: shortened(text.trim(), if by_boss { LONGEST_MEMO } else { LONGEST_OF_A_MODEL }),
            situation: shortened(&prose::one_line(&goal.text), LONGEST_SITUATION) + &part.unwrap_or_default(),
            by_boss,
            private: goal.private || task.is_some_and(|task| self.text_is_private(task)),
            exposed: !by_boss && (goal.exposed || !rows.actions.is_empty() || !rows.attachments.is_empty()),
            goal: Some(goal.id),
            task,
            ..Memo::default()
        }
    }

    fn remember(&mut self, mut memo: Memo) {
        let at = self.shared.clock.now;
        let memory = self.shared.memory(memo.company, &memo.project);
        let known = memory.all().find(|old| (old.kind, &old.text, &old.role) == (memo.kind, &memo.text, &memo.role));
        match known {
            _ if memo.text.is_empty() => return,
            Some(_) if !memo.by_boss => return,
            // Said again, it is the latest once more. A memo's situation and its mark always go together.
            Some(old) if memo.private && !old.private => memo = Memo { at, retired: false, ..old.clone() },
            Some(&Memo { id, pinned, given, helped, .. }) => memo = Memo { id, at, pinned, given, helped, ..memo },
            None => {}
        }
        let is_comment = memo.by_boss && matches!(memo.kind, MemoKind::Preference | MemoKind::Lesson);
        if is_comment && !memo.pinned && is_meant_to_last(&memo.text) && memory.has_room_to_pin(&memo) {
            memo.pinned = true;
            let text = pick(
                "Your remark is pinned in the project's memory, and holds for later goals too.",
                "你的这条意见已置顶在项目的记忆中，对以后的目标同样有效。",
            );
            self.log(EventKind::Directed, None, text, &memo.text);
        }
        self.shared.keep(memo);
    }

    /// Most of a conversation is about the moment.
    pub fn remember_if_lasting(&mut self, talk: TaskId) {
        let said = self.task(talk).brief.clone();
        if is_meant_to_last(&said) {
            self.keep_mark(talk);
            self.remember_comment(Some(talk), &said);
        }
    }

    /// A directive, or a comment on something that the boss approved.
    pub fn remember_comment(&mut self, task: Option<TaskId>, comment: &str) {
        self.remember(self.memo(MemoKind::Preference, task, comment, true));
    }

    pub fn learn_from_boss(&mut self, task: TaskId, comment: &str) {
        self.remember(self.lesson(task, comment, true));
    }

    /// A reviewer who has read a page or a file may only be repeating it.
    pub fn learn_from_reviewer(&mut self, task: TaskId, reasons: &str) {
        let lesson = self.lesson(task, reasons, false);
        if !lesson.exposed && self.department(task).is_none() {
            self.remember(lesson);
        }
    }

    fn lesson(&self, task: TaskId, text: &str, by_boss: bool) -> Memo {
        let role = if self.is_root(task) && !self.goal().is_trial { "" } else { &self.employee(task).role };
        Memo { role: role.to_owned(), ..self.memo(MemoKind::Lesson, Some(task), text, by_boss) }
    }

    /// The question is a model's words even where the answer is the boss's.
    pub fn remember_decision(&mut self, task: TaskId, question: &str, answer: &str, by: &str) {
        if self.department(task).is_some() {
            return;
        }
        let question = shortened(&prose::one_line(question), LONGEST_OF_A_MODEL);
        let answer = shortened(&prose::one_line(answer), LONGEST_OF_A_MODEL);
        let text = say_in!(self.language(), "{question} Decided by {by}: {answer}", "{question} {by}的决定：{answer}");
        self.remember(Memo { text, ..self.memo(MemoKind::Decision, Some(task), "", false) });
    }

    /// When a goal ends, however it ends. A goal that is opened again is counted afresh.
    pub fn take_stock(&mut self) {
        let Some(root) = self.goal().root.filter(|_| !self.goal().is_trial) else { return };
        self.keep_scores();
        for task in self.work_under(root) {
            self.credit_lessons(task);
        }
        if self.task(root).state == TaskState::Done {
            self.remember_stage();
            self.remember_playbook(root);
        }
    }

    fn credit_lessons(&mut self, task: TaskId) {
        let before = self.task(task).credited;
        let Some(helped) = self.task(task).first_time().filter(|&now| Some(now) != before) else { return };
        let lessons = self.recalled(task).filter(|memo| memo.kind == MemoKind::Lesson && self.is_meant_for(task, memo));
        for mut lesson in lessons.cloned().collect::<Vec<_>>() {
            lesson.given += u32::from(before.is_none());
            lesson.helped = (lesson.helped + u32::from(helped)).saturating_sub(u32::from(before == Some(true)));
            lesson.retired = !lesson.pinned && lesson.given >= CHANCES && lesson.helped * 3 < lesson.given;
            self.shared.keep(lesson);
            self.task_mut(task).credited = Some(helped);
        }
    }

    fn remember_stage(&mut self) {
        let stage = self.memo(MemoKind::Stage, None, "", false);
        let (day, goal) = (&self.shared.clock.day, &stage.situation);
        let text = say_in!(self.language(), "Delivered on {day}: {goal}", "{day} 已交付：{goal}");
        let (company, project) = (stage.company, stage.project.clone());
        self.remember(Memo { text, situation: String::new(), exposed: false, ..stage });
        let stages = self.shared.memory(company, &project).all().rev();
        let stages = stages.filter(|one| one.kind == MemoKind::Stage && !one.by_boss && !one.pinned);
        for old in stages.skip(STAGES_KEPT).map(|one| one.id).collect::<Vec<_>>() {
            self.shared.forget(company, &project, old);
        }
    }

    /// Every manager's plan, as it stood in the end.
    fn remember_playbook(&mut self, root: TaskId) {
        let work = self.work_under(root);
        let is_partly_private = !self.goal().private && work.iter().any(|&task| self.task(task).private);
        let has_hire = self
            .task(root)
            .reshaping
            .as_ref()
            .and_then(|one| one.hire.as_ref())
            .is_some_and(|hire| self.chart().find(&hire.id).is_some());
        if !self.task(root).wrote_plan || is_partly_private || has_hire {
            return;
        }
        let is_kept =
            |task: &&Task| task.state == TaskState::Done && !task.asked_by_boss && self.department(task.id).is_none();
        let step = |task: &Task| Step {
            assignee: task.employee.clone(),
            title: task.heading.clone(),
            task: task.brief.clone(),
            after: task.after.iter().map(|&needed| self.task(needed).employee.clone()).collect(),
            attachments: None,
            keep: task.keep,
            ask_boss: task.ask_boss,
        };
        let steps: Vec<Step> = work[1..].iter().map(|&task| self.task(task)).filter(is_kept).map(step).collect();
        if !steps.is_empty() {
            let playbook = self.memo(MemoKind::Playbook, None, &self.goal().text, false);
            self.remember(Memo { steps, lead: self.goal().lead.clone(), situation: String::new(), ..playbook });
        }
    }
}
