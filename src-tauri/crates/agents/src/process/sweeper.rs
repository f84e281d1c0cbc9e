//! Ends what a coding agent started outside its process group.
//!
//! Coding agents give each command a group of its own, which the tether does not reach. So every descendant inherits
//! a mark in its environment, and a shell kills whatever bears the mark once a pipe that only Bureau holds has closed.

use std::io;
use std::process::Command;

use bureau_system::Epilogue;

const MARK_NAME: &str = "STARTED_BY_BUREAU";

const LIST_MARKED: &str = if cfg!(target_os = "linux") {
    r#"grep -lsF "$mark" /proc/[0-9]*/environ | cut -d/ -f3"#
} else {
    r#"ps -xEww -o pid= -o command= | while read -r id rest; do case $rest in *"$mark"*) echo "$id";; esac; done"#
};

/// Dropping what this returns sweeps, and so does Bureau's death.
pub fn watch(command: &mut Command) -> io::Result<Epilogue> {
    let mark = uuid::Uuid::new_v4().to_string();
    command.env(MARK_NAME, &mark);
    // Several rounds, since a process may start another while it is being listed.
    // The mark is put together in the script, so that the shell does not find it in its own command line.
    Epilogue::prepare(&format!(
        r#"run={mark}; mark="{MARK_NAME}=$run"; marked() {{ {LIST_MARKED}; }}
        for round in 1 2 3 4 5; do ids=$(marked); [ -n "$ids" ] || break; kill -s KILL $ids; done"#
    ))
}
