//! Reads a file's bytes: here if that is safe, and otherwise in a process apart.

use std::path::Path;

use bureau_words::{Language, say};

use crate::apart::{self, Process};
use crate::formats::Format;
use crate::job::{Job, Parsed};
use crate::limits::FILE_BYTES;
use crate::{Cause, Document, ReadError, Sheet};

const MOST_WARNINGS: usize = 12;

/// Keep one for many files: its process is then started only once. Dropping it ends that process.
#[derive(Default)]
pub struct Reader {
    process: Option<Process>,
}

/// Reads a file of any kind that Bureau knows. The name's ending says which; an unknown one is tried as text.
pub fn read_bytes(name: &str, bytes: &[u8]) -> Result<Document, ReadError> {
    Reader::default().read(name, bytes)
}

/// Reads a page that came from `base_url`, making its links absolute.
pub fn read_html(bytes: &[u8], base_url: &str) -> Result<Document, ReadError> {
    Reader::default().read_as(Format::Html { base: Some(base_url.to_owned()) }, base_url, bytes)
}

/// The cells of a spreadsheet as they were typed, or of the tables in any other file.
pub fn read_sheets(name: &str, bytes: &[u8]) -> Result<Vec<Sheet>, ReadError> {
    let parsed =
        Format::of_sheets(&ending(name), bytes).and_then(|format| Reader::default().parse(format, true, bytes));
    Ok(parsed.map_err(|cause| cause.of(name))?.sheets)
}

impl Reader {
    /// As [`read_bytes`].
    pub fn read(&mut self, name: &str, bytes: &[u8]) -> Result<Document, ReadError> {
        self.read_as(Format::of(&ending(name), bytes).map_err(|cause| cause.of(name))?, name, bytes)
    }

    fn read_as(&mut self, format: Format, name: &str, bytes: &[u8]) -> Result<Document, ReadError> {
        let mut document = self.parse(format, false, bytes).map_err(|cause| cause.of(name))?.document;
        let warnings = &mut document.warnings;
        if warnings.len() > MOST_WARNINGS {
            let more = warnings.drain(MOST_WARNINGS - 1..).count();
            warnings.push(say!("there are {more} more warnings like these", "还有 {more} 条类似的提醒"));
        }
        warnings.iter_mut().for_each(|warning| *warning = say!("“{name}”: {warning}.", "“{name}”：{warning}。"));
        Ok(document)
    }

    fn parse(&mut self, format: Format, wants_sheets: bool, bytes: &[u8]) -> Result<Parsed, Cause> {
        FILE_BYTES.check(bytes.len())?;
        let job = Job { format, wants_sheets, language: Language::of_the_boss() };
        if job.format.is_harmless(bytes) || !apart::is_possible() {
            return job.perform(bytes);
        }
        let mut process = self.process.take().map_or_else(Process::start, Ok)?;
        let answer = process.ask(&job, bytes).map_err(|_| process.cause_of_death())?;
        self.process = Some(process);
        answer
    }
}

fn ending(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
