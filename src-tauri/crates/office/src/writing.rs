//! Putting files on the disk, so that none is ever seen half written.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use bureau_org::{Company, write_whole};
use bureau_words::{plain_cause, say};

use crate::{Error, Result};

/// A goal can have a thousand working papers. Linux makes them all safe in one call; elsewhere each takes its own.
const SYNCS_TOGETHER: bool = cfg!(target_os = "linux");

/// Never replaces a file: it may be an earlier version, or one that the boss has edited.
/// It is safe from a power cut only after [`make_safe`].
pub(crate) fn write_beside_others(folder: &Path, name: &str, ending: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut path = folder.join(format!("{name}.{ending}"));
    for version in 2.. {
        match fs::read(&path) {
            Ok(existing) if existing == bytes => return Ok(path),
            // An empty one is what a power cut leaves of a file that was not yet safe.
            Ok(existing) if !existing.is_empty() => path = folder.join(format!("{name}-version-{version}.{ending}")),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => break,
        }
    }
    put(&path, bytes).map(|()| path)
}

/// Waits until all that was written in the folder is on the disk.
pub(crate) fn make_safe(folder: &Path) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::fs::syncfs(File::open(folder)?)?;
    #[cfg(not(target_os = "linux"))]
    let _each_file_was_synced = folder;
    Ok(())
}

/// A write that is cut short is finished by the next one.
fn put(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let unfinished = path.with_added_extension("unfinished");
    let mut file = File::create(&unfinished)?;
    file.write_all(bytes)?;
    if !SYNCS_TOGETHER {
        file.sync_data()?;
    }
    fs::rename(unfinished, path)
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

    #[test]
    fn a_file_that_a_power_cut_left_empty_is_filled_and_one_that_was_edited_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let write = || write_beside_others(folder.path(), "tea", "md", b"Green tea").unwrap();
        let first = write();
        fs::write(&first, "").unwrap();
        assert_eq!((write(), fs::read(&first).unwrap()), (first.clone(), b"Green tea".into()));
        fs::write(&first, "Green").unwrap();
        assert_eq!((write(), fs::read(&first).unwrap()), (folder.path().join("tea-version-2.md"), b"Green".into()));
    }
}
