//! A shell script that runs when Bureau is done with something, however Bureau ends.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A shell that reads a pipe which only Bureau holds, and runs the script when it closes. Dropping this closes it, and
/// so does the kernel, even after `kill -9`.
pub struct Epilogue(Child);

impl Epilogue {
    pub fn prepare(script: &str) -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("trap '' HUP INT TERM; read -r line; {script}")]);
        shell.env_clear().envs(crate::inherit(&["PATH"])).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Self)
    }

    /// The process group that the shell leads.
    pub(crate) fn group(&self) -> i32 {
        self.0.id().cast_signed()
    }
}

impl Drop for Epilogue {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ = self.0.wait();
    }
}
