//! A child that dies with Bureau, however Bureau dies, and takes its own children with it.

use std::io;
use std::process::{Child, Command};

/// Dropping it stops the child and everything that the child started.
pub struct Tethered {
    child: Child,
    _tether: Tether,
}

impl Tethered {
    /// For its pipes and its exit status.
    pub fn child(&mut self) -> &mut Child {
        &mut self.child
    }

    pub fn is_alive(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }
}

impl Drop for Tethered {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// It leads the child's process group, and kills that group.
///
/// `PR_SET_PDEATHSIG` would not do: it is Linux's alone, fires when the spawning thread ends, and misses grandchildren.
#[cfg(unix)]
type Tether = crate::Epilogue;

#[cfg(unix)]
impl Tethered {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        // The tether comes first, so that the child is never unwatched.
        let tether = Tether::prepare("kill -s KILL 0")?;
        Ok(Self { child: command.process_group(tether.group()).spawn()?, _tether: tether })
    }
}

/// A job, whose processes Windows kills when its last handle closes.
#[cfg(windows)]
type Tether = win32job::Job;

#[cfg(windows)]
impl Tethered {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        use std::os::windows::io::AsRawHandle;

        let job = Tether::create_with_limit_info(win32job::ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let tethered = Self { child: command.spawn()?, _tether: job };
        tethered._tether.assign_process(tethered.child.as_raw_handle() as isize)?;
        Ok(tethered)
    }
}
