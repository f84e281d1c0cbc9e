use bureau_calls::{Failure, Money, Reply, Request};
use bureau_engine::{Changes, GoalId, TaskId, Time};
use serde::Serialize;
use serde_json::Value;

use super::passages::Cuts;
use crate::json::{Json, json};
use crate::{Records, Result, Store};

/// Exactly what was asked and answered.
#[derive(Debug, Clone, Serialize)]
pub struct CallRecord {
    pub task: TaskId,
    pub number: u32,
    pub model: String,
    /// Who received it, if it left this computer.
    pub recipient: Option<String>,
    pub started_at: Time,
    pub request: Request,
    pub finished_at: Option<Time>,
    pub cost: Money,
    pub outcome: Option<Result<Reply, Failure>>,
}

/// Where an answer has the work itself.
fn long_text(reply: &mut Reply) -> &mut String {
    match reply.moves.first_mut().and_then(|made| made.arguments.get_mut("result")) {
        Some(Value::String(result)) => result,
        _ => &mut reply.text,
    }
}

impl Records {
    pub fn calls(&self, goal: GoalId, task: TaskId) -> Result<Vec<CallRecord>> {
        let sql = "SELECT number, model, started_at, request, finished_at, coalesce(cost, '0'),
                          coalesce(outcome, 'null'), recipient, coalesce(cuts, '[]')
                   FROM calls LEFT JOIN call_outcomes USING (goal, number)
                   WHERE goal = ? AND task = ? ORDER BY number";
        let stored = self.rows(sql, [goal, task], |row| {
            let call = CallRecord {
                task,
                number: row.get(0)?,
                model: row.get(1)?,
                started_at: Time(row.get(2)?),
                request: json(row, 3)?,
                finished_at: row.get::<_, Option<i64>>(4)?.map(Time),
                cost: json(row, 5)?,
                outcome: json(row, 6)?,
                recipient: row.get(7)?,
            };
            Ok((call, json(row, 8)?))
        })?;
        let whole = |(mut call, cuts): (CallRecord, Cuts)| {
            if let Some(Ok(reply)) = &mut call.outcome {
                self.put_passages_back(long_text(reply), &cuts)?;
            }
            Ok(call)
        };
        stored.into_iter().map(whole).collect()
    }
}

impl Store {
    pub(crate) fn write_calls(&self, changes: &Changes) -> Result<()> {
        for start in &changes.calls_started {
            let values =
                (start.goal, start.task, start.call, &start.model, &start.recipient, start.at.0, Json(&start.request));
            self.run("INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?, ?)", values)?;
        }
        for end in &changes.calls_ended {
            let (mut outcome, mut cuts) = (end.outcome.clone(), Cuts::new());
            if let Ok(text) = outcome.as_mut().map(long_text) {
                (*text, cuts) = self.cut_passages(end.goal, text)?;
            }
            let values = (end.goal, end.call, end.at.0, Json(end.cost), Json(outcome), Json(cuts));
            self.run("INSERT INTO call_outcomes VALUES (?, ?, ?, ?, ?, ?)", values)?;
        }
        Ok(())
    }
}
