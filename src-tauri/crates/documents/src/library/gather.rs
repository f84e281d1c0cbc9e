//! Finds the files among what the boss attached, names them, and reads them one at a time.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use bureau_words::{count_words, say};
use walkdir::{DirEntry, WalkDir};

use super::Attachment;
use super::catalogue::{self, Names, SqlTable};
use crate::limits::{FILE_BYTES, GOAL_BYTES, GOAL_FILES};
use crate::{Cause, Document, ReadError, Reader};

struct File {
    path: PathBuf,
    bytes: u64,
    input: usize,
    /// Found in a folder, rather than chosen by the boss.
    is_incidental: bool,
}

pub(super) fn read_all(
    inputs: &[PathBuf],
    mut keep: impl FnMut(&str, &Document, &[SqlTable]) -> Result<(), Cause>,
) -> Result<Vec<Attachment>, ReadError> {
    let (mut file_names, mut table_names) = (Names::default(), Names::default());
    let (mut attachments, mut skipped) = (Vec::<Attachment>::new(), Vec::new());
    let mut reader = Reader::default();
    for file in find_all(inputs)? {
        let name = file_names.for_file(&bare_name(&file.path));
        let document = match read(&mut reader, &name, &file) {
            Err(error) if file.is_incidental && is_passed_over(&error, &file) => {
                skipped.push(error);
                continue;
            }
            document => document?,
        };
        let tables = catalogue::sql_tables(&name, &document, &mut table_names);
        keep(&name, &document, &tables).map_err(|cause| cause.of(&name))?;
        let words = count_words(&document.markdown);
        attachments.push(Attachment {
            input: file.input,
            words: words as u32,
            description: catalogue::description(&document, words, &tables),
            tables: tables.len() as u32,
            warnings: document.warnings,
            name,
        });
    }
    match attachments.first_mut() {
        Some(first) => first.warnings.extend(skipped.iter().map(|error| say!("Left out: {error}", "未包含：{error}"))),
        None if inputs.is_empty() => {}
        None => return Err(skipped.pop().unwrap_or_else(|| Cause::Empty.of(&bare_name(&inputs[0])))),
    }
    Ok(attachments)
}

/// A folder may hold a video or a program. A document that cannot be read is an error, since the work may rest on it.
fn is_passed_over(error: &ReadError, file: &File) -> bool {
    matches!(error.cause, Cause::Unsupported | Cause::OldFormat(_) | Cause::Empty)
        || FILE_BYTES.check(file.bytes).is_err()
}

fn read(reader: &mut Reader, name: &str, file: &File) -> Result<Document, ReadError> {
    FILE_BYTES.check(file.bytes).map_err(|cause| cause.of(name))?;
    let bytes = fs::read(&file.path).map_err(|error| Cause::from(error).of(name))?;
    let document = if bytes.is_empty() { Document::default() } else { reader.read(name, &bytes)? };
    if document.markdown.trim().is_empty() { Err(Cause::Empty.of(name)) } else { Ok(document) }
}

/// Checks the limits on the whole before any file is read.
fn find_all(inputs: &[PathBuf]) -> Result<Vec<File>, ReadError> {
    let (mut files, mut seen, mut total_bytes) = (Vec::new(), HashSet::new(), 0);
    for (position, input) in inputs.iter().enumerate() {
        let of_input = |cause: Cause| cause.of(&bare_name(input));
        let root = input.canonicalize().map_err(|error| of_input(error.into()))?;
        let walk = WalkDir::new(&root).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry)) {
            let (metadata, entry) = entry.and_then(|entry| Ok((entry.metadata()?, entry))).map_err(|error| {
                let name = bare_name(error.path().unwrap_or(input));
                error.into_io_error().map_or(Cause::Damaged, Cause::from).of(&name)
            })?;
            if metadata.is_file() && seen.insert(entry.path().to_owned()) {
                let is_incidental = entry.depth() > 0;
                let path = if is_incidental { entry.into_path() } else { input.clone() };
                total_bytes += FILE_BYTES.check(metadata.len()).map_or(0, |()| metadata.len());
                files.push(File { path, bytes: metadata.len(), input: position, is_incidental });
                GOAL_FILES.check(files.len()).and(GOAL_BYTES.check(total_bytes)).map_err(of_input)?;
            }
        }
    }
    Ok(files)
}

fn is_hidden(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || ["thumbs.db", "desktop.ini", "__macosx"].contains(&name.as_str())
}

fn bare_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
