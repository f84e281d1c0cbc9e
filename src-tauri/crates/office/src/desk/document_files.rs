//! A deliverable's files. They can be made again at any time, because its text is in the records.

use std::fs;
use std::path::{Path, PathBuf};

use bureau_engine::{Format, Goal, GoalId, SignOffState, Subject};
use bureau_publish::Publication;
use bureau_words::{pick, say};
use serde::Serialize;
use specta::Type;

use crate::filing::set_as;
use crate::letterhead::letterhead_path;
use crate::reader::{company_in, no_goal};
use crate::writing::cannot_write;
use crate::{Error, Reader, Result, views, word_for};

const MOST_WANTED_FIRST: [Format; 4] = [Format::Docx, Format::Pdf, Format::Xlsx, Format::Md];

#[derive(Debug, Clone, PartialEq, Serialize, Type)]
pub struct DocumentFile {
    pub format: Format,
    pub path: PathBuf,
    /// It has not been moved or deleted.
    pub is_there: bool,
}

impl Reader {
    /// The files in which the accepted document was really written.
    pub fn document_files(&self, goal: GoalId) -> Result<Vec<DocumentFile>> {
        let goal = self.goal_row(goal)?;
        let file =
            |format| written_as(&goal, format).map(|path| DocumentFile { format, is_there: path.exists(), path });
        Ok(MOST_WANTED_FIRST.into_iter().filter_map(file).collect())
    }

    /// Writes those that are gone, where they were. One that is still there may have been edited, and is left alone.
    pub fn make_files_again(&self, goal: GoalId) -> Result<()> {
        let sign_offs = self.read(|records| Ok(records.sign_offs(goal)?))?;
        let accepted = sign_offs
            .iter()
            .rfind(|one| one.state == SignOffState::Approved && matches!(one.subject, Subject::Deliverable { .. }));
        let accepted = accepted.ok_or_else(no_document)?.id;
        for DocumentFile { format, path, .. } in self.document_files(goal)?.into_iter().filter(|file| !file.is_there) {
            let (_, bytes) = self.document_as(goal, accepted, format)?;
            let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
            folder
                .and_then(|()| bureau_org::write_whole(&path, &bytes))
                .map_err(|error| cannot_write(&path, &error))?;
        }
        Ok(())
    }

    /// The title of any version, and its file in any format.
    pub fn document_as(&self, goal: GoalId, sign_off: u32, format: Format) -> Result<(String, Vec<u8>)> {
        let (rows, company) = self.read(|records| {
            let rows = records.goal_rows(goal)?.ok_or_else(|| no_goal(goal))?;
            company_in(records, rows.goal.company).map(|company| (rows, company.name))
        })?;
        let version = rows.sign_offs.iter().find(|one| one.id == sign_off).ok_or_else(no_document)?;
        let Subject::Deliverable { deliverable } = &version.subject else { return Err(no_document()) };
        let publication = Publication {
            markdown: deliverable.markdown.to_string(),
            company,
            date: views::local(version.asked_at).date(),
            sources: rows.sources(),
            letterhead: fs::read(letterhead_path(&self.data, rows.goal.company)).ok(),
        };
        let bytes = set_as(&publication, format).map_err(Error::bad_input)?.ok_or_else(|| {
            Error::bad_input(say!(
                "This document has no table, so there is nothing to put in Excel. Pick another format.",
                "这份文档里没有表格，无法存为 Excel。请选择其他格式。"
            ))
        })?;
        Ok((deliverable.title.clone(), bytes.into()))
    }
}

fn no_document() -> Error {
    Error::bad_input(pick("This goal has no such document.", "这个目标没有这份文档。"))
}

/// Working papers are Markdown too, but lie in a folder below.
fn written_as(goal: &Goal, format: Format) -> Option<PathBuf> {
    let (folder, ending) = (Path::new(goal.folder.as_ref()?), word_for(format));
    let mut files = goal.files.iter().map(PathBuf::from);
    files.find(|file| file.parent() == Some(folder) && file.extension().is_some_and(|own| own == ending.as_str()))
}
