//! Keeping the boss's work safe: backups, deletion, and getting over crashes and outages.

mod backup;
pub(crate) mod crashes;
mod deleting;
pub(crate) mod outages;
mod report;
mod restore;
pub(crate) mod suspension;

use std::io;
use std::path::Path;

pub use backup::{Contents, back_up};
use bureau_words::{plain_cause, say};
pub use report::problem_report;
pub use restore::Unpacked;

use crate::Error;

fn cannot_read(path: &Path, error: &io::Error) -> Error {
    Error::bad_input(say!("{} cannot be read: {}.", "无法读取 {}：{}。", path.display(), plain_cause(error)))
}
