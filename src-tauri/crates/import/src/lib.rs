//! Reads a company from whatever the boss already has, and writes one out as a package.

mod doubts;
mod draft;
mod label;
mod outline;
mod package;
mod sheet;
mod words;

use std::path::Path;

use bureau_documents::{ReadError, read_bytes, read_sheets};
use bureau_org::{Company, FileError, Reading, load_bytes};
use bureau_words::{pick, say};

use doubts::Doubts;
pub use doubts::{Choices, Doubt};
use draft::Draft;
pub use package::{holds_package, is_archive, write_package};

/// The file endings for a dialog to offer. A package may also be a folder.
pub const ENDINGS: &[&str] = &[
    "yaml", "yml", "json", "xlsx", "xlsm", "xls", "ods", "csv", "tsv", "txt", "md", "docx", "zip", "gz", "tgz", "tar",
];

const MOST_CHART_MEGABYTES: u64 = 50;

type Result<T> = std::result::Result<T, FileError>;

pub enum Source<'a> {
    /// A file, an archive or a folder.
    Path(&'a Path),
    /// An outline, a company file, or cells copied from a spreadsheet.
    Pasted(&'a str),
}

/// A valid company, with whatever was assumed or could not be carried over.
#[derive(Debug)]
pub struct Imported {
    pub company: Company,
    pub warnings: Vec<String>,
    /// The headings of a sheet's columns of which nothing is kept.
    pub columns_not_kept: Vec<String>,
}

pub enum Outcome {
    Read(Box<Imported>),
    Unclear(Vec<Doubt>),
}

/// Changes nothing. Whatever is unclear is an error that names the cause.
pub fn read(path: &Path) -> Result<Reading> {
    let Imported { company, mut warnings, columns_not_kept } = read_path(path, &Doubts::default())?;
    if !columns_not_kept.is_empty() {
        warnings.push(say!(
            "Bureau has no use for these columns and keeps nothing of them: {}.",
            "Bureau 用不到这些列，不会保留其中任何内容：{}。",
            words::quoted(columns_not_kept)
        ));
    }
    Ok(Reading { company, warnings })
}

/// The same, for a boss who can be asked. `chosen` holds the answers so far.
pub fn read_asking(source: Source, chosen: Choices) -> Result<Outcome> {
    let doubts = Doubts::new(chosen);
    let read = match source {
        Source::Path(path) => read_path(path, &doubts).map_err(|error| error.within(path.parent().unwrap_or(path))),
        Source::Pasted(text) => read_chart(Path::new(pick("My team", "我的团队")), text.as_bytes(), &doubts),
    };
    match (read, doubts.into_open()) {
        (Err(_), open) if !open.is_empty() => Ok(Outcome::Unclear(open)),
        (read, _) => read.map(|imported| Outcome::Read(imported.into())),
    }
}

impl From<Reading> for Imported {
    fn from(Reading { company, warnings }: Reading) -> Self {
        Self { company, warnings, columns_not_kept: Vec::new() }
    }
}

fn read_path(path: &Path, doubts: &Doubts) -> Result<Imported> {
    if path.is_dir() || is_archive(path) {
        return package::read(path, doubts);
    }
    if let Some(folder) = package::folder_of_manifest(path) {
        return package::read(folder, doubts);
    }
    if ends_in(path, &["yaml", "yml", "json"]) {
        return package::read_crew_file(path)?.map_or_else(|| bureau_org::read_file(path).map(Imported::from), Ok);
    }
    read_chart(path, &load_bytes(path, MOST_CHART_MEGABYTES)?, doubts)
}

fn read_chart(path: &Path, bytes: &[u8], doubts: &Doubts) -> Result<Imported> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let unreadable = |error: ReadError| FileError::new(path, say!("The file {}.", "该文件{}。", error.cause));
    if !ends_in(path, &["xlsx", "xlsm", "xlsb", "xls", "ods", "docx"]) {
        sheet::refuse_endless_text(path, bytes)?;
    }
    let sheets = read_sheets(&name, bytes);
    if ends_in(path, &["csv", "tsv", "tab", "xlsx", "xlsm", "xlsb", "xls", "ods"]) {
        return sheet::read(path, sheets.map_err(unreadable)?, doubts)?.finish(path);
    }
    // Any other file may hold a company file, a table or an outline.
    let text = read_bytes(&name, bytes).map_err(unreadable)?.markdown;
    if is_company_file(&text) {
        return bureau_org::read_text(&text, path).map(Imported::from);
    }
    match sheets {
        Ok(sheets) if sheets.iter().any(sheet::has_known_headings) => sheet::read(path, sheets, doubts)?.finish(path),
        _ => outline::read(path, &text)?.finish(path),
    }
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

fn is_company_file(text: &str) -> bool {
    const OPENINGS: [&str; 4] = ["organization:", "organisation:", "employees:", "agents:"];
    text.trim_start().starts_with('{') || text.lines().any(|line| OPENINGS.iter().any(|key| line.starts_with(key)))
}
