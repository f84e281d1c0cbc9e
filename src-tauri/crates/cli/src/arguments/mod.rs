//! What can be typed. The comments on these types are the text of `--help`.

mod look;
mod run;
mod steer;
mod values;

use std::path::PathBuf;

use clap::{Parser, Subcommand};

pub use self::look::Look;
pub use self::run::{Goals, Model, Session};
pub use self::steer::{Budget, Direct, Reply, Steer};
pub use self::values::{SignOffId, dollars, path};
use crate::overnight::Overnight;
use crate::routines::Routine;
use crate::setting_up::SetUp;

/// Draw a company of AI employees, give it a goal, sign off, get the document.
///
/// Exit status: 0 all delivered; 1 a goal failed or was stopped; 2 bad input; 3 waiting for you, or paused.
#[derive(Parser)]
#[command(name = "bureau", version)]
pub struct Arguments {
    /// The folder that holds the records and the projects [default: the desktop app's]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "there is one for each process")]
pub enum Command {
    #[command(flatten)]
    Act(Act),
    /// Run routines, overnight work and chat with no window, until a signal ends it
    Serve(Model),
    #[command(flatten)]
    Look(Look),
    #[command(flatten)]
    Keep(crate::keeping::Keep),
}

/// These run in the process that owns the data folder.
#[derive(Subcommand)]
pub enum Act {
    /// Give a company one or more goals
    Run {
        #[command(flatten)]
        goals: Goals,
        #[command(flatten)]
        session: Session,
    },
    /// Carry on every unfinished goal
    Resume(Session),
    /// Save a company from anything that `check` reads, over the company of the same name if there is one
    Import {
        #[arg(value_parser = path)]
        path: PathBuf,
    },
    /// Add, change and run goals that come back on a schedule
    #[command(subcommand)]
    Routine(Routine),
    /// Queue goals for the night, under one budget and one deadline
    #[command(subcommand)]
    Overnight(Overnight),
    /// Set up Telegram, Feishu or Lark, to run the company from your phone
    Phone {
        #[command(subcommand)]
        phone: Option<crate::phone::Phone>,
    },
    /// Delete a goal or a project for good, with its text; files in your own folders stay
    Delete(crate::keeping::Delete),
    #[command(flatten)]
    Steer(Steer),
    #[command(flatten)]
    SetUp(SetUp),
}
