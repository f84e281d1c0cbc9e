//! Loading and writing a file that the boss has named, and saying what is wrong with it.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use bureau_words::{pick, plain_cause, say};

use crate::text;
use crate::yaml::{Fault, Position};

const MOST_MEGABYTES_OF_YAML: u64 = 16;

/// The file, the place and the cause.
#[derive(Debug, thiserror::Error)]
pub struct FileError {
    path: PathBuf,
    place: Option<String>,
    cause: String,
}

impl FileError {
    pub fn new(path: &Path, cause: impl Into<String>) -> Self {
        Self { path: path.to_owned(), place: None, cause: cause.into() }
    }

    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        let error = plain_cause(error);
        Self::new(path, say!("The file cannot be read: {error}.", "无法读取文件：{error}。"))
    }

    /// `place` is such as "row 4".
    pub fn at(self, place: &str) -> Self {
        Self { place: Some(place.to_owned()), ..self }
    }

    /// Names the file without the folders above it, for a boss who has just picked it.
    pub fn within(mut self, folder: &Path) -> Self {
        if let Ok(inside) = self.path.strip_prefix(folder) {
            self.path = inside.to_owned();
        }
        self
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        if let Some(place) = &self.place {
            write!(f, "{}{place}", pick(", ", "，"))?;
        }
        write!(f, "{}{}", pick(": ", "："), self.cause)
    }
}

impl Fault {
    pub fn in_file(self, path: &Path) -> FileError {
        let place = |Position { line, column }| say!("line {line}, column {column}", "第 {line} 行第 {column} 列");
        FileError { path: path.to_owned(), place: self.position.map(place), cause: self.cause }
    }
}

/// The text of a YAML file.
pub fn load(path: &Path) -> Result<String, FileError> {
    Ok(text::decode(&load_bytes(path, MOST_MEGABYTES_OF_YAML)?))
}

pub fn load_bytes(path: &Path, most_megabytes: u64) -> Result<Vec<u8>, FileError> {
    let file = fs::File::open(path).map_err(|error| FileError::unreadable(path, &error))?;
    read_at_most(most_megabytes, file, path)
}

/// Stops at the limit, so that an endless file costs no more than a large one. `path` is for errors.
pub fn read_at_most(megabytes: u64, content: impl Read, path: &Path) -> Result<Vec<u8>, FileError> {
    let (most_bytes, mut bytes) = (megabytes << 20, Vec::new());
    content.take(most_bytes + 1).read_to_end(&mut bytes).map_err(|error| FileError::unreadable(path, &error))?;
    if bytes.len() as u64 > most_bytes {
        let cause = say!(
            "The file is too large: Bureau reads up to {megabytes} MB of a file of this kind.",
            "文件太大：这类文件 Bureau 最多读取 {megabytes} MB。"
        );
        return Err(FileError::new(path, cause));
    }
    Ok(bytes)
}

/// A file that is there already stays as it was unless all of the new one fits on the disk.
pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    let earlier = fs::symlink_metadata(path).ok();
    let (draft, directly) = (path.with_added_extension("unfinished"), || fs::write(path, contents));
    // A link or a device is written through, and a protected file refuses.
    if earlier.as_ref().is_some_and(|there| !there.is_file() || there.permissions().readonly()) {
        return directly();
    }
    let _left_by_a_write_that_was_cut_short = fs::remove_file(&draft);
    let mut file = match fs::File::create_new(&draft) {
        Ok(file) => file,
        Err(error) if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) => {
            return Err(error);
        }
        Err(_no_draft_may_be_made_here) => return directly(),
    };
    let _not_on_every_disk = earlier.map(|there| file.set_permissions(there.permissions()));
    let written = file.write_all(contents).and_then(|()| file.sync_all()).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}
