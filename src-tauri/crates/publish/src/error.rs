//! What can go wrong, each as one sentence for the boss.

use std::fmt;

use bureau_words::{pick, say};

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum PublishError {
    Letterhead { name: String, cause: Unfit },
    MissingFont { character: char, font: &'static str },
    Writing { format: &'static str, cause: String },
}

/// Why a file cannot serve as a letterhead.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Unfit {
    TooLarge,
    NotWord,
    OldOrLocked,
    Linked,
    Damaged,
    Cramped,
}

impl PublishError {
    pub(crate) fn writing(format: &'static str, cause: impl ToString) -> Self {
        Self::Writing { format, cause: cause.to_string().trim_end_matches('.').into() }
    }
}

impl fmt::Display for PublishError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Letterhead { name, cause } => say!("{name} {}.", "{name}{}。", cause.in_words()),
            Self::MissingFont { character, font } => say!(
                "The PDF needs a font for “{character}” (U+{:04X}) that this computer lacks: install {font} and start \
                 Bureau again.",
                "PDF 需要能显示“{character}”（U+{:04X}）的字体，但这台电脑上没有：请安装 {font}，再重新启动 Bureau。",
                u32::from(*character)
            ),
            Self::Writing { format, cause } => {
                say!("The {format} file could not be made ({cause}).", "无法生成 {format} 文件（{cause}）。")
            }
        })
    }
}

impl Unfit {
    /// The rest of a sentence that begins with the file's name.
    fn in_words(self) -> &'static str {
        match self {
            Self::TooLarge => pick(
                "holds more than 50 MB, too many pages or too large a picture: use a Word file with only the letterhead in it",
                "超过了 50 MB，或页数太多、图片太大：请使用只含信头的 Word 文件",
            ),
            Self::NotWord => pick(
                "is not a Word file: save it from Word as .docx or .dotx",
                "不是 Word 文件：请在 Word 里另存为 .docx 或 .dotx",
            ),
            Self::OldOrLocked => pick(
                "has a password or is in Word’s old format: save it as .docx with no password",
                "设有密码，或是 Word 的旧格式：请另存为不带密码的 .docx",
            ),
            Self::Linked => pick(
                "links to a picture or file outside itself: put the picture into the file instead",
                "链接了外部的图片或文件：请把图片直接嵌入文件",
            ),
            Self::Damaged => pick("is damaged: open it in Word and save it again", "已损坏：请用 Word 打开后重新保存"),
            Self::Cramped => pick(
                "leaves too little of the page for text: make its margins narrower",
                "留给正文的空间太小：请把页边距调窄",
            ),
        }
    }
}
