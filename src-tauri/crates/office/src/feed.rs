//! The one feed of changes that screens and the command follow.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::{Change, Topic};

const BATCH: Duration = Duration::from_millis(60);

#[derive(Default)]
pub(crate) struct Publisher(Mutex<Audience>);

#[derive(Default)]
struct Audience {
    feeds: Vec<UnboundedSender<Change>>,
    trouble: Option<String>,
}

impl Publisher {
    pub fn subscribe(&self) -> Feed {
        let (sender, changes) = unbounded_channel();
        self.0.lock().unwrap_or_else(PoisonError::into_inner).feeds.push(sender);
        Feed { changes, last_batch: 0 }
    }

    pub fn publish(&self, change: Change) {
        let mut audience = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let change = Change { trouble: audience.trouble.clone(), ..change };
        // The last feed, which is usually the only one, is sent the change itself and not a copy.
        let mut copies = std::iter::repeat_n(change, audience.feeds.len());
        audience.feeds.retain(|feed| copies.next().is_some_and(|change| feed.send(change).is_ok()));
    }

    pub fn stale(&self, topic: Topic) {
        self.publish(Change { stale: vec![topic], ..Change::default() });
    }

    /// Every change carries this until it is set again.
    pub fn set_trouble(&self, trouble: Option<String>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).trouble = trouble;
    }
}

pub struct Feed {
    changes: UnboundedReceiver<Change>,
    last_batch: u32,
}

impl Feed {
    /// Waits for a change, and gives it with any that are already behind it.
    pub async fn next(&mut self) -> Option<Change> {
        let first = self.changes.recv().await?;
        Some(self.with_waiting(first))
    }

    /// Whatever has changed, without waiting. A command's own changes are here by the time that it returns.
    pub fn now(&mut self) -> Option<Change> {
        let first = self.changes.try_recv().ok()?;
        Some(self.with_waiting(first))
    }

    /// At a pace that a screen can follow. While nothing changes, no timer runs.
    pub async fn next_batch(&mut self) -> Option<Change> {
        let first = self.changes.recv().await?;
        tokio::time::sleep(BATCH).await;
        Some(self.with_waiting(first))
    }

    fn with_waiting(&mut self, mut batch: Change) -> Change {
        while let Ok(later) = self.changes.try_recv() {
            batch.goals.extend(later.goals);
            batch.tasks.extend(later.tasks);
            batch.sign_offs.extend(later.sign_offs);
            batch.questions.extend(later.questions);
            batch.log.extend(later.log);
            for piece in later.streamed {
                match batch.streamed.iter_mut().find(|so_far| (so_far.goal, so_far.call) == (piece.goal, piece.call)) {
                    Some(so_far) => so_far.text.push_str(&piece.text),
                    None => batch.streamed.push(piece),
                }
            }
            batch.stale.extend(later.stale);
            batch.trouble = later.trouble;
        }
        keep_latest(&mut batch.goals, |goal| (goal.id, 0));
        keep_latest(&mut batch.tasks, |task| (task.goal, task.id));
        keep_latest(&mut batch.sign_offs, |sign_off| (sign_off.goal, sign_off.id));
        keep_latest(&mut batch.questions, |question| (question.goal, question.id));
        batch.stale.sort_unstable();
        batch.stale.dedup();
        self.last_batch += 1;
        Change { seq: self.last_batch, ..batch }
    }
}

fn keep_latest<T>(rows: &mut Vec<T>, key: impl Fn(&T) -> (u32, u32)) {
    rows.reverse();
    rows.sort_by_key(&key);
    rows.dedup_by_key(|row| key(row));
}
