use std::fmt;
use std::io;
use std::path::PathBuf;

use bureau_words::{plain_cause, say};
use rusqlite::ErrorCode;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    InUse(PathBuf),
    Folder(PathBuf, io::Error),
    Newer,
    /// The records themselves are at fault, and not the disk that they are on.
    Damaged,
    DiskFull,
    DiskFailed,
    NotAllowed,
    Busy,
    /// A fault of Bureau's own.
    Other(String),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // With no code, a row is not what it should be.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::SystemIoFailure) => Self::DiskFailed,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => Self::NotAllowed,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(_) => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Other(other.to_string()),
        }
    }
}

impl From<bureau_org::Problem> for StoreError {
    fn from(_: bureau_org::Problem) -> Self {
        Self::Damaged
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::InUse(folder) => say!(
                "Another Bureau is already using the data folder {}. Close it, or wait until it has finished.",
                "另一个 Bureau 正在使用数据文件夹 {}。请关闭它，或等它结束。",
                folder.display()
            ),
            Self::Folder(folder, cause) => say!(
                "Bureau cannot use the data folder {}: {}.",
                "Bureau 无法使用数据文件夹 {}：{}。",
                folder.display(),
                plain_cause(cause)
            ),
            Self::Newer => say!(
                "These records were saved by a newer Bureau, and have been left as they are. Update Bureau to open them.",
                "这些记录是由更新版本的 Bureau 保存的，没有作任何改动。请更新 Bureau 后再打开。"
            ),
            Self::Damaged => say!(
                "Bureau's records are damaged. Restore a backup, and these are set aside as they are.",
                "Bureau 的记录已损坏。请从备份恢复，现有记录会原样另行保存。"
            ),
            Self::DiskFull => say!(
                "The disk is full, so Bureau cannot save its records. Make room on it.",
                "磁盘已满，Bureau 无法保存记录。请腾出一些空间。"
            ),
            Self::DiskFailed => say!(
                "Bureau cannot use the disk that its records are on. See that it is connected and is not full.",
                "Bureau 无法使用存放记录的磁盘。请确认它已连接，而且没有写满。"
            ),
            Self::NotAllowed => say!(
                "Bureau cannot open its records. See that the data folder is not read-only, and its disk not full.",
                "Bureau 无法打开记录。请确认数据文件夹不是只读的，所在磁盘也没有写满。"
            ),
            Self::Busy => say!("Another program is using Bureau's records.", "另一个程序正在使用 Bureau 的记录。"),
            Self::Other(cause) => {
                say!("Bureau cannot read or save its records: {cause}.", "Bureau 无法读取或保存记录：{cause}。")
            }
        })
    }
}
