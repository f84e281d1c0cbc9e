//! Why a model was not installed.

use std::io;

use bureau_words::{pick, plain_cause, say};

/// Each holds one plain sentence for the boss.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum InstallError {
    /// This download cannot be had from here. Another model's may.
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    NoSpace(String),
    /// It started and broke off. Trying again carries on from there.
    #[error("{0}")]
    Interrupted(String),
    #[error("{0}")]
    Failed(String),
}

impl InstallError {
    pub(super) fn refused(name: &str) -> Self {
        Self::Refused(say!(
            "{name} cannot be downloaded from here: check your connection, or choose another model.",
            "这里无法下载 {name}：请检查网络连接，或换一个模型。"
        ))
    }

    pub(super) fn interrupted(name: &str) -> Self {
        Self::Interrupted(say!(
            "The download of {name} broke off: try again, and it will carry on from there.",
            "{name} 的下载中断了：请重试，会从中断的地方继续。"
        ))
    }

    pub(super) fn damaged(name: &str) -> Self {
        Self::Failed(say!(
            "The download of {name} arrived damaged and was thrown away: try again.",
            "下载到的 {name} 已损坏，已丢弃：请重试。"
        ))
    }

    pub(super) fn disk_full() -> Self {
        Self::NoSpace(pick("The disk is full: make room, then try again.", "磁盘已满：请腾出空间后重试。").into())
    }

    /// What an error in Ollama's words means, where it is about the disk.
    pub(super) fn about_the_disk(words: &str) -> Option<Self> {
        ["no space left", "not enough space"].iter().any(|phrase| words.contains(phrase)).then(Self::disk_full)
    }
}

impl From<io::Error> for InstallError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::disk_full(),
            _ => Self::Failed(say!(
                "Bureau could not save the model on this computer ({}).",
                "Bureau 无法把模型保存到这台电脑上（{}）。",
                plain_cause(&error)
            )),
        }
    }
}
