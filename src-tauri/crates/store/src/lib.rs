//! Bureau's records, in one SQLite file. One process writes; any number may read.

mod error;
mod json;
mod open;
mod queries;

use std::ops::Deref;

use bureau_engine::Changes;
pub use error::{Result, StoreError};
pub use open::{DATABASE, FORMAT, Ownership, SET_ASIDE, copy_of_format, make_private_folder};
pub use queries::calls::CallRecord;
pub use queries::chart_versions::ChartVersion;
pub use queries::companies::CompanyRow;
pub use queries::costs::{Facet, Spending};
pub use queries::documents::DocumentRow;
pub use queries::events::LogEntry;
pub use queries::projects::Project;
pub use queries::routines::{RoutineId, RoutineRun};
pub use queries::tasks::Progress;
use rusqlite::Connection;

/// A way to read the records.
pub struct Records {
    db: Connection,
}

/// The one way to change the records. It owns the data folder for as long as it lives.
pub struct Store {
    records: Records,
    _ownership: Ownership,
}

/// A write that is saved together with a step. It runs again if the commit has to be tried again.
pub type Rider = Box<dyn Fn(&Store) -> Result<()> + Send>;

impl Deref for Store {
    type Target = Records;

    fn deref(&self) -> &Records {
        &self.records
    }
}

impl Records {
    /// Makes several reads see the same moment.
    pub fn at_one_moment<T, E: From<StoreError>>(&self, read: impl FnOnce(&Self) -> Result<T, E>) -> Result<T, E> {
        let _snapshot = self.db.unchecked_transaction().map_err(StoreError::from)?;
        read(self)
    }
}

impl Store {
    /// Saves all that a step changed, or none of it. Gives the events their place in the audit trail.
    pub fn commit(&self, changes: &Changes, riders: &[Rider]) -> Result<Vec<LogEntry>> {
        let transaction = self.db.unchecked_transaction()?;
        self.write_goals(changes)?;
        self.write_calls(changes)?;
        self.write_books(changes)?;
        self.write_costs(&changes.expenses)?;
        self.write_documents(changes)?;
        self.write_memory(changes)?;
        let log = self.write_events(&changes.events)?;
        riders.iter().try_for_each(|write| write(self))?;
        transaction.commit()?;
        Ok(log)
    }
}
