//! A running coding agent, none of which outlives Bureau.

mod environment;
#[cfg(unix)]
mod sweeper;

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use bureau_system::Tethered;
use bureau_tools::child::{self, Started};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};

use crate::{Program, find};

/// Dropping it kills the program and all that it started.
pub struct Process {
    tethered: Tethered,
    #[cfg(unix)]
    _sweeper: bureau_system::Epilogue,
}

pub struct Pipes {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub complaints: ChildStderr,
}

impl Process {
    pub fn start(program: &Program, folder: &Path) -> io::Result<(Self, Pipes)> {
        let file = find::locate(&program.command, &find::search_path(None)).ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(&file);
        command.args(&program.args).current_dir(folder).env_clear().envs(environment::inherited());
        // A program from npm needs the Node that it was installed beside.
        command.env("PATH", find::search_path(file.parent()));
        #[cfg(unix)]
        let _sweeper = sweeper::watch(&mut command)?;
        let (input, Started { process: tethered, output, complaints }) = child::start_with_input(command)?;
        let process = Self {
            tethered,
            #[cfg(unix)]
            _sweeper,
        };
        Ok((process, Pipes { input, output, complaints }))
    }

    /// The pipes do not tell: something that the program started may hold them open.
    pub async fn exited(&mut self) {
        #[cfg(unix)]
        if let Ok(mut exits) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::child()) {
            while self.tethered.is_alive() && exits.recv().await.is_some() {}
        }
        while self.tethered.is_alive() {
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }
}
