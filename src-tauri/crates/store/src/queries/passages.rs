//! Long text is kept once. A result stands in its call's answer, in its task and in each version of the document.

use bureau_engine::GoalId;
use rusqlite::OptionalExtension;

use crate::{Records, Result, Store, StoreError};

/// Below this, finding a passage costs more than writing it again.
const SHORTEST_PASSAGE: usize = 512;

/// For each passage that was cut out of a text: its place in what is left, and its id.
pub(super) type Cuts = Vec<(usize, i64)>;

/// Pieces that together are the whole text. Headings and the space around them stand apart from what lies between,
/// which is all that stays the same when a part is set into a document.
fn pieces(text: &str) -> Vec<&str> {
    let line_ends = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1).chain([text.len()]);
    let (mut pieces, mut body_start, mut line_start) = (Vec::new(), 0, 0);
    for line_end in line_ends {
        if text[line_start..line_end].starts_with('#') {
            pieces.extend(apart_from_space(&text[body_start..line_start]));
            pieces.push(&text[line_start..line_end]);
            body_start = line_end;
        }
        line_start = line_end;
    }
    pieces.extend(apart_from_space(&text[body_start..]));
    pieces
}

fn apart_from_space(text: &str) -> [&str; 3] {
    let (before, rest) = text.split_at(text.len() - text.trim_start().len());
    let (words, after) = rest.split_at(rest.trim_end().len());
    [before, words, after]
}

impl Store {
    /// Stores the text's passages, and gives what is left of it.
    pub(super) fn cut_passages(&self, goal: GoalId, text: &str) -> Result<(String, Cuts)> {
        let (mut left, mut cuts) = (String::new(), Cuts::new());
        for piece in pieces(text) {
            match piece.len() {
                ..SHORTEST_PASSAGE => left.push_str(piece),
                _ => cuts.push((left.len(), self.keep_passage(goal, piece)?)),
            }
        }
        Ok((left, cuts))
    }

    fn keep_passage(&self, goal: GoalId, text: &str) -> Result<i64> {
        let values = (goal, crc32fast::hash(text.as_bytes()), text);
        let mut find = self.db.prepare_cached("SELECT id FROM passages WHERE (goal, checksum, text) = (?, ?, ?)")?;
        if let Some(id) = find.query_row(values, |row| row.get(0)).optional()? {
            return Ok(id);
        }
        self.run("INSERT INTO passages (goal, checksum, text) VALUES (?, ?, ?)", values)?;
        Ok(self.db.last_insert_rowid())
    }
}

impl Records {
    pub(super) fn put_passages_back(&self, left: &mut String, cuts: &Cuts) -> Result<()> {
        let (mut whole, mut from) = (String::new(), 0);
        for &(at, id) in cuts {
            whole.push_str(left.get(from..at).ok_or(StoreError::Damaged)?);
            let mut read = self.db.prepare_cached("SELECT text FROM passages WHERE id = ?")?;
            whole += &read.query_row([id], |row| row.get::<_, String>(0)).optional()?.ok_or(StoreError::Damaged)?;
            from = at;
        }
        *left = whole + &left[from..];
        Ok(())
    }
}
