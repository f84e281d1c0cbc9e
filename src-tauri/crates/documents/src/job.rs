//! The parsing of one file, in whichever process it is done.

use std::thread;

use bureau_words::Language;
use serde::{Deserialize, Serialize};

use crate::formats::Format;
use crate::limits::MEGABYTE;
use crate::{Cause, Document, Sheet};

/// Only reserved, not used, unless a parser recurses deeply.
const STACK_BYTES: usize = 64 * MEGABYTE;

#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub format: Format,
    pub wants_sheets: bool,
    /// Of the warnings.
    pub language: Language,
}

/// The one that was not wanted is empty.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Parsed {
    pub document: Document,
    pub sheets: Vec<Sheet>,
}

impl Job {
    pub fn perform(&self, bytes: &[u8]) -> Result<Parsed, Cause> {
        guarded(|| {
            Ok(match self.wants_sheets {
                true => Parsed { sheets: self.format.read_sheets(bytes)?, ..Parsed::default() },
                false => Parsed { document: self.format.read(bytes)?, ..Parsed::default() },
            })
        })
    }
}

/// Runs a parser on a thread of its own, where a panic means that the file is damaged.
fn guarded<T: Send>(parse: impl FnOnce() -> Result<T, Cause> + Send) -> Result<T, Cause> {
    thread::scope(|scope| {
        thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, parse)?.join().unwrap_or(Err(Cause::Damaged))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_means_a_damaged_file() {
        assert_eq!(guarded::<()>(|| panic!("a parser's bug")), Err(Cause::Damaged));
    }
}
