use bureau_calls::{Money, Price};
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{CriterionAnswer, GoalId, MemoId, TaskId, Time};
use crate::Quota;

/// One employee's share of a goal. Every model call belongs to a task.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_unset")])]
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub goal: GoalId,
    pub id: TaskId,
    /// The task that waits for this one.
    pub parent: Option<TaskId>,
    pub employee: String,
    pub job: Job,
    /// A few words for the timeline.
    pub title: String,
    /// The heading that the plan gave this part of the document. May be empty.
    pub(crate) heading: String,
    /// What was asked, in the asker's words.
    pub brief: String,
    pub after: Vec<TaskId>,
    /// The task of an earlier round whose place this one takes, once it is done.
    pub replaces: Option<TaskId>,
    /// The same employee's results of earlier rounds, which it may open.
    pub earlier: Vec<TaskId>,
    pub keep: bool,
    pub ask_boss: bool,
    /// The names of the attachments that it was handed. With no list, all of them.
    pub attachments: Option<Vec<String>>,
    pub state: TaskState,
    /// Each state that it has been in, the present one last.
    pub history: Vec<Spell>,
    /// Every use of a tool, in order.
    pub actions: Vec<u32>,
    /// It has been handed something that stays on this computer, and so does all that it writes.
    pub private: bool,
    /// It has seen the boss's files, or words that may hold what is in them.
    pub(crate) exposed: bool,
    /// The quotas of which it has been refused more.
    pub(crate) used_up: Vec<Quota>,
    /// The work that this task has handed out and that still counts.
    pub team: Vec<TaskId>,
    /// Side jobs that it is waiting for: reviews, a decision, digests, a check for drift.
    pub awaits: Vec<TaskId>,
    /// The latest report. It is accepted only when the task is done.
    pub report: Option<Report>,
    pub failure: Option<String>,
    /// What has been said to the employee about this task.
    pub messages: Vec<Message>,
    pub objections: Vec<Objection>,
    /// How often the work has been sent back since the boss last had a say in it.
    pub redos: u32,
    /// How often this task has sent its team to work.
    pub rounds: u32,
    pub questions_asked: u32,
    /// Unlike `redos`, this is never set back.
    pub times_sent_back: u32,
    /// The boss handed it out, with `@name:`.
    pub asked_by_boss: bool,
    /// What it was given from the project's memory. Nothing, until its first call.
    pub recalled: Option<Vec<MemoId>>,
    /// Whether its lessons have been counted as having helped.
    pub(crate) credited: Option<bool>,
    pub(crate) wrote_plan: bool,
    /// Tasks that were asked for by name before there was a plan.
    pub(crate) held: Vec<Mention>,
    pub(crate) reshaping: Option<Reshaping>,
    pub flight: Option<Flight>,
    pub calls: u32,
    pub spent: Money,
    pub started_at: Option<Time>,
    pub finished_at: Option<Time>,
    /// Text handed over with the task: a piece to condense, the conversation that led to the goal, or the work so far.
    pub(crate) material: String,
    /// The model's window, where a refusal has shown it to be smaller than was thought.
    pub(crate) window: Option<u32>,
    pub(crate) verdict: Option<Verdict>,
    /// Red teams that have had their one look at this work.
    pub(crate) probed_by: Vec<String>,
    /// Fingerprints of the moves made, to notice going round in circles.
    pub(crate) moves_made: Vec<u32>,
    pub(crate) turn: Turn,
}

/// A task is stored at each of its steps, and most of its fields never come into play.
fn is_unset<T: Default + PartialEq>(field: &T) -> bool {
    *field == T::default()
}

impl Task {
    pub(crate) fn enter(&mut self, state: TaskState, now: Time) {
        self.state = state;
        match self.history.last_mut() {
            Some(last) if last.state == state => {}
            // A state that was passed through within one step took no time.
            Some(last) if last.since == now => last.state = state,
            _ => self.history.push(Spell { state, since: now, spent_before: self.spent }),
        }
    }
}

