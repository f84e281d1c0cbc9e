use std::sync::Arc;

use bureau_calls::{Assessment, Money};
use bureau_org::Step;
use serde::{Deserialize, Serialize};
use specta::Type;

use super::{GoalId, Objection, TaskId, Time};
use crate::Scope;

/// A question that only the boss can answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct SignOff {
    pub goal: GoalId,
    pub id: u32,
    /// The task that waits for the answer.
    pub task: TaskId,
    pub title: String,
    pub subject: Subject,
    pub state: SignOffState,
    /// The option that the boss picked, counted from 1.
    pub option: Option<u32>,
    pub comment: String,
    pub asked_at: Time,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SignOffState {
    Open,
    Approved,
    Rejected,
    /// The work changed or stopped before the boss answered.
    Withdrawn,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(tag = "about", rename_all = "snake_case")]
pub enum Subject {
    Plan {
        steps: Vec<Step>,
        source: PlanSource,
        estimate: Estimate,
        ceiling: Ceiling,
    },
    Deliverable {
        deliverable: Deliverable,
    },
    Decision {
        matter: Matter,
    },
    /// An approval is good for exactly this, once. `interrupted` means that it was under way when Bureau was closed,
    /// and may have happened already; approving runs it again.
    Action {
        action: u32,
        assessment: Assessment,
        interrupted: bool,
    },
    /// The next call could pass a budget: the goal's own, or the one in `scope`. Approving raises it to
    /// the amount in the answer, or else to `suggested`; rejecting stops the goal.
    Budget {
        scope: Option<Scope>,
        spent: Money,
        limit: Money,
        suggested: Money,
    },
    /// Approving raises the cap to `suggested`; rejecting stops the goal.
    CallCap {
        calls: u32,
        suggested: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SignOffKind {
    Plan,
    Deliverable,
    Decision,
    Action,
    Budget,
}

impl Subject {
    pub fn kind(&self) -> SignOffKind {
        match self {
            Self::Plan { .. } => SignOffKind::Plan,
            Self::Deliverable { .. } => SignOffKind::Deliverable,
            Self::Decision { .. } => SignOffKind::Decision,
            Self::Action { .. } => SignOffKind::Action,
            Self::Budget { .. } | Self::CallCap { .. } => SignOffKind::Budget,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum PlanSource {
    /// The manager wrote it.
    Manager,
    /// The company's playbook, since a small model does not plan; or one that the boss chose to reuse.
    Playbook,
    /// Each direct report gets the goal, framed by its responsibilities.
    Chart,
}

/// For the whole goal, if nothing is sent back. There is no cost where no price is known.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
pub struct Estimate {
    pub calls: u32,
    pub cost: Option<Money>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
pub struct Ceiling {
    pub calls: u32,
    pub budget: Money,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Deliverable {
    pub title: String,
    /// The whole document. Shared, since its sign-off is copied at each step.
    pub markdown: Arc<str>,
    /// What the team handed in, where the boss has edited it.
    pub unedited: Option<Arc<str>>,
    pub sections: Vec<Section>,
    /// One for each of the goal's criteria, in order.
    pub criteria: Vec<CriterionAnswer>,
    pub failed: Vec<FailedPart>,
    /// Those with no answer are the boss's to weigh.
    pub objections: Vec<Objection>,
    /// What the boss would have been asked, had the goal not used up its questions.
    pub open_points: Vec<String>,
    /// What tools have really written in the project's folder.
    pub files_written: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Section {
    pub number: u32,
    pub title: String,
    pub task: TaskId,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct CriterionAnswer {
    pub criterion: String,
    pub status: CriterionStatus,
    /// Where in the document, according to the lead.
    pub place: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum CriterionStatus {
    Met,
    NotMet,
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct FailedPart {
    pub task: TaskId,
    pub title: String,
    pub name: String,
    pub reason: String,
}

/// One question for the boss, with the evidence, the risk and the options.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Matter {
    pub kind: MatterKind,
    pub question: String,
    pub evidence: String,
    pub risk: String,
    pub options: Vec<String>,
    /// The full work in question, as Markdown. May be empty.
    pub work: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum MatterKind {
    /// "Ask me before this moves on". The options are to let it move on (approve) or send it back (reject).
    Checkpoint,
    /// The redos are used up. The options are to accept it (approve), send it back (reject) or go on without it.
    Deadlock,
    /// The options are to carry on (approve) or to steer back to the goal (reject).
    Drift,
    /// The lead's questions about an unclear goal. There are no options: the comment is the answer.
    Clarify,
    /// A quota is used up. The options are to allow more (approve) or to go on without (reject).
    Quota { action: u32 },
    /// A redacted summary of private work, in `work`. The options are to let it leave (approve; a comment leaves in
    /// its place) or to keep it here (reject).
    Release,
    /// A smaller team or a hire. The options are to change the team (approve) or to keep it (reject).
    Reshape,
    /// An escalated question. The answer is one of the options, the comment, or both.
    Question { question: u32 },
}

/// The boss's answer to a sign-off.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Answer {
    pub approve: bool,
    pub comment: String,
    /// One of a decision's options, counted from 1. It overrules `approve`.
    pub option: Option<u32>,
    /// A new amount for the budget that was reached or, on any other sign-off, for the goal's.
    pub budget: Option<Money>,
    /// The plan as the boss has edited it.
    pub plan: Option<Vec<Step>>,
    /// The deliverable as the boss has edited it.
    #[serde(default)]
    #[specta(optional)]
    pub document: Option<String>,
    /// The one section of a deliverable to send back, counted from 1.
    pub section: Option<u32>,
    /// The chat service through which it was given, for the audit trail.
    #[serde(default)]
    #[specta(optional)]
    pub via: Option<String>,
}

impl SignOff {
    pub fn is_open(&self) -> bool {
        self.state == SignOffState::Open
    }
}
