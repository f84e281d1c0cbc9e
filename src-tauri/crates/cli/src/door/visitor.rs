//! The command's side.

use std::io;
use std::path::Path;
use std::pin::pin;
use std::time::Duration;

use bureau_office::{Error, Result};
use bureau_words::pick;
use tokio::io::BufReader;
use tokio::time::timeout;

use super::socket::{self, Connected};
use super::{Knock, Told, receive, send};
use crate::caller::Surroundings;
use crate::terminal::{self, Shown};
use crate::{Exit, output};

const LONGEST_SILENT_WAIT: Duration = Duration::from_secs(5);

pub enum Visit {
    Ended(Exit),
    /// The owner is there for one command, and takes only orders.
    TurnedAway,
    /// Nothing was done.
    NobodyIn,
}

/// Has the folder's owner run this process's subcommand.
pub async fn visit(data: &Path, is_order: bool) -> Result<Visit> {
    let knock = Knock { arguments: std::env::args_os().collect(), surroundings: Surroundings::here(), is_order };
    let mut knocking = pin!(async {
        let mut stream = BufReader::new(socket::connect(data).await?);
        send(&mut stream, &knock).await?;
        io::Result::Ok((receive(&mut stream).await?, stream))
    });
    let answer = match timeout(LONGEST_SILENT_WAIT, &mut knocking).await {
        Ok(answer) => answer,
        Err(_) => {
            output::warn(pick(
                "The Bureau that is running does not answer, and may be suspended. Waiting for it; Ctrl-C gives up.",
                "运行中的 Bureau 没有回应，可能已被挂起。正在等待；按 Ctrl-C 放弃。",
            ));
            knocking.await
        }
    };
    let stream = match answer {
        Ok((Told::Welcome, stream)) => stream,
        Ok(_) => return Ok(Visit::TurnedAway),
        Err(_) => return Ok(Visit::NobodyIn),
    };
    let exit = tokio::select! {
        exit = follow(stream) => exit,
        Ok(()) = tokio::signal::ctrl_c() => Ok(Exit::Interrupted),
    };
    terminal::show(Shown::Still);
    if matches!(exit, Ok(Exit::Interrupted)) {
        output::warn(pick(
            "\nInterrupted. The work goes on in the Bureau that is running; `bureau stop GOAL` ends one goal.",
            "\n已中断。工作仍在运行中的 Bureau 里继续；`bureau stop 目标编号` 可以结束一个目标。",
        ));
    }
    exit.map(Visit::Ended).map_err(|_| {
        Error::storage(pick(
            "The other Bureau closed before this was finished. `bureau log` shows what was done, and `bureau resume` \
             carries on.",
            "另一个 Bureau 在完成之前关闭了。`bureau log` 可以查看已做的事，`bureau resume` 可以继续。",
        ))
    })
}

async fn follow(mut stream: BufReader<Connected>) -> io::Result<Exit> {
    loop {
        match receive(&mut stream).await? {
            Told::Show(shown) => terminal::show(shown),
            Told::Ask(prompt) => send(&mut stream, &terminal::ask(&prompt).await).await?,
            Told::Exit(exit) => return Ok(exit),
            Told::Welcome | Told::TurnedAway => return Err(io::ErrorKind::InvalidData.into()),
        }
    }
}
