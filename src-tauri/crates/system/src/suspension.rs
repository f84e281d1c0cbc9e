//! Time limits that leave out the time in which Bureau itself stood still.

use std::pin::pin;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

/// A timer that rings later than this was suspended along with Bureau.
pub const LATEST_RING: Duration = Duration::from_secs(2);

/// Nothing if the time runs out. If it ran out during a suspension, the work gets all of it again.
pub async fn within<T>(seconds: u32, work: impl Future<Output = T>) -> Option<T> {
    let mut work = pin!(work);
    loop {
        let deadline = Instant::now() + Duration::from_secs(seconds.into());
        match timeout_at(deadline, &mut work).await {
            Err(_) if deadline.elapsed() > LATEST_RING => {}
            outcome => return outcome.ok(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn time_runs_out_for_slow_work_and_not_for_work_that_was_suspended() {
        assert_eq!(within(0, std::future::pending::<()>()).await, None);
        let suspended = async {
            // The test's runtime has this one thread, so its timers stand still too.
            std::thread::sleep(LATEST_RING + Duration::from_millis(1100));
            tokio::time::sleep(Duration::from_millis(50)).await;
        };
        assert_eq!(within(1, suspended).await, Some(()));
    }
}
