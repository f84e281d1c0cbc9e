use std::sync::Arc;

use bureau_engine::{Action, Attachment, Changes, CompanyId, Goal, GoalId, GoalRows, Question};
use bureau_org::{Chart, Company};

use super::deleting::LAST_GOAL;
use crate::json::Json;
use crate::{Records, Result, Store};

const PAGE: u32 = 100;

impl Records {
    pub fn goal(&self, id: GoalId) -> Result<Option<Goal>> {
        self.body("SELECT body FROM goals WHERE id = ?", [id])
    }

    /// One page, the newest first.
    pub fn goals(&self, company: CompanyId, before: Option<GoalId>) -> Result<Vec<Goal>> {
        let sql = "SELECT body FROM goals WHERE company = ? AND id < ? ORDER BY id DESC LIMIT ?";
        self.bodies(sql, (company, before.unwrap_or(GoalId::MAX), PAGE))
    }

    /// The newest first.
    pub fn unfinished_goals(&self, company: CompanyId, most: u32) -> Result<Vec<Goal>> {
        let sql = "SELECT body FROM goals INDEXED BY goals_by_end WHERE company = ? AND ended_at IS NULL
                   ORDER BY id DESC LIMIT ?";
        self.bodies(sql, [company, most])
    }

    pub fn count_unfinished_goals(&self, company: CompanyId) -> Result<u32> {
        let sql = "SELECT count(*) FROM goals INDEXED BY goals_by_end WHERE company = ? AND ended_at IS NULL";
        Ok(self.rows(sql, [company], |row| row.get(0))?.pop().unwrap_or(0))
    }

    /// The last to end first.
    pub fn ended_goals(&self, company: CompanyId, most: u32) -> Result<Vec<Goal>> {
        let sql = "SELECT body FROM goals INDEXED BY goals_by_end WHERE company = ? AND ended_at IS NOT NULL
                   ORDER BY ended_at DESC, id DESC LIMIT ?";
        self.bodies(sql, [company, most])
    }

    pub fn live_goals(&self) -> Result<Vec<GoalId>> {
        self.rows("SELECT id FROM goals WHERE live ORDER BY id", [], |row| row.get(0))
    }

    /// It may have been deleted since.
    pub fn last_goal(&self) -> Result<GoalId> {
        let stored: GoalId = self.db.query_row("SELECT coalesce(max(id), 0) FROM goals", [], |row| row.get(0))?;
        Ok(stored.max(self.setting(LAST_GOAL)?.unwrap_or(0)))
    }

    pub fn goal_rows(&self, id: GoalId) -> Result<Option<GoalRows>> {
        let Some((goal, company)) = self.goal(id)?.zip(self.chart(id)?) else { return Ok(None) };
        Ok(Some(GoalRows {
            goal,
            chart: Arc::new(Chart::new(company)?),
            tasks: self.tasks(id)?,
            sign_offs: self.sign_offs(id)?,
            questions: self.questions(id)?,
            actions: self.actions(id)?,
            attachments: self.attachments(id)?,
        }))
    }

    /// The company as it was when the goal began.
    pub fn chart(&self, goal: GoalId) -> Result<Option<Company>> {
        self.body("SELECT body FROM charts WHERE goal = ?", [goal])
    }

    pub fn attachments(&self, goal: GoalId) -> Result<Vec<Attachment>> {
        Ok(self.body("SELECT body FROM attachments WHERE goal = ?", [goal])?.unwrap_or_default())
    }

    pub fn goals_with_attachments(&self) -> Result<Vec<GoalId>> {
        self.rows("SELECT goal FROM attachments", [], |row| row.get(0))
    }

    pub fn questions(&self, goal: GoalId) -> Result<Vec<Question>> {
        self.bodies("SELECT body FROM questions WHERE goal = ? ORDER BY id", [goal])
    }

    pub fn actions(&self, goal: GoalId) -> Result<Vec<Action>> {
        self.bodies("SELECT body FROM actions WHERE goal = ? ORDER BY id", [goal])
    }

    pub fn action(&self, goal: GoalId, id: u32) -> Result<Option<Action>> {
        self.body("SELECT body FROM actions WHERE goal = ? AND id = ?", [goal, id])
    }
}

impl Store {
    pub(crate) fn write_goals(&self, changes: &Changes) -> Result<()> {
        for goal in &changes.goals {
            let sql = "INSERT INTO goals (id, company, live, ended_at, body) VALUES (?1, ?2, ?3, ?4, ?5)
                       ON CONFLICT DO UPDATE
                       SET live = ?3, ended_at = iif(?4 IS NULL, NULL, coalesce(ended_at, ?4)), body = ?5";
            let ended_at = goal.phase.is_over().then_some(goal.updated_at.0);
            self.run(sql, (goal.id, goal.company, goal.live, ended_at, Json(goal)))?;
        }
        for (goal, chart) in &changes.charts {
            self.run("REPLACE INTO charts VALUES (?, ?)", (goal, Json(chart.company())))?;
        }
        for (goal, attachments) in &changes.attachments {
            self.run("INSERT INTO attachments VALUES (?, ?)", (goal, Json(attachments)))?;
        }
        for action in &changes.actions {
            let sql = "INSERT INTO actions VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET body = ?3";
            self.run(sql, (action.goal, action.id, Json(action)))?;
        }
        changes.tasks.iter().try_for_each(|task| self.write_task(task))?;
        changes.sign_offs.iter().try_for_each(|sign_off| self.write_sign_off(sign_off))?;
        for question in &changes.questions {
            let sql = "INSERT INTO questions VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET body = ?3";
            self.run(sql, (question.goal, question.id, Json(question)))?;
        }
        Ok(())
    }
}
