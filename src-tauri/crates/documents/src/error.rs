//! Why a file could not be read, in words for the boss.

use bureau_words::say;
use serde::{Deserialize, Serialize};

/// Shown as one plain sentence that names the file and the cause.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", say!("“{name}” {cause}.", "“{name}”{cause}。"))]
pub struct ReadError {
    pub name: String,
    pub cause: Cause,
}

/// Each is worded to follow the file's name.
#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, Deserialize)]
pub enum Cause {
    Unsupported,
    OldFormat(String),
    Encrypted,
    Scanned,
    UnreadableFonts,
    Damaged,
    UnclosedQuote(u64),
    Empty,
    TooLarge(usize, String),
    TooComplicated,
    Unopened(String),
    Unsaved(String),
}

impl std::fmt::Display for Cause {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&match self {
            Self::Unsupported => say!(
                "is not a kind of file that Bureau reads; save it as Word, Excel, PowerPoint, PDF, CSV or text",
                "不是 Bureau 能读取的文件类型；请另存为 Word、Excel、PowerPoint、PDF、CSV 或文本"
            ),
            Self::OldFormat(ending) => say!(
                "is in an old Office format; open it in Office and save it as {ending}",
                "是旧的 Office 格式；请用 Office 打开，另存为 {ending}"
            ),
            Self::Encrypted => {
                say!("is protected by a password; save a copy without one", "有密码保护；请另存一份不带密码的副本")
            }
            Self::Scanned => say!(
                "is a scan: it holds pictures and no text; run text recognition on it, or attach its pages as pictures",
                "是扫描件，只有图片，没有文字；请先做文字识别，或把各页作为图片添加"
            ),
            Self::UnreadableFonts => say!(
                "uses fonts whose letters cannot be read as text; export it again, or run text recognition on it",
                "所用的字体无法读成文字；请重新导出，或先做文字识别"
            ),
            Self::Damaged => say!(
                "is damaged, or is not the kind of file that its name says; open it and save it again",
                "已损坏，或实际类型与文件名不符；请打开后重新保存"
            ),
            Self::UnclosedQuote(line) => say!(
                "has a quotation mark on line {line} that is never closed, so its rows cannot be told apart",
                "第 {line} 行有一个引号没有闭合，无法分清各行"
            ),
            Self::Empty => say!("holds nothing to read", "没有可读的内容"),
            Self::TooLarge(most, of_what) => {
                say!("is too large: Bureau reads up to {most} {of_what}", "太大了：Bureau 最多读取 {most} {of_what}")
            }
            Self::TooComplicated => {
                say!("is too complicated to read; save a simpler copy", "太复杂，无法读取；请另存一份简单些的副本")
            }
            Self::Unopened(cause) => say!("could not be opened: {cause}", "无法打开：{cause}"),
            Self::Unsaved(cause) => say!("could not be saved: {cause}", "无法保存：{cause}"),
        })
    }
}

impl Cause {
    pub(crate) fn of(self, name: &str) -> ReadError {
        ReadError { name: name.to_owned(), cause: self }
    }
}

impl From<std::io::Error> for Cause {
    fn from(error: std::io::Error) -> Self {
        Cause::Unopened(match error.kind() {
            std::io::ErrorKind::NotFound => say!("it is not there", "文件不存在"),
            std::io::ErrorKind::PermissionDenied => say!("you do not have permission to read it", "你没有读取它的权限"),
            _ => error.to_string(),
        })
    }
}
