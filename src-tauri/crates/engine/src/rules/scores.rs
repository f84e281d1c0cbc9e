//! Each employee's scorecard for a goal.

use std::collections::BTreeMap;

use crate::case::Case;
use crate::{Job, Scorecard, Task, TaskState};

impl Case<'_> {
    pub(super) fn keep_scores(&mut self) {
        let mut cards: BTreeMap<&str, (Scorecard, i64)> = BTreeMap::new();
        for task in self.tasks() {
            let (card, milliseconds) = cards.entry(&task.employee).or_default();
            if let Some(first_time) = task.first_time().filter(|_| matches!(task.job, Job::Work | Job::Review)) {
                card.tasks += 1;
                card.first_time += u32::from(first_time);
                card.failed += u32::from(task.state == TaskState::Failed);
            }
            card.reworks += task.times_sent_back;
            card.calls += task.calls;
            card.spent += task.spent;
            *milliseconds += task.milliseconds_at_work(self.limits().call_seconds);
        }
        let card = |(employee, (card, milliseconds)): (&str, (Scorecard, i64))| Scorecard {
            employee: employee.to_owned(),
            seconds: (milliseconds / 1000) as u32,
            ..card
        };
        let cards = cards.into_iter().map(card).collect();
        self.shared.changes.scores.push((self.goal().id, cards));
    }
}

impl Task {
    /// Whether it was accepted without ever being sent back. Nothing, if it has not been judged.
    pub(super) fn first_time(&self) -> Option<bool> {
        matches!(self.state, TaskState::Done | TaskState::Failed)
            .then_some(self.state == TaskState::Done && self.times_sent_back == 0)
    }

    /// A spell that seems longer than any call may be was slept through, or the clock jumped.
    fn milliseconds_at_work(&self, longest_seconds: u32) -> i64 {
        let at_work =
            self.history.windows(2).filter(|pair| matches!(pair[0].state, TaskState::Thinking | TaskState::UsingTool));
        at_work.map(|pair| (pair[1].since.0 - pair[0].since.0).clamp(0, i64::from(longest_seconds) * 1000)).sum()
    }
}
