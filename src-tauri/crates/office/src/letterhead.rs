//! A company's own Word file, which gives its documents their letterhead and styles.

use std::fs;
use std::path::{Path, PathBuf};

use bureau_engine::CompanyId;
use bureau_org::load_bytes;
use bureau_words::say;

use crate::{Error, Office, Reader, Result, Topic};

const MOST_MEGABYTES: u64 = 50;

pub(crate) fn letterhead_path(data: &Path, company: CompanyId) -> PathBuf {
    data.join("letterheads").join(format!("{company}.docx"))
}

impl Reader {
    pub fn has_letterhead(&self, company: CompanyId) -> bool {
        letterhead_path(&self.data, company).exists()
    }
}

impl Office {
    /// Keeps a copy of the file. With none, documents go back to Bureau's own look.
    pub fn set_letterhead(&self, company: CompanyId, file: Option<&Path>) -> Result<()> {
        let kept = letterhead_path(&self.data, company);
        let saved = match file {
            Some(file) => {
                let bytes = read(file)?;
                fs::create_dir_all(self.data.join("letterheads")).and_then(|()| bureau_org::write_whole(&kept, &bytes))
            }
            None if kept.exists() => fs::remove_file(kept),
            None => Ok(()),
        };
        saved.map_err(|error| {
            Error::storage(say!("The letterhead cannot be changed: {error}.", "无法更改信头：{error}。"))
        })?;
        self.0.feed.stale(Topic::Companies);
        Ok(())
    }
}

fn read(file: &Path) -> Result<Vec<u8>> {
    let (name, bytes) = (file.file_name().unwrap_or_default().to_string_lossy(), load_bytes(file, MOST_MEGABYTES)?);
    bureau_publish::check_letterhead(&name, &bytes).map_err(Error::bad_input)?;
    Ok(bytes)
}
