//! The process that reads. It keeps to its limits by ending itself.

use std::convert::Infallible;
use std::process::exit;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{EXIT_OVER_MEMORY, receive, receive_bytes, send};
use crate::job::Job;
use crate::limits::{LONGEST_READ, MEMORY_BYTES};

const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

pub(super) fn serve() -> ! {
    let (sender, jobs) = mpsc::channel::<(Job, Vec<u8>)>();
    // It listens during a job too, so that Bureau's death is noticed at once.
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let (Ok(job), Ok(bytes)) = (receive(&mut input), receive_bytes(&mut input)) {
            let _ = sender.send((job, bytes));
        }
        exit(0)
    });
    for (job, bytes) in jobs {
        let (_under_way, finished) = mpsc::channel();
        thread::spawn(move || watch(&finished));
        job.language.speak_to_the_boss();
        if send(&mut io::stdout().lock(), &job.perform(&bytes)).is_err() {
            break;
        }
    }
    exit(1)
}

/// Looking is the one way to bound memory that Linux, macOS and Windows share.
fn watch(finished: &Receiver<Infallible>) {
    let (began, mut system) = (Instant::now(), None);
    while finished.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
        let in_use = system.get_or_insert_with(System::new).as_mut().map_or(0, memory_in_use);
        if MEMORY_BYTES.check(in_use).is_err() {
            exit(EXIT_OVER_MEMORY);
        }
        if began.elapsed() > LONGEST_READ {
            exit(1);
        }
    }
}

fn memory_in_use(system: &mut System) -> u64 {
    let this = sysinfo::Pid::from_u32(std::process::id());
    let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[this]), false, only_memory);
    system.process(this).map_or(0, Process::memory)
}
