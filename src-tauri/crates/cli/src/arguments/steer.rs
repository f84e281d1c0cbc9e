//! The subcommands with which the boss answers and steers.

use std::path::PathBuf;

use bureau_office::{GoalId, Money, TaskId};
use clap::{Args, Subcommand};

use super::run::{Attach, Model};
use super::values::{Limit, SignOffId, dollars, limit, path};

#[derive(Subcommand)]
pub enum Steer {
    /// Say yes to a sign-off; `resume` acts on it
    Approve {
        #[command(flatten)]
        reply: Reply,
        /// The plan as you have edited it
        #[arg(long, value_name = "FILE", value_parser = path)]
        plan: Option<PathBuf>,
        /// Pick one of a decision's options
        #[arg(long, value_name = "NUMBER")]
        option: Option<u32>,
    },
    /// Say no to a sign-off, or send the work back; `resume` acts on it
    Reject {
        #[command(flatten)]
        reply: Reply,
        /// Send back one section of a deliverable and keep the rest
        #[arg(long, value_name = "NUMBER")]
        section: Option<u32>,
    },
    /// Hold a goal, or all of them, until `unpause`
    Pause { goal: Option<GoalId> },
    /// Let a paused goal, or all of them, go on at the next `resume`
    Unpause { goal: Option<GoalId> },
    /// End a goal, or all of them, for good; finished parts are written out
    Stop { goal: Option<GoalId> },
    /// Post a directive that every later call sees, in one goal or in the unfinished goals of one project
    Direct(Direct),
    /// Hand a task, in its original wording, to another employee
    Reassign { goal: GoalId, task: TaskId, employee: String },
    /// Have a task done again, with whatever depends on it
    Redo {
        goal: GoalId,
        task: TaskId,
        #[arg(long, default_value = "", hide_default_value = true)]
        comment: String,
    },
    /// Talk to an employee about its work on a goal
    Talk {
        goal: GoalId,
        employee: String,
        text: String,
        #[command(flatten)]
        model: Model,
    },
    /// Think aloud with a company's lead; go on with `talk`, and make it a goal with `begin`
    Think {
        company: String,
        text: String,
        #[command(flatten)]
        model: Model,
    },
    /// Turn thinking aloud into a goal; `resume` starts the work
    Begin {
        goal: GoalId,
        text: String,
        #[arg(long, value_name = "TEXT")]
        criteria: Vec<String>,
        #[command(flatten)]
        attach: Attach,
    },
    /// Set a budget: a company's for each month, unless a goal, a project or an employee is named
    Budget(Budget),
}

#[derive(Args)]
pub struct Reply {
    /// As `approvals` shows it
    pub id: SignOffId,
    /// Your reasons, or your answer to a question
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    pub comment: String,
    /// A new amount for the budget that was reached, or else for the goal's
    #[arg(long, value_name = "DOLLARS", value_parser = dollars)]
    pub budget: Option<Money>,
}

#[derive(Args)]
pub struct Direct {
    pub text: String,
    #[arg(long, conflicts_with_all = ["company", "project"])]
    pub goal: Option<GoalId>,
    /// Needed only where several projects have unfinished goals
    #[arg(long, value_name = "NAME")]
    pub project: Option<String>,
    /// Needed only where several companies have
    #[arg(long, value_name = "NAME")]
    pub company: Option<String>,
}

#[derive(Args)]
pub struct Budget {
    /// Dollars, or "none" to lift the budget
    #[arg(value_parser = limit)]
    pub amount: Limit,
    #[arg(long, required_unless_present = "goal")]
    pub company: Option<String>,
    #[arg(long, conflicts_with_all = ["company", "project", "employee"])]
    pub goal: Option<GoalId>,
    /// Over the project's whole life
    #[arg(long, conflicts_with = "employee")]
    pub project: Option<String>,
    /// For each month
    #[arg(long, value_name = "ID")]
    pub employee: Option<String>,
}
