use bureau_engine::{GoalId, SignOff, Subject};
use rusqlite::Params;

use crate::json::{Json, json};
use crate::{Records, Result, Store};

impl Records {
    pub fn sign_offs(&self, goal: GoalId) -> Result<Vec<SignOff>> {
        self.whole_sign_offs("SELECT body FROM sign_offs WHERE goal = ? ORDER BY id", [goal])
    }

    pub fn sign_off(&self, goal: GoalId, id: u32) -> Result<Option<SignOff>> {
        Ok(self.whole_sign_offs("SELECT body FROM sign_offs WHERE goal = ? AND id = ?", [goal, id])?.pop())
    }

    /// Without a deliverable's text.
    pub fn last_sign_off_in_brief(&self, goal: GoalId) -> Result<Option<SignOff>> {
        self.body("SELECT body FROM sign_offs WHERE goal = ? ORDER BY id DESC LIMIT 1", [goal])
    }

    /// The oldest first.
    pub fn open_sign_offs(&self) -> Result<Vec<SignOff>> {
        let mut open = self.whole_sign_offs("SELECT body FROM sign_offs WHERE open", [])?;
        open.sort_by_key(|sign_off| (sign_off.asked_at, sign_off.goal, sign_off.id));
        Ok(open)
    }

    fn whole_sign_offs(&self, sql: &str, values: impl Params) -> Result<Vec<SignOff>> {
        let mut sign_offs: Vec<SignOff> = self.bodies(sql, values)?;
        for sign_off in &mut sign_offs {
            if let Subject::Deliverable { deliverable } = &mut sign_off.subject {
                deliverable.markdown = self.deliverables_text(sign_off.goal, sign_off.id)?.into();
            }
        }
        Ok(sign_offs)
    }

    pub(super) fn deliverables_text(&self, goal: GoalId, id: u32) -> Result<String> {
        let mut read = self.db.prepare_cached("SELECT markdown, cuts FROM deliverables WHERE goal = ? AND id = ?")?;
        let (mut markdown, cuts) = read.query_row([goal, id], |row| Ok((row.get(0)?, json(row, 1)?)))?;
        self.put_passages_back(&mut markdown, &cuts)?;
        Ok(markdown)
    }
}

impl Store {
    pub(crate) fn write_sign_off(&self, sign_off: &SignOff) -> Result<()> {
        let (mut body, key) = (sign_off.clone(), (sign_off.goal, sign_off.id));
        if let Subject::Deliverable { deliverable } = &mut body.subject {
            let markdown = std::mem::take(&mut deliverable.markdown);
            let mut stored = self.db.prepare_cached("SELECT 1 FROM deliverables WHERE goal = ? AND id = ?")?;
            // Only the boss's own edit changes the text.
            if deliverable.unedited.is_some() || !stored.exists(key)? {
                let (left, cuts) = self.cut_passages(sign_off.goal, &markdown)?;
                self.run("REPLACE INTO deliverables VALUES (?, ?, ?, ?)", (key.0, key.1, left, Json(cuts)))?;
            }
        }
        let sql = "INSERT INTO sign_offs VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET open = ?3, body = ?4";
        self.run(sql, (sign_off.goal, sign_off.id, sign_off.is_open(), Json(body)))
    }
}
