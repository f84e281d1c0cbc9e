use bureau_documents::full_text;
use bureau_engine::{Changes, CompanyId, Deliverable, Goal, GoalId, SignOff, SignOffState, Subject, Time};
use serde::{Deserialize, Serialize};

use crate::json::{Json, json};
use crate::{Records, Result, Store};

/// A goal's latest deliverable, without its text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct DocumentRow {
    pub goal: GoalId,
    pub sign_off: u32,
    pub title: String,
    pub project: String,
    pub state: SignOffState,
    /// How many the team has handed in.
    pub versions: u32,
    pub at: Time,
}

impl Records {
    /// The newest goal first.
    pub fn documents(&self, company: CompanyId, before: Option<GoalId>, most: u32) -> Result<Vec<DocumentRow>> {
        let sql = "SELECT body FROM documents WHERE company = ? AND goal < ? ORDER BY goal DESC LIMIT ?";
        self.bodies(sql, (company, before.unwrap_or(GoalId::MAX), most))
    }

    /// Those with every word of the query, the best first. A word in a title counts for more.
    pub fn search_documents(&self, company: CompanyId, query: &str, most: u32) -> Result<Vec<DocumentRow>> {
        let expression = full_text::all_of(query);
        if expression.is_empty() {
            return Ok(Vec::new());
        }
        let sql = "SELECT body FROM document_index CROSS JOIN documents ON goal = document_index.rowid
                   WHERE document_index MATCH ? AND company = ? ORDER BY bm25(document_index, 5, 1), goal DESC LIMIT ?";
        self.bodies(sql, (expression, company, most))
    }

    pub fn count_documents_to_index(&self, company: CompanyId) -> Result<u32> {
        let sql = "SELECT count(*) FROM documents INDEXED BY documents_to_index WHERE company = ? AND NOT in_index";
        Ok(self.rows(sql, [company], |row| row.get(0))?.pop().unwrap_or(0))
    }

    pub fn document(&self, goal: GoalId) -> Result<Option<DocumentRow>> {
        self.body("SELECT body FROM documents WHERE goal = ?", [goal])
    }
}

impl Store {
    pub(crate) fn write_documents(&self, changes: &Changes) -> Result<()> {
        for sign_off in &changes.sign_offs {
            if let Subject::Deliverable { deliverable } = &sign_off.subject
                && let Some(goal) = changes.goals.iter().find(|goal| goal.id == sign_off.goal)
            {
                self.write_document(goal, sign_off, deliverable)?;
            }
        }
        Ok(())
    }

    fn write_document(&self, goal: &Goal, sign_off: &SignOff, deliverable: &Deliverable) -> Result<()> {
        let (latest, versions) = self.document(goal.id)?.map_or((0, 0), |row| (row.sign_off, row.versions));
        if sign_off.id < latest {
            return Ok(());
        }
        let is_new = sign_off.id > latest;
        let row = DocumentRow {
            goal: goal.id,
            sign_off: sign_off.id,
            title: deliverable.title.clone(),
            project: goal.project.clone(),
            state: sign_off.state,
            versions: versions + u32::from(is_new),
            at: sign_off.asked_at,
        };
        self.run("REPLACE INTO documents VALUES (?, ?, FALSE, ?)", (goal.id, goal.company, Json(row)))
    }

    /// Puts some of the documents that have changed into the index, which no step waits for.
    pub fn index_documents(&self, company: CompanyId, most: u32) -> Result<()> {
        let transaction = self.db.unchecked_transaction()?;
        let sql = "SELECT documents.body, goals.body ->> 'text'
                   FROM documents INDEXED BY documents_to_index JOIN goals ON goals.id = documents.goal
                   WHERE documents.company = ? AND NOT in_index LIMIT ?";
        let waiting = self.rows(sql, [company, most], |row| Ok((json(row, 0)?, row.get::<_, String>(1)?)))?;
        for (DocumentRow { goal, sign_off, title, .. }, asked) in waiting {
            let text = format!("{asked} {}", self.deliverables_text(goal, sign_off)?);
            let sql = "REPLACE INTO document_index (rowid, title, text) VALUES (?, ?, ?)";
            self.run(sql, (goal, full_text::indexed(&title), full_text::indexed(&text)))?;
            self.run("UPDATE documents SET in_index = TRUE WHERE goal = ?", [goal])?;
        }
        Ok(transaction.commit()?)
    }
}
