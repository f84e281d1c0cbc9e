//! Parsing in a second process of Bureau's own program.
//!
//! Libraries for documents unpack streams whole and follow nesting to any depth. Running out of memory or stack
//! cannot be caught, so it has to happen where it takes no goal with it.

mod serving;

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Cause;
use crate::job::{Job, Parsed};
use crate::limits::MEMORY_BYTES;

const ARGUMENT: &str = "--serve-as-reader";
const EXIT_OVER_MEMORY: i32 = 3;

static PROGRAM_SERVES: AtomicBool = AtomicBool::new(false);

/// A program calls this before anything else. In the process that was started to read, it never returns.
/// A program that does not call it, such as a test, parses everything in its own process.
pub fn serve_as_reader_if_asked() {
    if std::env::args_os().nth(1).is_some_and(|first| first == ARGUMENT) {
        serving::serve();
    }
    PROGRAM_SERVES.store(true, Ordering::Relaxed);
}

pub(crate) fn is_possible() -> bool {
    PROGRAM_SERVES.load(Ordering::Relaxed)
}

/// It ends when it is dropped, and when Bureau dies, since its input then closes.
pub(crate) struct Process(Child);

impl Process {
    pub fn start() -> io::Result<Self> {
        // On Linux this is the running program even after an update has replaced its file.
        let program = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
        let mut command = Command::new(program);
        // Otherwise Ctrl-C in a terminal would look like the file's fault.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().map(Self)
    }

    /// The outer error means that the process has died.
    pub fn ask(&mut self, job: &Job, bytes: &[u8]) -> io::Result<Result<Parsed, Cause>> {
        let (input, output) = self.0.stdin.as_mut().zip(self.0.stdout.as_mut()).ok_or(ErrorKind::BrokenPipe)?;
        send(input, job)?;
        send_bytes(input, bytes)?;
        receive(output)
    }

    pub fn cause_of_death(&mut self) -> Cause {
        match self.0.wait().ok().and_then(|status| status.code()) {
            Some(EXIT_OVER_MEMORY) => MEMORY_BYTES.passed(),
            _ => Cause::TooComplicated,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    send_bytes(pipe, &postcard::to_stdvec(message).map_err(io::Error::other)?)
}

fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    postcard::from_bytes(&receive_bytes(pipe)?).map_err(io::Error::other)
}

fn send_bytes(pipe: &mut impl Write, bytes: &[u8]) -> io::Result<()> {
    pipe.write_all(&bytes.len().to_le_bytes())?;
    pipe.write_all(bytes)?;
    pipe.flush()
}

fn receive_bytes(pipe: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; size_of::<usize>()];
    pipe.read_exact(&mut length)?;
    let length = usize::from_le_bytes(length);
    MEMORY_BYTES.check(length).map_err(io::Error::other)?;
    let mut bytes = vec![0; length];
    pipe.read_exact(&mut bytes)?;
    Ok(bytes)
}
