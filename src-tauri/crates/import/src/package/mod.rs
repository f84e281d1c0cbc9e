//! Other products' packages. They bring people and words, and never a tool, a skill or a model.

mod crew;
mod crew_tasks;
mod export;
mod files;
mod paperclip;

use std::path::Path;

use bureau_org::FileError;
use bureau_words::{pick, say};

use crate::words::some_of;
use crate::{Doubts, Imported, Result};
pub(crate) use crew::read_file as read_crew_file;
pub use export::write_package;
use files::Files;
pub use files::is_archive;

pub(crate) fn read(path: &Path, doubts: &Doubts) -> Result<Imported> {
    let mut files = Files::read(path)?;
    let draft = match (only(&files, paperclip::roots(&files), doubts)?, crew::agent_files(&files)) {
        (Some(root), _) => paperclip::read(&files, &root)?,
        (None, crews) => match only(&files, crews, doubts)? {
            Some(agents) => crew::read(&mut files, &agents)?,
            None => {
                let cause = pick(
                    "No company was found here: neither a Paperclip package (COMPANY.md and a folder \
                     \"agents\") nor a CrewAI crew (agents.yaml). For any other chart, give the file itself.",
                    "这里没有找到公司：既不是 Paperclip 公司包（COMPANY.md 和 “agents” 文件夹），也不是 CrewAI 团队（agents.yaml）。如果是其他组织架构，请直接选择那个文件。",
                );
                return Err(FileError::new(path, cause));
            }
        },
    };
    draft.finish(path)
}

/// Whether a folder is meant as a package, sound or not.
pub fn holds_package(folder: &Path) -> bool {
    folder.is_dir()
        && Files::read(folder)
            .ok()
            .is_none_or(|files| !paperclip::roots(&files).is_empty() || !crew::agent_files(&files).is_empty())
}

/// A file dialog cannot always pick a folder, so a package's COMPANY.md stands for it.
pub(crate) fn folder_of_manifest(path: &Path) -> Option<&Path> {
    let folder = path.parent().map(|folder| if folder.as_os_str().is_empty() { Path::new(".") } else { folder })?;
    (path.file_name()?.eq_ignore_ascii_case(paperclip::MANIFEST) && folder.join("agents").is_dir()).then_some(folder)
}

fn only(files: &Files, mut found: Vec<String>, doubts: &Doubts) -> Result<Option<String>> {
    if found.len() < 2 {
        return Ok(found.pop());
    }
    let question = say!("There are several companies here. Which one do you want?", "这里有多家公司。你要哪一家？");
    let Some(chosen) = doubts.ask(question, found.clone()) else {
        let cause = say!(
            "There are several companies here: {}. Give the folder of one.",
            "这里有多家公司：{}。请选择其中一家的文件夹。",
            some_of(&found)
        );
        return Err(FileError::new(&files.source, cause));
    };
    Ok(Some(found.swap_remove(chosen)))
}
