use bureau_engine::{GoalId, Job, Task, TaskId, TaskState};
use rusqlite::Params;

use super::passages::Cuts;
use crate::json::{Json, json};
use crate::{Records, Result, Store};

/// How far a goal's tasks have come. Reviews and other side jobs are not among the `parts`.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize, specta::Type)]
pub struct Progress {
    pub done: u32,
    pub parts: u32,
    /// The ids of the employees who are at it now.
    pub at_work: Vec<String>,
}

impl Records {
    pub fn tasks(&self, goal: GoalId) -> Result<Vec<Task>> {
        self.whole_tasks("SELECT body, cuts FROM tasks WHERE goal = ? ORDER BY id", [goal])
    }

    pub fn task(&self, goal: GoalId, id: TaskId) -> Result<Option<Task>> {
        Ok(self.whole_tasks("SELECT body, cuts FROM tasks WHERE goal = ? AND id = ?", [goal, id])?.pop())
    }

    fn whole_tasks(&self, sql: &str, values: impl Params) -> Result<Vec<Task>> {
        let whole = |(mut task, cuts): (Task, Cuts)| {
            task.report.iter_mut().try_for_each(|report| self.put_passages_back(&mut report.result, &cuts))?;
            Ok(task)
        };
        self.rows(sql, values, |row| Ok((json(row, 0)?, json(row, 1)?)))?.into_iter().map(whole).collect()
    }

    pub fn progress(&self, goal: GoalId) -> Result<Progress> {
        let mut progress = Progress::default();
        let sql = "SELECT standing FROM tasks WHERE goal = ? ORDER BY id";
        for (employee, job, state) in self.bodies::<(String, Job, TaskState)>(sql, [goal])? {
            if job == Job::Work && state != TaskState::Dropped {
                progress.parts += 1;
                progress.done += u32::from(state == TaskState::Done);
            }
            if matches!(state, TaskState::Thinking | TaskState::UsingTool) && !progress.at_work.contains(&employee) {
                progress.at_work.push(employee);
            }
        }
        Ok(progress)
    }
}

impl Store {
    pub(super) fn write_task(&self, task: &Task) -> Result<()> {
        let (mut body, mut cuts) = (task.clone(), Cuts::new());
        if let Some(report) = &mut body.report {
            (report.result, cuts) = self.cut_passages(task.goal, &report.result)?;
        }
        let sql = "INSERT INTO tasks VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT DO UPDATE SET standing = ?3, body = ?4, cuts = ?5";
        self.run(sql, (task.goal, task.id, Json((&task.employee, task.job, task.state)), Json(body), Json(cuts)))
    }
}
