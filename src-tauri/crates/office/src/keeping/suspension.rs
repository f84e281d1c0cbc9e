//! Not blaming a model or a task for the time in which the computer slept.

use bureau_engine::Time;
use bureau_system::suspension::LATEST_RING;
use tokio::time::Instant;

/// Notices sleep by the wall clock, which runs on while timers stand still.
#[derive(Default)]
pub(crate) struct SleepWatch(Option<(Time, Instant)>);

impl SleepWatch {
    /// Since it was last asked.
    pub fn has_slept(&mut self, now: Time) -> bool {
        let passed_unseen = |(then, at): (Time, Instant)| i128::from(now.0 - then.0) - at.elapsed().as_millis() as i128;
        self.0.replace((now, Instant::now())).is_some_and(|last| passed_unseen(last) > LATEST_RING.as_millis() as i128)
    }
}
