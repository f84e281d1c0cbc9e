//! The local models, and the room for them, as the boss is shown them.

use serde::{Deserialize, Serialize};

use super::Local;
use super::catalogue::{Catalogue, Entry, Offer};
use super::fit::MEMORY_BYTES;

/// A catalogue entry as the boss sees it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, specta::Type)]
pub struct LocalModel {
    pub id: String,
    pub name: String,
    pub description: String,
    #[specta(type = u32)]
    pub download_bytes: f64,
    /// How much of it has arrived so far.
    #[specta(type = u32)]
    pub downloaded_bytes: f64,
    pub installed: bool,
    /// The best one that this computer has the memory for.
    pub recommended: bool,
    /// The one to offer when the recommended download is refused.
    pub starter: bool,
    /// This computer has the memory for it.
    pub fits: bool,
    /// The one that `local` stands for.
    pub in_use: bool,
    /// It comes from a file or a folder of the user's own.
    pub own: bool,
    /// What it takes of Bureau's home. One in the user's own Ollama takes nothing there.
    #[specta(type = u32)]
    pub disk_bytes: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, specta::Type)]
pub struct Computer {
    #[specta(type = u32)]
    pub memory_bytes: f64,
    /// By Bureau's models and downloads.
    #[specta(type = u32)]
    pub disk_used_bytes: f64,
    #[specta(type = u32)]
    pub disk_free_bytes: f64,
}

impl Local {
    pub fn list(&self, preferred: Option<&str>) -> Vec<LocalModel> {
        let Ok(catalogue) = self.catalogue() else { return Vec::new() };
        let in_use = self.in_use(&catalogue, preferred).map(|entry| &entry.id);
        let shown = catalogue.all().filter(|entry| entry.offer != Offer::Unlisted || Some(&entry.id) == in_use);
        shown.map(|entry| self.view(entry, &catalogue, preferred)).collect()
    }

    pub fn describe(&self, id: &str, preferred: Option<&str>) -> Option<LocalModel> {
        let catalogue = self.catalogue().ok()?;
        Some(self.view(catalogue.get(id)?, &catalogue, preferred))
    }

    pub fn computer(&self) -> Computer {
        Computer {
            memory_bytes: *MEMORY_BYTES as f64,
            disk_used_bytes: self.shelf.used_bytes() as f64,
            disk_free_bytes: self.shelf.free_bytes() as f64,
        }
    }

    fn view(&self, entry: &Entry, catalogue: &Catalogue, preferred: Option<&str>) -> LocalModel {
        let is_it = |other: Option<&Entry>| other.is_some_and(|other| other.id == entry.id);
        let installed = self.shelf.is_installed(entry);
        let downloaded = if installed { entry.download_bytes() } else { self.shelf.downloaded_bytes(entry) };
        LocalModel {
            id: entry.id.clone(),
            name: entry.title().into(),
            description: entry.describe(),
            download_bytes: entry.download_bytes() as f64,
            downloaded_bytes: downloaded as f64,
            installed,
            recommended: is_it(catalogue.recommended(*MEMORY_BYTES)),
            starter: entry.offer == Offer::Starter,
            fits: entry.memory_bytes() <= *MEMORY_BYTES,
            in_use: is_it(self.in_use(catalogue, preferred)),
            own: entry.is_own(),
            disk_bytes: self.shelf.disk_bytes(entry) as f64,
        }
    }
}
