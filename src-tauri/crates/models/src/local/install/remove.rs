//! Removes one local model. What the user had before Bureau came is never touched.

use std::time::Duration;

use bureau_words::{plain_cause, say};

use super::{InstallError, Installer};

/// Long enough for a download that was paused just now to let go.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

impl Installer<'_> {
    pub async fn remove(&self) -> Result<(), InstallError> {
        let name = self.entry.title();
        let _lock = tokio::time::timeout(LONGEST_WAIT, self.lock()).await.map_err(|_| {
            InstallError::Failed(say!(
                "Another model is being installed: pause it or wait, then remove {name}.",
                "正在安装另一个模型：请暂停或等它装完，再移除 {name}。"
            ))
        })??;
        if self.shelf.was_put_in_users_ollama(self.entry) {
            let is_deleted = match self.runtime.users().await {
                Some(users) => users.delete(&self.entry.tag()).await,
                None => false,
            };
            if !is_deleted {
                let advice = say!(
                    "{name} is kept in your own Ollama: start Ollama, then remove it.",
                    "{name} 保存在你自己的 Ollama 里：请先启动 Ollama，再移除它。"
                );
                return Err(InstallError::Failed(advice));
            }
        }
        self.runtime.stop_if_unused().await;
        self.shelf.remove(self.entry).map_err(|error| {
            let error = plain_cause(&error);
            InstallError::Failed(say!(
                "Bureau could not remove all of {name} ({error}): try again when it is idle.",
                "Bureau 未能完全移除 {name}（{error}）：请等它空闲时重试。"
            ))
        })
    }
}