/// A stretch of time that a task spent in one state. It lasts until the next begins.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
pub struct Spell {
    pub state: TaskState,
    pub since: Time,
    pub spent_before: Money,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Job {
    /// A share of the goal, to do or to split.
    #[default]
    Work,
    /// Judge the parent's report.
    Review,
    /// Settle a question.
    Decide { question: u32 },
    /// Speak in one round of a question's committee.
    Advise { question: u32 },
    /// Condense a piece of what is too long for the parent to read at once.
    Digest,
    /// Compare the work so far with the goal.
    CheckDrift,
    /// Say whether the parent may have more of a quota.
    Grant { action: u32 },
    /// Answer the boss in a conversation.
    Talk,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum TaskState {
    /// Needs a colleague's result first.
    #[default]
    Queued,
    /// Waits for a free model.
    Ready,
    Thinking,
    UsingTool,
    WithTeam,
    InReview,
    /// Waits for an answer from a manager or a committee.
    Asking,
    /// Waits while a long input is condensed, or while the work is compared with the goal.
    Preparing,
    WithBoss,
    Done,
    Failed,
    /// Replaced by a later task, or no longer needed.
    Dropped,
}

impl TaskState {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Done | Self::Failed | Self::Dropped)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Report {
    pub summary: String,
    /// The employee's own text, as Markdown.
    pub result: String,
    pub notes: String,
    /// Whatever did not fit the employee's `output_schema`.
    pub raw_notes: String,
    /// Private work in words that may leave this computer, and what of that the boss has let out.
    pub redacted_summary: String,
    pub released: Option<String>,
    /// The team's results that follow the employee's own text.
    pub include: Vec<TaskId>,
    pub criteria: Vec<CriterionAnswer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Message {
    pub at: Time,
    /// The employee who said it. Nothing for the boss's words, decisions and checks by code.
    pub from: Option<String>,
    /// These are the boss's own words.
    pub by_boss: bool,
    /// Who said it, and in what capacity.
    pub heading: String,
    pub text: String,
}

/// A hole that a red team found, or a claim that a fact-checker doubts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Objection {
    /// Names, not ids.
    pub by: String,
    pub to: String,
    pub text: String,
    pub answer: Option<String>,
}

/// A call that has been paid for and has not come back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    pub call: u32,
    pub(crate) model: String,
    pub(crate) small: bool,
    pub(crate) price: Option<Price>,
    pub(crate) reserved: Money,
    /// The part of that which stands for the goal's `overrun`.
    pub(crate) margin: Money,
    pub(crate) month: String,
    pub(crate) day: String,
    pub(crate) price_unknown: bool,
    /// The estimated input and the allowed output together.
    pub(crate) tokens: u32,
    /// The names of the moves that were offered.
    pub(crate) offered: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub accept: bool,
    pub reasons: String,
    pub objections: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mention {
    pub employee: String,
    pub instruction: String,
    pub by_boss: bool,
}

/// The lead's proposal for the team.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reshaping {
    pub leave_out: Vec<String>,
    pub hire: Option<bureau_org::Employee>,
}

/// What holds only until the employee has made its next real move.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    /// What was wrong with the last answer.
    pub correction: Option<String>,
    pub invalid_answers: u32,
    pub cut_off_answers: u32,
    pub broken_calls: u32,
    /// How often Bureau has crashed since a call or a tool last came back.
    #[serde(default)]
    pub crashes: u32,
    pub uses_fallback: bool,
    /// The work has gone to the boss for breaking a rule, before any reviewer has seen it.
    pub unreviewed: bool,
    /// Results that the employee has opened in full.
    pub opened: Vec<TaskId>,
    /// These stand in for the papers on the desk, which were too long.
    pub digests: Vec<TaskId>,
    /// How many of the task's actions the digests stand in for.
    pub actions_digested: usize,
    pub digest_passes: u32,
    /// Why the work came back. A small model cannot tell whose part that concerns, so it goes to all.
    pub sent_back_for: Option<String>,
}
