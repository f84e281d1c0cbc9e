//! One SQLite file that holds a goal's attachments, so that the goal no longer depends on the originals.

mod catalogue;
mod functions;
mod gather;
mod query;
mod search;
mod store;
mod typed_in;

use std::path::{Path, PathBuf};

use bureau_calls::{Picture, ToolOutput};
use bureau_words::say;
use rusqlite::{Connection, OpenFlags};

use crate::words::listed;
use crate::{Cause, ReadError};

#[derive(Debug, Clone, PartialEq)]
pub struct Attachment {
    /// The file's bare name, made distinct among the goal's attachments.
    pub name: String,
    /// The position, among the files and folders given, of the first that holds it.
    pub input: usize,
    pub words: u32,
    /// For a model's desk: what it is and how long, then its tables as SQL knows them. Without the name.
    pub description: String,
    /// For the boss.
    pub warnings: Vec<String>,
    /// How many tables SQL can query.
    pub tables: u32,
}

/// Holds no connection: each call opens its own, so a library can be shared between threads and costs nothing idle.
#[derive(Debug, Clone)]
pub struct Library {
    path: PathBuf,
}

/// Reads files and folders exactly as [`Library::create`] would, and keeps nothing.
pub fn inspect(inputs: &[PathBuf]) -> Result<Vec<Attachment>, ReadError> {
    gather::read_all(inputs, |_, _, _| Ok(()))
}

impl Library {
    /// Reads files and folders into a new library at `path`. All or nothing, and durable when it returns.
    pub fn create(path: &Path, inputs: &[PathBuf]) -> Result<Vec<Attachment>, ReadError> {
        store::create(path, inputs)
    }

    pub fn open(path: &Path) -> Result<Library, ReadError> {
        let library = Library { path: path.to_owned() };
        let opened = library.connect().and_then(|connection| stored_names(&connection));
        let cause = |_| {
            Cause::Unopened(say!(
                "this goal's copy of its attachments is missing or damaged",
                "这个目标保存的附件副本丢失或已损坏"
            ))
        };
        opened.map(|_| library).map_err(|error| cause(error).of(&path.display().to_string()))
    }

    /// One page of an attachment, or its picture. The caller checks that the employee was handed this one.
    pub fn read(&self, name: &str, page: u32, page_bytes: usize) -> Result<ToolOutput, String> {
        let connection = self.connect().map_err(unreadable)?;
        let found = connection.query_row(
            "SELECT markdown, media_type, base64 FROM _attachments WHERE name = ?",
            [name],
            |row| Ok((row.get::<_, String>(0)?, row.get::<_, Option<String>>(1)?, row.get::<_, Option<String>>(2)?)),
        );
        let (markdown, media_type, base64) = found.map_err(|error| match error {
            rusqlite::Error::QueryReturnedNoRows => {
                say!("There is no attachment called “{name}”.", "没有名为“{name}”的附件。")
            }
            error => unreadable(error),
        })?;
        let picture = media_type.zip(base64).map(|(media_type, base64)| Picture { media_type, base64 });
        Ok(ToolOutput { text: crate::page(&markdown, page, page_bytes)?, picture, ..ToolOutput::default() })
    }

    /// The passages of the named attachments that best fit any text, each with its page for [`Library::read`].
    pub fn search(&self, query: &str, names: &[String], page_bytes: usize) -> Result<String, String> {
        let connection = self.connect().map_err(unreadable)?;
        let passages = search::search(&connection, query, names, page_bytes).map_err(unreadable)?;
        Ok(passages.unwrap_or_else(|| format!("Nothing matches in {}.", listed(names.to_vec(), ", ", 5))))
    }

    /// Runs read-only SQL over the tables of the named attachments, and gives the result as a Markdown table.
    pub fn query(&self, sql: &str, names: &[String]) -> Result<String, String> {
        query::query(self.connect().map_err(unreadable)?, sql, names)
    }

    /// Gives each attachment's name and whole text, one at a time.
    pub(crate) fn each_text(&self, mut visit: impl FnMut(&str, &str)) -> rusqlite::Result<()> {
        let connection = self.connect()?;
        let mut statement =
            connection.prepare("SELECT name, markdown FROM _attachments WHERE base64 IS NULL ORDER BY id")?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            visit(row.get_ref(0)?.as_str()?, row.get_ref(1)?.as_str()?);
        }
        Ok(())
    }

    fn connect(&self) -> rusqlite::Result<Connection> {
        Connection::open_with_flags(&self.path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)
    }
}

fn stored_names(connection: &Connection) -> rusqlite::Result<Vec<(i64, String)>> {
    connection.prepare("SELECT id, name FROM _attachments")?.query_map([], |row| row.try_into())?.collect()
}

fn unreadable(error: rusqlite::Error) -> String {
    say!("The attachments could not be read: {error}.", "无法读取附件：{error}。")
}
