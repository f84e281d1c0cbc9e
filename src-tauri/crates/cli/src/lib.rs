//! `bureau`: the company from a terminal. Arguments in, office commands out.
//!
//! A subcommand that changes anything runs in the process that owns the data folder: this one if it can take the
//! folder, and otherwise the app or `bureau serve`, which is reached through its [`Door`].

mod acting;
mod arguments;
mod asking;
mod caller;
mod companies;
mod door;
mod keeping;
mod learning;
mod local_model;
mod looking;
mod outcome;
mod output;
mod overnight;
mod phone;
mod progress;
mod routines;
mod running;
mod serving;
mod setting_up;
mod steering;
mod terminal;

use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use bureau_office::{ErrorKind, Result};
use clap::Parser;
pub use door::Door;
use serde::{Deserialize, Serialize};
use tokio::runtime::Builder;

/// The exit statuses, from the best to the worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Exit {
    Done,
    Waiting,
    Failed,
    BadInput,
    Interrupted,
}

pub fn main() -> ExitCode {
    bureau_office::serve_as_reader_if_asked();
    let Arguments { data, command } = Arguments::try_parse().unwrap_or_else(|_| {
        // What is wrong with them is said in the boss's language, though the data folder is not known yet.
        bureau_office::take_up_language(&bureau_office::default_data_folder());
        Arguments::parse()
    });
    let data = data.unwrap_or_else(bureau_office::default_data_folder);
    bureau_office::take_up_language(&data);
    ExitCode::from(match exit_of(start(&data, command)) {
        Exit::Done => 0,
        Exit::Failed => 1,
        Exit::BadInput => 2,
        Exit::Waiting => 3,
        Exit::Interrupted => 130,
    })
}

fn start(data: &Path, command: Command) -> Result<Exit> {
    let runtime = |mut builder: Builder| builder.enable_all().build().map_err(bureau_office::Error::storage);
    match command {
        Command::Look(look) => looking::look(data, look).map(|()| Exit::Done),
        Command::Keep(keep) => keeping::keep(data, keep).map(|()| Exit::Done),
        Command::Serve(model) => runtime(Builder::new_multi_thread())?.block_on(serving::serve(data, model)),
        Command::Act(act) => runtime(Builder::new_current_thread())?.block_on(acting::act(data, act)),
    }
}

fn exit_of(outcome: Result<Exit>) -> Exit {
    outcome.unwrap_or_else(|error| {
        output::warn(&error.message);
        if error.kind == ErrorKind::Storage { Exit::Failed } else { Exit::BadInput }
    })
}
