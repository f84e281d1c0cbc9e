//! The files that the boss gives with a goal. Each goal keeps its own copy of what was read from them.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use bureau_documents::{Library, ReadError};
use bureau_engine::{Attachment, GoalId};
use bureau_store::Records;
use bureau_words::{pick, say};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::projects::open_project_reaching;
use crate::{Error, Result};

const FOLDER: &str = "attachments";

/// A file, or a folder of them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Given {
    pub path: PathBuf,
    /// It stays on this computer.
    pub private: bool,
}

pub(crate) fn library_path(data: &Path, goal: GoalId) -> PathBuf {
    data.join(FOLDER).join(format!("{goal}.db"))
}

/// Attachments are read before their goal is saved, so Bureau may have ended in between. No deletion would reach those.
pub(crate) fn remove_those_of_no_goal(records: &Records, data: &Path) -> Result<()> {
    let Ok(files) = fs::read_dir(data.join(FOLDER)) else { return Ok(()) };
    let owned: HashSet<_> =
        records.goals_with_attachments()?.into_iter().map(|goal| library_path(data, goal)).collect();
    for stray in files.flatten().map(|file| file.path()).filter(|path| !owned.contains(path)) {
        let _tried_again_at_the_next_start = fs::remove_file(stray);
    }
    Ok(())
}

/// What would be attached, with any warnings. Nothing is kept.
pub async fn preview_attachments(given: Vec<Given>) -> Result<Vec<Attachment>> {
    off_the_runtime(move || read(&given, bureau_documents::inspect)).await
}

pub(crate) async fn store(path: PathBuf, given: Vec<Given>) -> Result<Vec<Attachment>> {
    if given.is_empty() {
        return Ok(Vec::new());
    }
    off_the_runtime(move || read(&given, |inputs| Library::create(&path, inputs))).await
}

/// Private inputs are read first, so that a file which is given both ways is private.
fn read(
    given: &[Given],
    read_all: impl FnOnce(&[PathBuf]) -> Result<Vec<bureau_documents::Attachment>, ReadError>,
) -> Result<Vec<Attachment>> {
    let paths =
        |private| given.iter().filter(|one| one.private == private).map(|one| one.path.clone()).collect::<Vec<_>>();
    let (private, open) = (paths(true), paths(false));
    let private_inputs = private.len();
    let all = read_all(&[private, open].concat()).map_err(Error::bad_input)?.into_iter();
    let attachment = |read: bureau_documents::Attachment| Attachment {
        name: read.name,
        description: read.description,
        words: read.words,
        has_tables: read.tables > 0,
        private: read.input < private_inputs,
        warnings: read.warnings,
    };
    Ok(all.map(attachment).collect())
}

/// A private file that lies in an open project's folder could be read from there by any model.
pub(crate) fn check_out_of_reach(records: &Records, data: &Path, given: &[Given]) -> Result<()> {
    for Given { path, .. } in given.iter().filter(|one| one.private) {
        if let Some(project) = open_project_reaching(records, data, path)? {
            return Err(Error::bad_input(say!(
                "{} is in the folder of the project {}, where other employees can read it. Move it out, or have that \
                 project stay on this computer.",
                "{} 在项目“{}”的文件夹里，其他员工也能读到。请把它移出来，或把该项目设为只留在这台电脑上。",
                path.display(),
                project.name
            )));
        }
    }
    Ok(())
}

async fn off_the_runtime<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .unwrap_or_else(|_| Err(Error::storage(pick("The attachments could not be read.", "无法读取附件。"))))
}
