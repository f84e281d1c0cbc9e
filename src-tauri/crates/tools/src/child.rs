//! Starting another program, and listening to it.

use std::collections::VecDeque;
use std::io::{self, ErrorKind::BrokenPipe};
use std::process::{Command, Stdio};

use bureau_system::Tethered;
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};

pub struct Started {
    pub process: Tethered,
    pub output: ChildStdout,
    pub complaints: ChildStderr,
}

pub fn start(mut command: Command, input: Stdio) -> io::Result<Started> {
    #[cfg(windows)]
    const NO_WINDOW: u32 = 0x0800_0000;
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, NO_WINDOW);
    command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = Tethered::spawn(command)?;
    Ok(Started {
        output: ChildStdout::from_std(process.child().stdout.take().ok_or(BrokenPipe)?)?,
        complaints: ChildStderr::from_std(process.child().stderr.take().ok_or(BrokenPipe)?)?,
        process,
    })
}

/// For a program that is talked to.
pub fn start_with_input(command: Command) -> io::Result<(ChildStdin, Started)> {
    let mut started = start(command, Stdio::piped())?;
    Ok((ChildStdin::from_std(started.process.child().stdin.take().ok_or(BrokenPipe)?)?, started))
}

/// The start and the end of an output of any length: results come first, and errors last.
pub struct Ends {
    half: usize,
    start: Vec<u8>,
    end: VecDeque<u8>,
    left_out: usize,
}

impl Ends {
    pub fn new(most_bytes: usize) -> Self {
        Self { half: most_bytes / 2, start: Vec::new(), end: VecDeque::new(), left_out: 0 }
    }

    pub async fn listen(&mut self, mut pipe: impl AsyncRead + Unpin) {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer).await {
            let (first, rest) = buffer[..count].split_at(count.min(self.half - self.start.len()));
            self.start.extend(first);
            self.end.extend(rest);
            let excess = self.end.len().saturating_sub(self.half);
            self.end.drain(..excess);
            self.left_out += excess;
        }
    }

    pub fn text(mut self) -> String {
        if self.left_out > 0 {
            self.start.extend(format!("\n[Cut here: {} bytes are not shown.]\n", self.left_out).bytes());
        }
        self.start.extend(self.end);
        String::from_utf8_lossy(&self.start).trim_end().into()
    }
}
