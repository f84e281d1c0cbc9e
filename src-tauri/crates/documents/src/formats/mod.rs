//! Picks the reader for a file, by its name and by what its bytes really are.

mod archive;
mod bullets;
mod delimited;
mod drawing;
mod html;
mod numbering;
mod outline;
mod pdf;
mod pdf_layout;
mod picture;
mod slides;
mod text;
mod word;
mod workbook;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::limits::TEXT_BYTES;
use crate::{Cause, Document, Sheet};

/// Old Office files begin this way, and so do new ones that have a password.
const COMPOUND_FILE: &[u8] = &[0xd0, 0xcf, 0x11, 0xe0];
const ZIP_FILE: &[u8] = b"PK\x03\x04";

#[derive(Serialize, Deserialize)]
pub(crate) enum Format {
    Word,
    Slides,
    Workbook,
    /// A web page or tabbed text, which many programs export under the ending .xls.
    Export,
    Pdf,
    Picture,
    Delimited,
    Html {
        base: Option<String>,
    },
    Markdown,
    Plain,
    Source,
}

impl Format {
    pub fn of(ending: &str, bytes: &[u8]) -> Result<Format, Cause> {
        let is_zip = bytes.starts_with(ZIP_FILE);
        Ok(match ending {
            _ if has_stream(bytes, "EncryptedPackage") => return Err(Cause::Encrypted),
            "docx" | "docm" | "dotx" | "doc" if is_zip => Format::Word,
            "docx" if !has_stream(bytes, "WordDocument") => return Err(Cause::Damaged),
            "docx" | "doc" | "rtf" => return Err(Cause::OldFormat(".docx".into())),
            "pptx" | "pptm" | "ppsx" | "ppt" if is_zip => Format::Slides,
            "pptx" if !has_stream(bytes, "PowerPoint Document") => return Err(Cause::Damaged),
            "pptx" | "ppt" | "pps" => return Err(Cause::OldFormat(".pptx".into())),
            _ if is_workbook(ending, bytes) => Format::Workbook,
            "xlsx" | "xlsm" | "xlsb" | "ods" => return Err(Cause::Damaged),
            "xls" => Format::Export,
            "pdf" => Format::Pdf,
            "png" | "jpg" | "jpeg" | "gif" | "webp" => Format::Picture,
            "csv" | "tsv" | "tab" => Format::Delimited,
            "html" | "htm" | "xhtml" => Format::Html { base: None },
            "md" | "markdown" => Format::Markdown,
            "txt" => Format::Plain,
            _ if bytes.starts_with(b"%PDF-") => Format::Pdf,
            _ if is_text(bytes) => Format::Source,
            _ => return Err(Cause::Unsupported),
        })
    }

    /// Where cells are expected, plain text is taken for them.
    pub fn of_sheets(ending: &str, bytes: &[u8]) -> Result<Format, Cause> {
        if matches!(ending, "txt" | "") { Ok(Format::Delimited) } else { Format::of(ending, bytes) }
    }

    /// Whether the limits that are checked on the way bound the work, so that it needs no process apart.
    pub fn is_harmless(&self, bytes: &[u8]) -> bool {
        /// Markup can grow with the square of its length.
        const SHORT_MARKUP: usize = 8 << 10;
        match self {
            Format::Delimited | Format::Plain | Format::Source => true,
            Format::Markdown => bytes.len() <= SHORT_MARKUP || !bytes.contains(&b'|'),
            Format::Html { .. } => bytes.len() <= SHORT_MARKUP,
            _ => false,
        }
    }

    pub fn read(&self, bytes: &[u8]) -> Result<Document, Cause> {
        let mut document = match self {
            Format::Word => word::read(bytes),
            Format::Slides => slides::read(bytes),
            Format::Workbook => workbook::read(bytes),
            Format::Export => match decode(bytes)? {
                text if text.contains("<Workbook") => Err(Cause::OldFormat(".xlsx".into())),
                text if text.trim_start().starts_with('<') => html::read(&text, None),
                text => delimited::read(&text),
            },
            Format::Pdf => pdf::read(bytes),
            Format::Picture => picture::read(bytes),
            Format::Delimited => delimited::read(&decode(bytes)?),
            Format::Html { base } => html::read(&decode(bytes)?, base.as_ref().and_then(|base| base.parse().ok())),
            Format::Markdown => text::read_markdown(&decode(bytes)?),
            Format::Plain => Ok(text::read_plain(&decode(bytes)?)),
            Format::Source => Ok(text::read_source(&decode(bytes)?)),
        }?;
        bullets::make_plain(&mut document.markdown);
        Ok(document)
    }

    pub fn read_sheets(&self, bytes: &[u8]) -> Result<Vec<Sheet>, Cause> {
        match self {
            Format::Workbook => {
                let sheets = workbook::worksheets(bytes)?.into_iter();
                Ok(sheets.map(|sheet| Sheet::new(sheet.name, sheet.is_hidden, &sheet.rows, sheet.indents)).collect())
            }
            Format::Delimited => {
                let (rows, _, indents) = delimited::rows(&decode(bytes)?)?;
                Ok(vec![Sheet::new(String::new(), false, &rows, indents)])
            }
            _ => Ok(self.read(bytes)?.tables.into_iter().map(Sheet::of_table).collect()),
        }
    }
}

fn is_workbook(ending: &str, bytes: &[u8]) -> bool {
    matches!(ending, "xlsx" | "xlsm" | "xltx" | "xlsb" | "xls" | "ods" | "csv")
        && (bytes.starts_with(ZIP_FILE) || bytes.starts_with(COMPOUND_FILE))
}

/// A compound file lists its streams' names in UTF-16.
fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
    bytes.starts_with(COMPOUND_FILE) && bytes.windows(name.len()).any(|window| window == name)
}

/// No text holds a zero, and nearly every other kind of file does.
fn is_text(bytes: &[u8]) -> bool {
    const SAMPLE_BYTES: usize = 4096;
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    !sample.contains(&0) || !bureau_org::decode(sample).trim_end_matches('\0').contains('\0')
}

/// Text with plain line ends.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    if !is_text(bytes) {
        return Err(Cause::Damaged);
    }
    TEXT_BYTES.check(bytes.len())?;
    let text = in_any_encoding(bytes);
    let trimmed = text.trim_end_matches(['\0', '\u{1a}']);
    let is_plain = trimmed.len() == text.len() && !text.contains('\r');
    Ok(if is_plain { text } else { trimmed.replace("\r\n", "\n").replace('\r', "\n").into() })
}

/// UTF-8 needs neither the guess, which is slow, nor a copy.
fn in_any_encoding(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| bureau_org::decode(bytes).into(), |text| text.trim_start_matches('\u{feff}').into())
}
