//! Starting a routine's runs: each slot once, and never two runs at a time.

use std::fs;
use std::path::Path;

use bureau_engine::{GoalId, Time};
use bureau_store::{Records, RoutineId, RoutineRun};
use bureau_words::say;
use jiff::{ToSpan, Zoned};

use super::Routine;
use super::schedule::Slot;
use crate::clerk::Clerk;
use crate::machine::time_of;
use crate::{Error, Given, Office, Result};

/// A run stands for the slots that were slept through before it, should the clock go back to them. It does so for
/// longer than any two time zones differ, and no longer, so that a run under a wrong date silences nothing for good.
const DAYS_A_RUN_STANDS_FOR: i32 = 2;

impl Routine {
    /// The latest slot if it has not had its run, which is how any number of missed ones are caught up once.
    /// Otherwise the next to come.
    pub(super) fn next_slot(&self, id: RoutineId, records: &Records, now: &Zoned) -> Result<Option<Slot>> {
        if self.paused {
            return Ok(None);
        }
        let schedule = &self.terms.schedule;
        for slot in schedule.latest(now).into_iter().chain(schedule.coming(now)) {
            let (first, last) = (slot.on_the_wall, slot.on_the_wall.saturating_add(DAYS_A_RUN_STANDS_FOR.days()));
            if time_of(&slot.moment) > self.armed_at
                && !records.has_run_between(id, &first.to_string(), &last.to_string())?
            {
                return Ok(Some(slot));
            }
        }
        Ok(None)
    }

    fn files(&self) -> Result<Vec<Given>> {
        let gone = |folder: &str| {
            Error::bad_input(say!(
                "The folder {folder} cannot be reached. If it is on a drive, plug that in; or choose another folder.",
                "找不到文件夹 {folder}。如果它在外接硬盘上，请先接上；也可以另选一个文件夹。"
            ))
        };
        if let Some(to) = self.folders.to.as_ref().filter(|to| !Path::new(to).is_dir()) {
            return Err(gone(to));
        }
        let Some(from) = &self.folders.from else { return Ok(Vec::new()) };
        let mut names = fs::read_dir(from).map_err(|_| gone(from))?.flatten().map(|entry| entry.file_name());
        if names.all(|name| name.as_encoded_bytes().starts_with(b".")) {
            return Err(Error::bad_input(say!(
                "The folder {from} is empty, so there was nothing to work on.",
                "文件夹 {from} 是空的，没有可处理的文件。"
            )));
        }
        Ok(vec![Given { path: from.into(), private: self.terms.files_stay_here }])
    }
}

impl Office {
    /// Starts whatever is due, and says when the next run is.
    pub(crate) async fn start_due_routines(&self) -> Result<Option<Time>> {
        let mut coming = Vec::new();
        for (id, routine) in self.read(|records| Ok(records.routines::<Routine>(None)?))? {
            let now = self.now();
            if routine.armed_at > time_of(&now.saturating_add(DAYS_A_RUN_STANDS_FOR.days())) {
                self.arm_afresh(id).await?;
            }
            let next = || self.read(|records| routine.next_slot(id, records, &now));
            let is_due = next()?.is_some_and(|slot| slot.moment <= now);
            if is_due && self.read(|records| Ok(records.run_under_way(id)?))?.is_none() {
                let _is_on_record = self.start_run(id, &routine).await;
                self.0.feed.stale(crate::Topic::Routines);
            }
            if !routine.paused {
                // Also for one that is held up, or that the clock has gone back on: the timer must go on.
                let first = routine.terms.schedule.coming(&now).next();
                coming.extend(first.map(|slot| time_of(&slot.moment)));
            }
        }
        Ok(coming.into_iter().min())
    }

    /// The date was wrong when it was set up, or is wrong now. Either way it runs at its next time, and not before.
    async fn arm_afresh(&self, id: RoutineId) -> Result<()> {
        self.with_clerk(move |clerk| {
            let routine = Routine { armed_at: clerk.clock().now, ..Routine::read(&clerk.store, id)? };
            Ok(clerk.store.save_routine(Some(id), routine.terms.company, &routine).map(drop)?)
        })
        .await
    }

    /// It counts as the run that is due, if one is.
    pub async fn run_routine(&self, id: RoutineId) -> Result<GoalId> {
        let _turn = self.0.timekeeper.turn().await;
        let (routine, under_way) =
            self.read(|records| Ok((Routine::read(records, id)?, records.run_under_way(id)?)))?;
        if let Some(goal) = under_way {
            return Err(Error::bad_input(say!(
                "The last run, goal {goal}, has not ended. Finish it or stop it first.",
                "上一次运行（目标 {goal}）还没有结束。请先完成或停止它。"
            )));
        }
        self.start_run(id, &routine).await
    }

    /// The run is saved with the goal's first step, so a crash leaves both or neither.
    async fn start_run(&self, id: RoutineId, routine: &Routine) -> Result<GoalId> {
        let now = self.now();
        let due = self.read(|records| routine.next_slot(id, records, &now))?.filter(|slot| slot.moment <= now);
        let (slot, at) = (due.map(|slot| slot.on_the_wall.to_string()), time_of(&now));
        let record = move |clerk: &mut Clerk, goal, problem| {
            let (run, slot) = (RoutineRun { at, goal, problem }, slot.clone());
            clerk.riders.push(Box::new(move |store| store.add_run(id, slot.as_deref(), &run)));
            Ok(())
        };
        let record_goal = record.clone();
        let started = async {
            self.start_goal_and(routine.goal(), routine.files()?, move |clerk, goal| {
                record_goal(clerk, Some(goal), None)
            })
            .await
        };
        let started = started.await;
        if let Err(error) = &started {
            let problem = error.message.clone();
            // A first step that could not be saved at once is held, with its run, and may be in by now.
            self.with_clerk(move |clerk| match clerk.store.run_under_way(id)? {
                Some(_) => Ok(()),
                None => record(clerk, None, Some(problem)),
            })
            .await?;
        }
        started
    }
}
