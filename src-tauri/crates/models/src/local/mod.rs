//! The model on this computer: which are offered, which is installed, and calls to it.

mod catalogue;
mod chat;
mod fit;
mod install;
mod ollama;
mod own;
mod runtime;
mod shelf;
mod views;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bureau_calls::{Failure, ModelProfile, Reply, Request};
use bureau_words::{pick, say};

use self::catalogue::{Catalogue, Entry};
use self::fit::Fit;
use self::install::Installer;
pub use self::install::{InstallError, InstallProgress, InstallStage};
use self::ollama::Ollama;
use self::runtime::Runtime;
pub use self::runtime::{ChildSpawner, Spawner};
use self::shelf::Shelf;
pub use self::views::{Computer, LocalModel};
use crate::{LOCAL, OnText, Setup};

pub struct Local {
    catalogue_file: Option<PathBuf>,
    catalogue: OnceLock<Result<Catalogue, String>>,
    hub: String,
    longest_silence: Duration,
    shelf: Shelf,
    runtime: Runtime,
}

impl Local {
    pub fn new(spawner: Arc<dyn Spawner>, setup: Setup) -> Self {
        Self {
            runtime: Runtime::new(spawner, &setup),
            shelf: Shelf::new(&setup.home),
            catalogue_file: setup.catalogue,
            catalogue: OnceLock::new(),
            hub: setup.hub,
            longest_silence: setup.longest_silence,
        }
    }

    pub fn warning(&self) -> Option<String> {
        self.catalogue().err()
    }

    pub fn profile(&self, preferred: Option<&str>) -> Option<ModelProfile> {
        let catalogue = self.catalogue().ok()?;
        let entry = self.in_use(&catalogue, preferred)?;
        let Fit { slots, window_tokens, .. } = Fit::here(entry);
        Some(ModelProfile {
            name: LOCAL.into(),
            // The user's own Ollama takes one call at a time unless it is told otherwise.
            slots: if self.shelf.holds(entry) { slots } else { 1 },
            window_tokens,
            max_output_tokens: entry.max_output_tokens.min(window_tokens / 2),
            small: entry.small,
            ..ModelProfile::default()
        })
    }

    pub async fn call(
        &self,
        preferred: Option<&str>,
        request: &Request,
        on_text: Option<OnText<'_>>,
    ) -> Result<Reply, Failure> {
        let catalogue = self.catalogue().map_err(Failure::Unavailable)?;
        let Some(entry) = self.in_use(&catalogue, preferred) else {
            return Err(Failure::Unavailable(
                pick(
                    "There is no model on this computer yet: download one under Models.",
                    "这台电脑上还没有模型：请在“模型”里下载一个。",
                )
                .into(),
            ));
        };
        let attempt = || async {
            chat::call(&self.ollama_with(entry).await?, entry, request, on_text, self.longest_silence).await
        };
        match attempt().await {
            // The runtime may have crashed. A second try starts it again, and costs nothing.
            Err(Failure::Broken(_)) => {
                on_text.inspect(|on_text| on_text("\n\n"));
                attempt().await
            }
            outcome => outcome,
        }
    }

    pub fn add_own(&self, path: &Path) -> Result<String, String> {
        let entry = own::entry(path)?;
        if !self.shelf.is_installed(&entry) {
            self.shelf.note_own(&entry).map_err(|error| InstallError::from(error).to_string())?;
        }
        Ok(entry.id)
    }

    pub async fn install(
        &self,
        id: &str,
        on_progress: &(dyn Fn(InstallProgress) + Send + Sync),
    ) -> Result<(), InstallError> {
        Installer::new(&self.entry(id)?, &self.shelf, &self.runtime, &self.hub, on_progress).run().await
    }

    pub async fn remove(&self, id: &str) -> Result<(), InstallError> {
        Installer::new(&self.entry(id)?, &self.shelf, &self.runtime, &self.hub, &|_| {}).remove().await
    }

    pub async fn shut_down(&self) {
        self.runtime.shut_down().await;
    }

    /// The user's own models are read afresh, since another Bureau may share the home.
    fn catalogue(&self) -> Result<Catalogue, String> {
        let load = || {
            Catalogue::load(self.catalogue_file.as_deref())
                .inspect_err(|why| tracing::warn!(%why, "no list of local models"))
        };
        Ok(self.catalogue.get_or_init(load).clone()?.after(self.shelf.own_entries()))
    }

    fn entry(&self, id: &str) -> Result<Entry, InstallError> {
        let entry = self.catalogue().map_err(InstallError::Failed)?.get(id).cloned();
        entry.ok_or_else(|| {
            InstallError::Failed(say!("Bureau has no model named \"{id}\".", "Bureau 没有名为“{id}”的模型。"))
        })
    }

    fn in_use<'a>(&self, catalogue: &'a Catalogue, preferred: Option<&str>) -> Option<&'a Entry> {
        let preferred = preferred.and_then(|id| catalogue.get(id));
        preferred.into_iter().chain(catalogue.listed()).find(|entry| self.shelf.is_installed(entry))
    }

    /// The user's own Ollama where it runs the model itself, otherwise Bureau's. Asked before every call.
    async fn ollama_with(&self, entry: &Entry) -> Result<Ollama, Failure> {
        let mut users_has_it = None;
        if let Some(users) = self.runtime.users().await {
            users_has_it = users.has(&entry.tag()).await;
            if users_has_it == Some(true) {
                return Ok(users);
            }
        }
        if self.shelf.holds(entry) {
            return self.runtime.own(Fit::here(entry)).await.map_err(Failure::Unavailable);
        }
        let name = entry.title();
        if users_has_it.is_none() {
            return Err(Failure::Unavailable(say!(
                "{name} is kept in your own Ollama: start Ollama, then carry on.",
                "{name} 保存在你自己的 Ollama 里：请先启动 Ollama，再继续。"
            )));
        }
        self.shelf.forget_in_users_ollama(entry);
        Err(Failure::Unavailable(say!(
            "{name} is no longer in your own Ollama: download it again under Models.",
            "你的 Ollama 里已经没有 {name} 了：请在“模型”里重新下载。"
        )))
    }
}
