use std::sync::Arc;

use bureau_calls::{Assessment, Failure, ModelProfile, Money, Reply, ToolOutput};
use bureau_org::{Chart, Employee};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    Answer, Attachment, CompanyId, Format, GoalId, GoalRows, Memo, MemoId, MemoryEdit, Outfit, Scope, TaskId, Time,
};

/// When a step happens.
#[derive(Debug, Clone, Default)]
pub struct Clock {
    pub now: Time,
    /// The boss's calendar day, such as `2027-01-31`.
    pub day: String,
}

impl Clock {
    pub fn month(&self) -> &str {
        self.day.rsplit_once('-').map_or("", |(month, _)| month)
    }
}

/// Everything that can happen to the engine.
#[derive(Debug)]
pub enum Input {
    /// The models that work now, the default first.
    Models(Vec<ModelProfile>),
    /// The coding agents that are set up. They go by name, like models, and are never the default.
    Agents(Vec<ModelProfile>),
    Outfit(Outfit),
    /// Takes up a stored goal. Nothing is done for it until it is attended to.
    Load(Box<GoalRows>),
    /// Lets a goal's work go ahead, with a new place or new formats for its files if they are given.
    Attend {
        goal: GoalId,
        out: Option<String>,
        formats: Option<Vec<Format>>,
    },
    /// Comes in the same step as the goal's beginning.
    Attach {
        goal: GoalId,
        attachments: Vec<Attachment>,
    },
    Start {
        id: GoalId,
        goal: NewGoal,
        chart: Arc<Chart>,
    },
    /// Opens a conversation with the lead, with `goal.text` as the boss's first words.
    ThinkAloud {
        id: GoalId,
        goal: NewGoal,
        chart: Arc<Chart>,
    },
    Order {
        goal: GoalId,
        order: Order,
    },
    SetLimit {
        scope: Scope,
        limit: Option<Money>,
    },
    LoneCallStarted(crate::LoneCall),
    LoneCallEnded {
        call: crate::LoneCall,
        cost: Money,
    },
    /// A project's stored brief and memory, which come once, before any of its goals.
    Project {
        company: CompanyId,
        project: String,
        brief: String,
        memos: Vec<Memo>,
        /// The highest number that a memo of any project has ever had.
        last_memo: MemoId,
    },
    SetBrief {
        company: CompanyId,
        project: String,
        brief: String,
    },
    EditMemory {
        company: CompanyId,
        project: String,
        edit: MemoryEdit,
    },
    ChangeLead {
        goal: GoalId,
        lead: Box<Employee>,
        /// Whom the former lead reviews when not leading.
        former_reviews: Vec<String>,
    },
    CallEnded {
        goal: GoalId,
        task: TaskId,
        call: u32,
        outcome: Result<Reply, Failure>,
    },
    Assessed {
        goal: GoalId,
        action: u32,
        outcome: Result<Assessment, String>,
    },
    Performed {
        goal: GoalId,
        action: u32,
        outcome: Result<ToolOutput, String>,
    },
    /// The goal's project stays on this computer.
    MakePrivate {
        goal: GoalId,
    },
    /// With no place, the goal leaves the overnight queue.
    Overnight {
        goal: GoalId,
        place: Option<crate::Overnight>,
    },
    /// Every employee but a coding agent uses this model for this goal, for as long as the engine holds the goal.
    OwnModel {
        goal: GoalId,
        model: ModelProfile,
    },
    /// `sentence` follows the employee's name.
    AgentProgressed {
        goal: GoalId,
        task: TaskId,
        call: u32,
        sentence: String,
    },
    /// Answered by [`crate::Effect::Permit`]. An agent asks one thing at a time.
    AgentAsks {
        goal: GoalId,
        task: TaskId,
        call: u32,
        assessment: Assessment,
    },
    /// The server that could not be reached can be again.
    Reachable {
        goal: GoalId,
    },
    /// The computer has been asleep.
    Woke,
    /// Bureau crashed while this was under way.
    Crashed {
        goal: GoalId,
        suspect: crate::Suspect,
    },
    /// The goal is about to be deleted.
    Discard {
        goal: GoalId,
    },
    /// With no goal, the whole project has been.
    Deleted {
        company: CompanyId,
        project: String,
        goal: Option<GoalId>,
    },
    Filed {
        goal: GoalId,
        outcome: Result<Filed, String>,
    },
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
pub struct NewGoal {
    pub company: CompanyId,
    pub text: String,
    pub criteria: Vec<String>,
    /// One of those who report to the boss; by default the project's lead, or else the first.
    pub lead: Option<String>,
    /// Tries out `lead`, who may then be anyone, with no team.
    #[serde(default)]
    #[specta(optional)]
    pub alone: bool,
    #[serde(default)]
    #[specta(optional)]
    pub skip_plan_sign_off: bool,
    /// One of the project's saved playbooks, to follow in place of planning.
    #[serde(default)]
    #[specta(optional)]
    pub playbook: Option<MemoId>,
    /// Made on first use.
    pub project: Option<String>,
    pub budget: Option<Money>,
    pub max_calls: Option<u32>,
    pub out: Option<String>,
    /// By default, all of them.
    pub formats: Option<Vec<Format>>,
}

/// What the boss can do to a goal.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Order {
    Answer {
        sign_off: u32,
        answer: Answer,
    },
    /// Calls in flight finish and are kept; no new one starts.
    Pause,
    /// Also tries again after trouble.
    Resume,
    /// For good. Calls in flight are cancelled, and finished parts are written out.
    Stop,
    /// Posts a directive that every later call sees or, as `@name: do this`, gives that employee a task.
    Direct {
        text: String,
    },
    /// Hands a task, in its original wording, to someone else.
    Reassign {
        task: TaskId,
        employee: String,
    },
    /// Does a finished or failed task again, and whatever depends on it.
    Redo {
        task: TaskId,
        comment: String,
    },
    Talk {
        employee: String,
        text: String,
    },
    /// Turns thinking aloud into a goal.
    Begin {
        text: String,
        criteria: Vec<String>,
    },
    SetBudget {
        budget: Money,
    },
}

#[derive(Debug, Clone)]
pub struct Filed {
    pub folder: String,
    pub files: Vec<String>,
    /// Why one of the formats could not be made.
    pub problem: Option<String>,
}

/// Why an input was not acted on, in a plain sentence. A refused input changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

pub(crate) fn refuse<T>(cause: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal(cause.into()))
}
