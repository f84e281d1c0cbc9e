//! Letting answers gather while more are on their way, since a commit costs about the same for one step as for twenty.

use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A step after a quiet spell is saved at once. Only one that closely follows a commit waits, and no longer than this.
const BETWEEN_COMMITS: Duration = Duration::from_millis(8);

#[derive(Default)]
pub(crate) struct Gathering {
    last_commit: Option<Instant>,
    outcomes: Arc<Outcomes>,
}

#[derive(Default)]
struct Outcomes {
    awaited: Mutex<usize>,
    all_in: Condvar,
}

/// An outcome that is still to come, until this is dropped.
pub(crate) struct Awaited(Arc<Outcomes>);

impl Gathering {
    pub fn expect_one(&self) -> Awaited {
        *self.outcomes.awaited.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        Awaited(self.outcomes.clone())
    }

    pub fn note_commit(&mut self) {
        self.last_commit = Some(Instant::now());
    }

    /// Until the next commit is due, or there is nothing left to wait for.
    pub fn wait(&self) {
        let left = self.last_commit.map_or(Duration::ZERO, |at| BETWEEN_COMMITS.saturating_sub(at.elapsed()));
        let awaited = self.outcomes.awaited.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.outcomes.all_in.wait_timeout_while(awaited, left, |awaited| *awaited > 0));
    }
}

impl Drop for Awaited {
    fn drop(&mut self) {
        let mut awaited = self.0.awaited.lock().unwrap_or_else(PoisonError::into_inner);
        *awaited -= 1;
        if *awaited == 0 {
            self.0.all_in.notify_one();
        }
    }
}
