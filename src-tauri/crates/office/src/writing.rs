//! Putting files on the disk, so that none is ever seen half written.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use bureau_org::{Company, write_whole};
use bureau_words::{plain_cause, say};

use crate::{Error, Result};

/// A goal can have a thousand working papers. Linux makes them all safe in one call; elsewhere each takes its own.
const SYNCS_TOGETHER: bool = cfg!(target_os = "linux");

pub(crate) struct NewFile<'a> {
    /// The folder that it is in, within the one that is written. Empty for that one itself.
    pub within: PathBuf,
    pub name: &'a str,
    pub ending: String,
    pub bytes: Cow<'a, [u8]>,
}

/// Gives their paths once all are on the disk.
pub(crate) fn write_folder(folder: &Path, files: &[NewFile]) -> io::Result<Vec<PathBuf>> {
    let _left_by_a_write_that_was_cut_short = fs::remove_dir_all(draft_of(folder));
    let as_a_whole = (!folder.exists()).then(|| write_new_folder(folder, files).ok()).flatten();
    let paths = as_a_whole.map_or_else(|| files.iter().map(|file| write_beside_others(folder, file)).collect(), Ok)?;
    #[cfg(target_os = "linux")]
    rustix::fs::syncfs(File::open(folder)?)?;
    Ok(paths)
}

/// Where a file or a folder is until it is whole.
pub(crate) fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("unfinished")
}

/// One renaming does for all its files. Windows refuses it while a virus scanner has one of them open.
fn write_new_folder(folder: &Path, files: &[NewFile]) -> io::Result<Vec<PathBuf>> {
    let draft = draft_of(folder);
    let write_alike = |alike: &[NewFile]| {
        fs::create_dir_all(draft.join(&alike[0].within))?;
        alike.iter().try_for_each(|file| write(&file.path_in(&draft, ""), &file.bytes))
    };
    let written = files.chunk_by(|one, next| one.within == next.within).try_for_each(write_alike);
    written.and_then(|()| fs::rename(&draft, folder)).inspect_err(|_| drop(fs::remove_dir_all(&draft)))?;
    Ok(files.iter().map(|file| file.path_in(folder, "")).collect())
}

/// Never replaces a file: it may be an earlier version, or one that the boss has edited.
fn write_beside_others(folder: &Path, file: &NewFile) -> io::Result<PathBuf> {
    fs::create_dir_all(folder.join(&file.within))?;
    let mut path = file.path_in(folder, "");
    for version in 2.. {
        match fs::read(&path) {
            Ok(existing) if existing == *file.bytes => return Ok(path),
            // An empty one is what a power cut leaves of a file that was not yet safe.
            Ok(existing) if !existing.is_empty() => path = file.path_in(folder, &format!("-version-{version}")),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => break,
        }
    }
    write(&draft_of(&path), &file.bytes)?;
    fs::rename(draft_of(&path), &path).map(|()| path)
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    if SYNCS_TOGETHER { Ok(()) } else { file.sync_data() }
}

impl NewFile<'_> {
    fn path_in(&self, folder: &Path, version: &str) -> PathBuf {
        folder.join(&self.within).join(format!("{}{version}.{}", self.name, self.ending))
    }
}

pub fn write_company(company: &Company, path: &Path) -> Result<()> {
    export(path, bureau_org::to_yaml(company))
}

/// Writes to a path that the boss has chosen, which may be a link or a device such as standard output.
pub fn export(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write_whole(path, contents.as_ref()).map_err(|error| cannot_write(path, &error))
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Error {
    Error::bad_input(say!("{} cannot be written: {}.", "无法写入 {}：{}。", path.display(), plain_cause(error)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write_tea(folder: &Path) -> PathBuf {
        let tea = NewFile { within: "papers".into(), name: "tea", ending: "md".into(), bytes: b"Green tea".into() };
        write_folder(folder, &[tea]).unwrap().remove(0)
    }

    #[test]
    fn a_file_that_a_power_cut_left_empty_is_filled_and_one_that_was_edited_is_kept() {
        let above = tempfile::tempdir().unwrap();
        let write = || write_tea(&above.path().join("goal"));
        let first = write();
        fs::write(&first, "").unwrap();
        assert_eq!((write(), fs::read(&first).unwrap()), (first.clone(), b"Green tea".into()));
        fs::write(&first, "Green").unwrap();
        assert_eq!((write(), fs::read(&first).unwrap()), (first.with_file_name("tea-version-2.md"), b"Green".into()));
    }

    #[test]
    fn nothing_is_left_of_a_folder_whose_writing_was_cut_short() {
        let above = tempfile::tempdir().unwrap();
        let folder = above.path().join("goal");
        fs::create_dir(draft_of(&folder)).unwrap();
        fs::write(draft_of(&folder).join("half.md"), "Gre").unwrap();
        assert_eq!(fs::read(write_tea(&folder)).unwrap(), b"Green tea");
        assert_eq!([above.path(), &folder].map(|one| fs::read_dir(one).unwrap().count()), [1, 1]);
    }
}
