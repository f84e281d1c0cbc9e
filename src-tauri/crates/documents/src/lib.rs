//! Reads attachments, searches and queries them, and traces evidence.

mod apart;
mod document;
mod error;
mod evidence;
mod formats;
pub mod full_text;
mod job;
mod library;
mod limits;
mod paging;
mod reader;
mod sheet;
mod table;
mod words;

pub use apart::serve_as_reader_if_asked;
pub use document::{Document, FileKind};
pub use error::{Cause, ReadError};
pub use evidence::{Claim, ClaimKind, Found, Source, SourceKind, trace};
pub use library::{Attachment, Library, inspect};
pub use paging::page;
pub use reader::{Reader, read_bytes, read_html, read_sheets};
pub use sheet::{Indents, Sheet, SheetRow};
pub use table::{Column, ColumnKind, Table, Unit, Value};
