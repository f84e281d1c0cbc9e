//! Opening the data folder.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use crate::{Records, Result, Store, StoreError};

pub const DATABASE: &str = "bureau.db";
/// The folder for records that are no longer in use.
pub const SET_ASIDE: &str = "set-aside";
pub const FORMAT: usize = MIGRATIONS.len();
const WRITERS_CACHE_KIB: i32 = 768;
/// A database's format version is the number of these that it has been through.
const MIGRATIONS: &[M] = &[M::up(FIRST_FORMAT), M::up(include_str!("../migrations/2/passages.sql"))];
#[rustfmt::skip]
const FIRST_FORMAT: &str = concat!(
    include_str!("../migrations/1/work.sql"),
    include_str!("../migrations/1/desk.sql"),
    include_str!("../migrations/1/memory.sql"),
    include_str!("../migrations/1/chart_versions.sql"),
    include_str!("../migrations/1/phone.sql"),
    include_str!("../migrations/1/time.sql"),
);

/// The sole right to change a data folder. The system takes it back when its process ends, however it ends.
pub struct Ownership {
    folder: PathBuf,
    lock: File,
}

impl Ownership {
    pub fn take(folder: &Path) -> Result<Self> {
        let unusable = |cause| StoreError::Folder(folder.to_owned(), cause);
        make_private_folder(folder).map_err(unusable)?;
        let file = File::options().create(true).truncate(false).write(true).open(folder.join("bureau.lock"));
        let file = file.map_err(unusable)?;
        match file.try_lock() {
            Ok(()) => Ok(Self { folder: folder.to_owned(), lock: file }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(folder.to_owned())),
            Err(TryLockError::Error(cause)) => Err(unusable(cause)),
        }
    }
}

impl Drop for Ownership {
    /// Closing is not enough: a child that is just being started has a copy of the open file.
    fn drop(&mut self) {
        let _goes_with_the_file_anyway = self.lock.unlock();
    }
}

/// With those above it. Only this user can look into one that is new.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self> {
        Self::open_owned(Ownership::take(folder)?)
    }

    pub fn open_owned(ownership: Ownership) -> Result<Self> {
        Self::open_through(MIGRATIONS, ownership)
    }

    fn open_through(migrations: &[M], ownership: Ownership) -> Result<Self> {
        has_records(&ownership.folder)?;
        let mut records = Records { db: Connection::open(ownership.folder.join(DATABASE))? };
        let version = format_version(&records.db, migrations).inspect_err(|_| {
            // Closing would otherwise move their journal into records that are to stay untouched.
            let _ = records.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
        })?;
        records.db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")?;
        // On a Mac, a plain sync stops at the disk's own cache.
        records.db.pragma_update(None, "fullfsync", true)?;
        // Most pages are long texts that are written once and not read back, so a small cache is enough.
        records.db.pragma_update(None, "cache_size", -WRITERS_CACHE_KIB)?;
        records.db.set_prepared_statement_cache_capacity(64);
        if (1..migrations.len()).contains(&version) {
            keep_a_copy(&records, &ownership.folder, version)?;
        }
        Migrations::from_slice(migrations).to_latest(&mut records.db)?;
        Ok(Self { records, _ownership: ownership })
    }
}

/// Where, within the data folder, records of an earlier format are kept as they were before their migration.
pub fn copy_of_format(version: usize) -> PathBuf {
    Path::new(SET_ASIDE).join(format!("format-{version}.db"))
}

fn keep_a_copy(records: &Records, folder: &Path, version: usize) -> Result<()> {
    let unusable = |cause| StoreError::Folder(folder.to_owned(), cause);
    let copy = folder.join(copy_of_format(version));
    let draft = copy.with_added_extension("unfinished");
    make_private_folder(&folder.join(SET_ASIDE)).map_err(unusable)?;
    let file = File::create(&draft).map_err(unusable)?;
    records.copy_to(&draft)?;
    file.sync_all().and_then(|()| std::fs::rename(draft, copy)).map_err(unusable)
}

impl Records {
    /// Works while another process owns the folder, and changes nothing. A folder with no records reads as empty, and
    /// records of an earlier format are read from a temporary copy that is brought up to date.
    pub fn open(folder: &Path) -> Result<Self> {
        let open = || Connection::open_with_flags(folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_ONLY);
        match has_records(folder)?.then(open).transpose()? {
            Some(db) if format_version(&db, MIGRATIONS)? == FORMAT => Ok(Self { db }),
            stored => {
                let mut db = Connection::open("")?;
                if let Some(stored) = stored {
                    Backup::new(&stored, &mut db)?.run_to_completion(i32::MAX, Duration::from_millis(10), None)?;
                }
                Migrations::from_slice(MIGRATIONS).to_latest(&mut db)?;
                Ok(Self { db })
            }
        }
    }
}

/// Records that may not be looked at, or that have been emptied, must not pass for a new Bureau's. Nor must missing
/// ones beside attachments, which a new Bureau would remove as belonging to no goal.
fn has_records(folder: &Path) -> Result<bool> {
    match folder.join(DATABASE).metadata() {
        Ok(file) if file.len() == 0 && folder.join("projects").exists() => Err(StoreError::Damaged),
        Ok(_) => Ok(true),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound && folder.join("attachments").exists() => {
            Err(StoreError::Damaged)
        }
        Err(cause) if cause.kind() == io::ErrorKind::NotFound || !folder.exists() => Ok(false),
        Err(cause) => Err(StoreError::Folder(folder.to_owned(), cause)),
    }
}

fn format_version(db: &Connection, migrations: &[M]) -> Result<usize> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
    if version > migrations.len() { Err(StoreError::Newer) } else { Ok(version) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_given_up_though_a_child_still_has_the_lock_open() {
        let folder = tempfile::tempdir().unwrap();
        let _inherited = Ownership::take(folder.path()).unwrap().lock.try_clone().unwrap();
        assert!(Ownership::take(folder.path()).is_ok());
    }

    #[test]
    fn records_are_copied_before_a_migration_and_one_that_fails_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        Store::open(folder.path()).unwrap().save_setting("tea", &1).unwrap();
        let open_with =
            |sql| Store::open_through(&[MIGRATIONS, &[M::up(sql)]].concat(), Ownership::take(folder.path()).unwrap());
        assert!(open_with("DELETE FROM settings; nonsense").is_err());
        assert_eq!(Store::open(folder.path()).unwrap().setting("tea").unwrap(), Some(1));

        assert_eq!(open_with("UPDATE settings SET body = '2'").unwrap().setting("tea").unwrap(), Some(2));
        let copy = Connection::open(folder.path().join(format!("set-aside/format-{FORMAT}.db"))).unwrap();
        assert_eq!(Records { db: copy }.setting("tea").unwrap(), Some(1));
    }
}
