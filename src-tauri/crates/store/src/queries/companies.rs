use bureau_calls::Money;
use bureau_engine::{CompanyId, Scope, Time};
use bureau_org::Company;
use serde::Serialize;

use crate::json::{Json, json};
use crate::{Records, Result, Store};

#[derive(Debug, Clone, PartialEq, Serialize, specta::Type)]
pub struct CompanyRow {
    pub id: CompanyId,
    pub name: String,
}

impl Records {
    /// The most recently used first.
    pub fn companies(&self) -> Result<Vec<CompanyRow>> {
        self.rows("SELECT id, name FROM companies ORDER BY used_at DESC, id DESC", [], |row| {
            Ok(CompanyRow { id: row.get(0)?, name: row.get(1)? })
        })
    }

    pub fn company(&self, id: CompanyId) -> Result<Option<Company>> {
        self.body("SELECT body FROM companies WHERE id = ?", [id])
    }

    pub fn company_name(&self, id: CompanyId) -> Result<String> {
        Ok(self.db.prepare_cached("SELECT name FROM companies WHERE id = ?")?.query_row([id], |row| row.get(0))?)
    }

    /// What has been spent in a month such as 2027-01, by each company and each employee.
    pub fn spending_in(&self, month: &str) -> Result<Vec<(Scope, Money)>> {
        self.rows("SELECT scope, amount FROM spending WHERE period = ?", [month], |row| {
            Ok((json(row, 0)?, json(row, 1)?))
        })
    }

    pub fn company_named(&self, name: &str) -> Result<Option<CompanyId>> {
        Ok(self.rows("SELECT id FROM companies WHERE name = ?", [name], |row| row.get(0))?.pop())
    }
}

impl Store {
    /// With no id, the company is a new one.
    pub fn save_company(&self, id: Option<CompanyId>, company: &Company, now: Time) -> Result<CompanyId> {
        self.run(
            "INSERT INTO companies (id, name, used_at, body) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT (id) DO UPDATE SET name = ?2, used_at = ?3, body = ?4",
            (id, &company.name, now.0, Json(company)),
        )?;
        Ok(id.unwrap_or(self.db.last_insert_rowid() as CompanyId))
    }
}
