//! A file once it is read.

use bureau_calls::Picture;
use bureau_words::pick;
use serde::{Deserialize, Serialize};

use crate::Table;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub kind: FileKind,
    pub markdown: String,
    pub tables: Vec<Table>,
    pub picture: Option<Picture>,
    /// What the boss should know about the reading, each a sentence that names the file.
    pub warnings: Vec<String>,
    /// The web addresses that a web page links to.
    pub links: Vec<String>,
    /// The length in the file's own terms, such as "12 slides".
    pub extent: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    Word,
    Spreadsheet,
    Slides,
    Pdf,
    WebPage,
    Picture,
    #[default]
    Text,
}

impl FileKind {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            FileKind::Word => pick("Word document", "Word 文档"),
            FileKind::Spreadsheet => pick("Spreadsheet", "电子表格"),
            FileKind::Slides => pick("Slide deck", "演示文稿"),
            FileKind::Pdf => "PDF",
            FileKind::WebPage => pick("Web page", "网页"),
            FileKind::Picture => pick("Picture", "图片"),
            FileKind::Text => pick("Text", "文本"),
        }
    }
}

impl Document {
    pub(crate) fn new(kind: FileKind) -> Self {
        Document { kind, ..Document::default() }
    }

    /// Adds a paragraph, heading or table, unless it is blank.
    pub(crate) fn push(&mut self, block: &str) {
        if !block.trim().is_empty() {
            self.write(|text| text.push_str(block));
        }
    }

    /// Adds a block by having it written in place, which spares a copy of a large table.
    pub(crate) fn write(&mut self, block: impl FnOnce(&mut String)) {
        if !self.markdown.is_empty() {
            self.markdown.push_str("\n\n");
        }
        block(&mut self.markdown);
        self.markdown.truncate(self.markdown.trim_end().len());
    }
}
