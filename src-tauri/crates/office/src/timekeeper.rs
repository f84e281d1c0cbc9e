//! The office's one timer, which runs only while there is a routine or an overnight goal to wait for.

use std::sync::OnceLock;
use std::time::Duration;

use bureau_engine::{Changes, Goal, Time};
use tokio::sync::{Mutex, MutexGuard, Notify};
use tokio::task::AbortHandle;

use crate::clerk::Clerk;
use crate::{Office, Result, Topic};

/// Timers stand still while the computer sleeps, and know nothing of a new time zone or a corrected clock.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(crate) struct Timekeeper {
    news: Notify,
    /// Deciding that something is due and starting it are several steps, and nothing may come between them.
    deciding: Mutex<()>,
    running: OnceLock<AbortHandle>,
}

/// The right to change routines or the night. The timekeeper looks again when it is given up.
pub(crate) struct Turn<'a> {
    timekeeper: &'a Timekeeper,
    _deciding: MutexGuard<'a, ()>,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.timekeeper.news.notify_one();
    }
}

impl Timekeeper {
    pub async fn turn(&self) -> Turn<'_> {
        Turn { _deciding: self.deciding.lock().await, timekeeper: self }
    }

    /// A goal that comes to rest may be what a routine or the night's queue was waiting for.
    pub fn hear_of(&self, changes: &Changes) {
        if !changes.sign_offs.is_empty() || changes.goals.iter().any(Goal::is_at_rest) {
            self.news.notify_one();
        }
    }

    pub fn is_running(&self) -> bool {
        self.running.get().is_some()
    }

    pub fn stop(&self) {
        self.running.get().into_iter().for_each(AbortHandle::abort);
    }
}

impl Office {
    /// From now until the office closes, routines and the overnight queue run by themselves.
    pub fn keep_time(&self) {
        let office = self.clone();
        self.0.timekeeper.running.get_or_init(|| self.0.runtime.spawn(office.watch_the_clock()).abort_handle());
    }

    async fn watch_the_clock(self) {
        let mut has_news = false;
        loop {
            let wait = match self.do_what_is_due(has_news).await {
                Ok(next) => next.map(|next| self.wait_until(next)),
                Err(error) => {
                    tracing::error!(%error, "routines and overnight work are held");
                    Some(LONGEST_WAIT)
                }
            };
            let timer = wait.map_or_else(|| Box::pin(std::future::pending()) as _, |wait| self.machine.wait(wait));
            has_news = tokio::select! {
                biased;
                () = self.0.timekeeper.news.notified() => true,
                () = timer => false,
            };
        }
    }

    fn wait_until(&self, time: Time) -> Duration {
        Duration::from_millis((time.0 - self.clock().now.0).max(0).unsigned_abs()).min(LONGEST_WAIT)
    }

    /// Gives the next time at which something is.
    async fn do_what_is_due(&self, has_news: bool) -> Result<Option<Time>> {
        let _deciding = self.0.timekeeper.deciding.lock().await;
        let night = self.with_clerk(|clerk| clerk.mind_the_night(false)).await?;
        let routine = self.start_due_routines().await?;
        if has_news {
            self.0.feed.stale(Topic::Routines);
        }
        Ok(night.into_iter().chain(routine).min())
    }
}

impl Clerk {
    pub fn stay_awake_while_there_is_work(&mut self) {
        // A coding agent's call goes on while it waits for the boss, and is no work.
        let is_working = |goal: &Goal| goal.calls_in_flight + goal.tools_in_use > goal.calls_held;
        let has_work = self.night_has_work || (!self.running.is_empty() && self.engine.goals().any(is_working));
        if !has_work {
            self.awake.take().iter().for_each(AbortHandle::abort);
        } else if self.awake.is_none() {
            self.awake = Some(self.runtime.spawn(self.machine.stay_awake()).abort_handle());
        }
    }
}
