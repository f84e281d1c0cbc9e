//! A backup: one ZIP file with the records and Bureau's own folders. Keys, logs and models are not in it.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use bureau_store::{DATABASE, Records, StoreError};
use bureau_words::{pick, say};
use serde::{Deserialize, Serialize};
use walkdir::{DirEntry, WalkDir};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::cannot_read;
use crate::writing::cannot_write;
use crate::{Error, Result, Time};

pub(super) const LABEL: &str = "bureau-backup.json";
pub(super) const FOLDERS: [&str; 5] = ["attachments", "projects", "private", "history", "letterheads"];
const MOST_EXPANSION: u64 = 200;
const BYTES_ALWAYS_UNPACKED: u64 = 256 << 20;

/// What tells a backup from any other ZIP file.
#[derive(Serialize, Deserialize)]
pub(super) struct Label {
    pub made_at: Time,
    /// Where the data folder was, since goals name their files in full.
    pub data: String,
}

/// What a backup holds.
#[derive(Clone, Copy)]
pub struct Contents {
    pub made_at: Time,
    pub companies: u32,
    pub goals: u32,
}

impl Contents {
    pub(super) fn of(records: &Records, made_at: Time) -> Result<Self> {
        let counts = records.count_rows()?;
        let count = |table| counts.iter().find(|(name, _)| name == table).map_or(0, |(_, rows)| *rows);
        Ok(Self { made_at, companies: count("companies"), goals: count("goals") })
    }

    pub fn describe(&self) -> String {
        let (when, Self { companies, goals, .. }) = (crate::views::local(self.made_at).strftime("%F %R"), self);
        say!(
            "Made {when}. Companies: {companies}. Goals: {goals}.",
            "创建于 {when}。公司：{companies}。目标：{goals}。"
        )
    }
}

/// Beyond this, a file is taken for one that is made to fill the disk.
pub(super) fn most_unpacked(packed_bytes: u64) -> u64 {
    packed_bytes.saturating_mul(MOST_EXPANSION).max(BYTES_ALWAYS_UNPACKED)
}

/// Works while another process owns the folder. The file is written whole or not at all.
pub fn back_up(data: &Path, file: &Path) -> Result<Contents> {
    let failed = |error: io::Error| cannot_write(file, &error);
    let (data, file) = (std::path::absolute(data).map_err(failed)?, std::path::absolute(file).map_err(failed)?);
    let records = Records::open(&data)?;
    let scratch = tempfile::tempdir_in(checked_folder(&data, &file)?).map_err(failed)?;
    let (snapshot, draft) = (scratch.path().join(DATABASE), scratch.path().join("draft"));
    records.copy_to(&snapshot).map_err(|error| match error {
        StoreError::DiskFull => failed(ErrorKind::StorageFull.into()),
        other => other.into(),
    })?;
    let label = Label { made_at: crate::machine::time_of(&jiff::Zoned::now()), data: data.display().to_string() };
    let contents = Contents::of(&Records::open(scratch.path())?, label.made_at)?;

    let mut files = vec![(DATABASE.to_owned(), snapshot)];
    files.extend(own_files(&data)?);
    let unpacked = pack(&draft, &label, &files, CompressionMethod::Deflated, &file)?;
    // What is written here must be let in again.
    if unpacked > most_unpacked(fs::metadata(&draft).map_err(failed)?.len()) {
        pack(&draft, &label, &files, CompressionMethod::Stored, &file)?;
    }
    fs::rename(draft, &file).map_err(failed)?;
    Ok(contents)
}

fn checked_folder(data: &Path, file: &Path) -> Result<PathBuf> {
    let folder = fs::canonicalize(file.parent().unwrap_or(file)).map_err(|error| cannot_write(file, &error))?;
    let refusal = if !data.join(DATABASE).exists() {
        say!("There are no records in {} to back up.", "{} 里没有可备份的记录。", data.display())
    } else if fs::canonicalize(data).is_ok_and(|data| folder.starts_with(data)) {
        pick("Save the backup outside Bureau's data folder.", "请把备份保存在 Bureau 的数据文件夹之外。").into()
    } else if fs::symlink_metadata(file).is_ok_and(|there| !there.is_file()) {
        say!("{} is not an ordinary file. Pick another name.", "{} 不是普通文件，请换一个名称。", file.display())
    } else {
        return Ok(folder);
    };
    Err(Error::bad_input(refusal))
}

/// Each with its name in the backup. Links are left out, since they can lead anywhere.
fn own_files(data: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for folder in FOLDERS {
        // history/COMPANY/PROJECT/DESK/scratch holds the copies in which commands run.
        let is_scratch = |entry: &DirEntry| folder == "history" && entry.depth() == 4 && entry.file_name() == "scratch";
        for entry in WalkDir::new(data.join(folder)).into_iter().filter_entry(|entry| !is_scratch(entry)) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    let parts =
                        entry.path().strip_prefix(data).into_iter().flatten().map(|part| part.to_string_lossy());
                    files.push((parts.collect::<Vec<_>>().join("/"), entry.into_path()));
                }
                Err(error) if error.io_error().is_none_or(|cause| cause.kind() != ErrorKind::NotFound) => {
                    let path = error.path().unwrap_or(data).to_owned();
                    return Err(cannot_read(&path, &error.into()));
                }
                _ => {}
            }
        }
    }
    Ok(files)
}

/// Gives the size of what was packed.
fn pack(draft: &Path, label: &Label, files: &[(String, PathBuf)], how: CompressionMethod, name: &Path) -> Result<u64> {
    let failed = |error: io::Error| cannot_write(name, &error);
    let mut creating = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut creating, 0o600);
    let output = creating.write(true).create(true).truncate(true).open(draft).map_err(failed)?;
    let mut zip = ZipWriter::new(BufWriter::new(&output));
    let mut add = |name: &str, mut content: &mut dyn io::Read| {
        zip.start_file(name, SimpleFileOptions::default().compression_method(how).large_file(true))?;
        io::copy(&mut content, &mut zip)
    };
    let mut bytes = add(LABEL, &mut serde_json::json!(label).to_string().as_bytes()).map_err(failed)?;
    for (name, path) in files {
        bytes += match File::open(path) {
            Ok(mut content) => add(name, &mut content).map_err(failed)?,
            // Work goes on meanwhile.
            Err(error) if error.kind() == ErrorKind::NotFound => 0,
            Err(error) => return Err(cannot_read(path, &error)),
        };
    }
    zip.finish().map_err(io::Error::from).and_then(|mut rest| rest.flush()).map_err(failed)?;
    output.sync_all().map(|()| bytes).map_err(failed)
}
