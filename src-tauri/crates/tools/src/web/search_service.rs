//! A search service's name and key.

use bureau_system::secrets::{self, SecretString};
use bureau_words::say;

use crate::SearchService::{self, *};

impl SearchService {
    pub fn name(&self) -> &'static str {
        match self {
            Wikipedia => "Wikipedia",
            SearXNG { .. } => "SearXNG",
            Brave => "Brave",
            Tavily => "Tavily",
        }
    }

    pub fn needs_key(&self) -> bool {
        matches!(self, Brave | Tavily)
    }

    pub async fn has_key(&self) -> bool {
        self.key().await.is_some()
    }

    pub async fn save_key(&self, key: &str) -> Result<(), String> {
        secrets::save_key(self.account().ok_or_else(|| say!("{} needs no key.", "{} 不需要密钥。", self.name()))?, key)
            .await
    }

    pub async fn forget_key(&self) -> Result<(), String> {
        let Some(account) = self.account() else { return Ok(()) };
        secrets::forget(account).await
    }

    pub(super) async fn key(&self) -> Option<SecretString> {
        secrets::load(self.account()?).await
    }

    /// With none, the keyring is not opened.
    fn account(&self) -> Option<String> {
        self.needs_key().then(|| format!("search:{}", self.name()))
    }
}
