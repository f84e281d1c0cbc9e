//! Runs a shell to its end, and takes down what it prints.

use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;

use bureau_words::{pick, say};
use tokio::time::{sleep, timeout};

use super::copy::WorkingCopy;
use crate::blocking::blocking;
use crate::child::{self, Ends, Started};

pub struct Ended {
    pub status: ExitStatus,
    pub output: String,
}

/// Dropping the future kills the shell and all that it started.
pub async fn run(shell: Option<Command>, copy: &Arc<WorkingCopy>, most_bytes: usize) -> Result<Ended, String> {
    let not_started = || say!("The command could not be started.", "命令无法启动。");
    let Started { mut process, output: stdout, complaints: stderr } =
        child::start(shell.ok_or_else(not_started)?, Stdio::null()).map_err(|_| not_started())?;
    let (mut printed, mut complaints) = (Ends::new(most_bytes * 3 / 4), Ends::new(most_bytes / 4));
    let status = {
        let mut listening = std::pin::pin!(async { tokio::join!(printed.listen(stdout), complaints.listen(stderr)) });
        let mut watching = std::pin::pin!(until_overgrown(copy));
        let mut is_silent = false;
        let status = loop {
            if let Some(status) = process.child().try_wait().map_err(|_| not_started())? {
                break status;
            }
            tokio::select! {
                _ = &mut listening, if !is_silent => is_silent = true,
                () = &mut watching => return Err(pick("The command was stopped because it was filling the disk.", "命令快要把磁盘写满，已被终止。").into()),
                () = sleep(Duration::from_millis(10)) => {}
            }
        };
        // What it left running in the background ends here, which closes the pipes.
        drop(process);
        if !is_silent {
            let _ = timeout(Duration::from_secs(2), listening).await;
        }
        status
    };
    Ok(Ended { status, output: [printed.text(), complaints.text()].join("\n").trim_matches('\n').into() })
}

async fn until_overgrown(copy: &Arc<WorkingCopy>) {
    loop {
        sleep(Duration::from_secs(1)).await;
        let copy = copy.clone();
        if blocking(move |_| Ok(copy.is_overgrown())).await == Ok(true) {
            return;
        }
    }
}
