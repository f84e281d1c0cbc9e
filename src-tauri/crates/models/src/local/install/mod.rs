//! Installs one local model: takes the lock, checks the disk, and fetches it from its source.

mod download;
mod error;
mod import;
mod own;
mod progress;
mod pull;
mod remove;

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

pub use self::error::InstallError;
use self::progress::Reporter;
pub use self::progress::{InstallProgress, InstallStage};
use super::catalogue::{Entry, Source, Weights};
use super::fit::Fit;
use super::ollama::Ollama;
use super::runtime::Runtime;
use super::shelf::Shelf;
use bureau_words::say;

/// While it converts, Ollama holds up to two more copies of the weights.
const CONVERSION_TIMES_DOWNLOAD: f64 = 2.1;

pub struct Installer<'a> {
    entry: &'a Entry,
    shelf: &'a Shelf,
    runtime: &'a Runtime,
    hub: &'a str,
    progress: Reporter<'a>,
}

impl<'a> Installer<'a> {
    pub fn new(
        entry: &'a Entry,
        shelf: &'a Shelf,
        runtime: &'a Runtime,
        hub: &'a str,
        on_progress: &'a (dyn Fn(InstallProgress) + Send + Sync),
    ) -> Self {
        Self { entry, shelf, runtime, hub, progress: Reporter::new(on_progress) }
    }

    pub async fn run(&self) -> Result<(), InstallError> {
        if self.shelf.holds(self.entry) {
            return Ok(());
        }
        let _lock = self.lock().await?;
        if self.shelf.holds(self.entry) {
            return Ok(());
        }
        let is_fetched = match self.runtime.users().await {
            Some(users) if users.has(&self.entry.tag()).await == Some(true) => false,
            users => self.fetch(users).await.map(|()| true)?,
        };
        if !self.shelf.holds(self.entry) {
            self.shelf.note_in_users_ollama(self.entry, is_fetched)?;
        }
        let _ = tokio::fs::remove_dir_all(self.shelf.download_folder(self.entry)).await;
        Ok(())
    }

    /// One install at a time, across every Bureau that shares this home. The system frees the lock of one that dies.
    async fn lock(&self) -> Result<File, InstallError> {
        fs::create_dir_all(self.shelf.downloads())?;
        let lock = File::create(self.shelf.downloads().join(".lock"))?;
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::Error(error)) => return Err(error.into()),
                Err(TryLockError::WouldBlock) => self.report_downloaded(),
            }
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
    }

    async fn fetch(&self, users: Option<Ollama>) -> Result<(), InstallError> {
        self.check_disk()?;
        // A missing runtime is better found before the download than after it.
        let ollama = match &users {
            Some(users) => users.clone(),
            None => self.own_ollama().await?,
        };
        fs::create_dir_all(self.shelf.download_folder(self.entry))?;
        self.report_downloaded();
        match &self.entry.source {
            Source::Ollama { tag, .. } => self.pull(&ollama, tag).await,
            Source::HuggingFace(weights) => {
                self.download(weights).await?;
                self.prepare(weights, &self.shelf.download_folder(self.entry), users).await.map(drop)
            }
            Source::Own { path, .. } => self.take_in(path, users).await,
        }
    }

    /// Gives the Ollama that now has the model.
    async fn prepare(&self, weights: &Weights, folder: &Path, users: Option<Ollama>) -> Result<Ollama, InstallError> {
        let mut users_error = None;
        if let Some(users) = users {
            let Err(error) = self.import(&users, weights, folder).await else { return Ok(users) };
            users_error = Some(error);
        }
        // Not every version of Ollama can convert these files; the one that Bureau comes with can.
        let own = self.own_ollama().await.map_err(|error| users_error.unwrap_or(error))?;
        self.import_into_own(&own, weights, folder).await.map(|()| own)
    }

    fn check_disk(&self) -> Result<(), InstallError> {
        let whole = self.entry.download_bytes();
        let to_convert = match self.entry.source {
            Source::Ollama { .. } => 0,
            Source::Own { ref path, .. } if path.is_file() => 0,
            Source::HuggingFace(_) | Source::Own { .. } => (whole as f64 * CONVERSION_TIMES_DOWNLOAD) as u64,
        };
        let needed = (whole - self.shelf.downloaded_bytes(self.entry)).saturating_add(to_convert);
        let free = self.shelf.free_bytes();
        if free >= needed {
            return Ok(());
        }
        let (name, needed, free) = (self.entry.title(), needed as f64 / 1e9, free as f64 / 1e9);
        Err(InstallError::NoSpace(say!(
            "{name} needs {needed:.1} GB of disk to install and only {free:.1} GB is free: make room, then try again.",
            "安装 {name} 需要 {needed:.1} GB 磁盘空间，现在只剩 {free:.1} GB：请腾出空间后重试。"
        )))
    }

    async fn own_ollama(&self) -> Result<Ollama, InstallError> {
        self.runtime.own(Fit::here(self.entry)).await.map_err(InstallError::Failed)
    }

    fn report_downloaded(&self) {
        let (done, total) = (self.shelf.downloaded_bytes(self.entry), self.entry.download_bytes());
        let stage = if self.entry.is_own() { InstallStage::Preparing } else { InstallStage::Downloading };
        self.progress.report(stage, done, total);
    }
}
