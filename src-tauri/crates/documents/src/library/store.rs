//! Writes a library.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, params, params_from_iter};
use tempfile::NamedTempFile;

use super::catalogue::SqlTable;
use super::{Attachment, gather, search};
use crate::{Cause, ColumnKind, Document, ReadError, Value};

/// The file is written under another name and synced whole, so it needs no journal. Its index is written once,
/// so merging the pieces on the way would only cost time.
const SCHEMA: &str = "
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    PRAGMA user_version = 1;
    BEGIN;
    CREATE TABLE _attachments (id INTEGER PRIMARY KEY, name TEXT UNIQUE, media_type TEXT, base64 TEXT, markdown TEXT);
    CREATE TABLE _tables (name TEXT, attachment TEXT, description TEXT);
    CREATE TABLE _cautions (table_name TEXT, column_name TEXT, reason TEXT);
    CREATE TABLE _passages (id INTEGER PRIMARY KEY, attachment INTEGER, start INTEGER, end INTEGER);
    CREATE VIRTUAL TABLE _index USING fts5(terms, content = '', tokenize = 'porter unicode61 remove_diacritics 2');
    INSERT INTO _index (_index, rank) VALUES ('automerge', 0);
";

pub(super) fn create(path: &Path, inputs: &[PathBuf]) -> Result<Vec<Attachment>, ReadError> {
    let failed = |error: &dyn std::error::Error| Cause::Unsaved(error.to_string()).of(&path.display().to_string());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft =
        fs::create_dir_all(folder).and_then(|()| NamedTempFile::new_in(folder)).map_err(|error| failed(&error))?;
    let connection = Connection::open(draft.path()).map_err(|error| failed(&error))?;
    connection.execute_batch(SCHEMA).map_err(|error| failed(&error))?;
    let attachments = gather::read_all(inputs, |name, document, tables| {
        add(&connection, name, document, tables).map_err(|error| Cause::Unsaved(error.to_string()))
    })?;
    connection.execute_batch("COMMIT").map_err(|error| failed(&error))?;
    drop(connection);
    put_in_place(draft, path, folder).map_err(|error| failed(&error))?;
    Ok(attachments)
}

fn put_in_place(draft: NamedTempFile, path: &Path, folder: &Path) -> std::io::Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // Windows cannot open a folder as a file.
    if cfg!(unix) { fs::File::open(folder)?.sync_all() } else { Ok(()) }
}

fn add(connection: &Connection, name: &str, document: &Document, tables: &[SqlTable]) -> rusqlite::Result<()> {
    let (media_type, base64) = document.picture.as_ref().map(|picture| (&picture.media_type, &picture.base64)).unzip();
    connection.execute(
        "INSERT INTO _attachments VALUES (NULL, ?, ?, ?, ?)",
        params![name, media_type, base64, document.markdown],
    )?;
    search::index(connection, connection.last_insert_rowid(), &document.markdown)?;
    for table in tables {
        connection
            .execute("INSERT INTO _tables VALUES (?, ?, ?)", [&table.name, name, &table.description(usize::MAX)])?;
        let of_whole_table = table.table.cautions.iter().map(|reason| ("", reason.as_str()));
        for (column, reason) in table.cautions().chain(of_whole_table) {
            connection.execute("INSERT INTO _cautions VALUES (?, ?, ?)", [&table.name, column, reason])?;
        }
        add_rows(connection, table)?;
    }
    Ok(())
}

fn add_rows(connection: &Connection, SqlTable { name, columns, table }: &SqlTable) -> rusqlite::Result<()> {
    // Whole numbers are REAL too, or 7 / 2 would be 3.
    let definitions = columns.iter().zip(&table.columns).map(|(name, column)| {
        format!("\"{name}\" {}", if column.kind == ColumnKind::Number { "REAL" } else { "TEXT COLLATE NOCASE" })
    });
    connection.execute(&format!("CREATE TABLE \"{name}\" ({})", definitions.collect::<Vec<_>>().join(", ")), [])?;
    let mut insert =
        connection.prepare(&format!("INSERT INTO \"{name}\" VALUES ({})", vec!["?"; columns.len()].join(", ")))?;
    for row in &table.rows {
        let cells = table.columns.iter().enumerate().map(|(index, column)| match (column.kind, row.get(index)) {
            (ColumnKind::Number, Some(Value::Number(number, _))) => ToSqlOutput::from(*number),
            (ColumnKind::Date, Some(Value::Date(text))) | (ColumnKind::Text, Some(Value::Text(text))) => {
                text.as_str().into()
            }
            (ColumnKind::Text, Some(value)) if !value.is_blank() => value.to_string().into(),
            _ => ToSqlOutput::Borrowed(ValueRef::Null),
        });
        insert.execute(params_from_iter(cells))?;
    }
    Ok(())
}
