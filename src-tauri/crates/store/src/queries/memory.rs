use bureau_engine::{Changes, CompanyId, GoalId, Memo, MemoId, Scorecard};

use crate::json::Json;
use crate::{Records, Result, Store};

impl Records {
    /// Of one project, or of all; the oldest first.
    pub fn memos(&self, company: CompanyId, project: Option<&str>) -> Result<Vec<Memo>> {
        let sql = "SELECT body FROM memos WHERE company = ?1 AND (?2 IS NULL OR project = ?2) ORDER BY id";
        self.bodies(sql, (company, project))
    }

    pub fn memo(&self, id: MemoId) -> Result<Option<Memo>> {
        self.body("SELECT body FROM memos WHERE id = ?", [id])
    }

    pub fn last_memo(&self) -> Result<MemoId> {
        let last = self.rows("SELECT seq FROM sqlite_sequence WHERE name = 'memos'", [], |row| row.get(0))?;
        Ok(last.into_iter().next().unwrap_or_default())
    }

    /// One list for each goal that has ended.
    pub fn scores(&self, company: CompanyId, project: Option<&str>) -> Result<Vec<Vec<Scorecard>>> {
        self.bodies("SELECT body FROM scores WHERE company = ?1 AND (?2 IS NULL OR project = ?2)", (company, project))
    }

    /// Each employee's id, with the latest goal in which they were scored.
    pub fn last_goals_scored(&self, company: CompanyId) -> Result<Vec<(String, GoalId)>> {
        let sql = "SELECT value ->> 'employee', max(goal) FROM scores, json_each(body) WHERE company = ? GROUP BY 1";
        self.rows(sql, [company], |row| Ok((row.get(0)?, row.get(1)?)))
    }
}

impl Store {
    pub(crate) fn write_memory(&self, changes: &Changes) -> Result<()> {
        for memo in &changes.memos {
            self.run("REPLACE INTO memos VALUES (?, ?, ?, ?)", (memo.id, memo.company, &memo.project, Json(memo)))?;
        }
        for id in &changes.forgotten {
            self.run("DELETE FROM memos WHERE id = ?", [id])?;
        }
        for (goal, cards) in &changes.scores {
            let sql = "REPLACE INTO scores SELECT id, company, body ->> 'project', ? FROM goals WHERE id = ?";
            self.run(sql, (Json(cards), goal))?;
        }
        Ok(())
    }
}
