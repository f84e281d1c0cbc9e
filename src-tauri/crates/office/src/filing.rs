//! A goal's folder: the document in each format, with the working papers beside it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use bureau_engine::{Filed, Files, Format, Goal, OutputFile};
use bureau_org::slug;
use bureau_publish::{Publication, PublishError};
use bureau_store::Records;
use bureau_words::{plain_cause, say};

use crate::letterhead::letterhead_path;
use crate::projects::{folder_of, open_project_reaching, project_in};
use crate::writing::{make_safe, write_beside_others};
use crate::{Result, word_for};

pub(crate) struct Filing {
    folder: PathBuf,
    files: Files,
    formats: Vec<Format>,
    company: String,
    letterhead: PathBuf,
    problems: Vec<String>,
}

pub(crate) fn folder_name(goal: &Goal) -> String {
    format!("{}-{}", goal.id, slug(&goal.text)).trim_end_matches('-').to_owned()
}

impl Filing {
    pub fn prepare(records: &Records, data: &Path, goal: Goal, files: Files) -> Result<Self> {
        let own = &folder_name(&goal);
        let mut problems = Vec::new();
        let mut chosen = goal.out.as_ref().map(|out| Path::new(out).join(own));
        let exposing =
            chosen.as_ref().filter(|_| files.private).map(|folder| open_project_reaching(records, data, folder));
        if let Some(project) = exposing.transpose()?.flatten() {
            problems.push(say!(
                "This holds private work, so it was kept out of the folder of the project {}.",
                "其中有保密内容，所以没有放进项目“{}”的文件夹。",
                project.name
            ));
            chosen = None;
        }
        let project = project_in(records, goal.company, &goal.project)?;
        let folder = chosen.unwrap_or_else(|| folder_of(&project, data, files.private).join(own));
        let (company, letterhead) = (records.company_name(goal.company)?, letterhead_path(data, goal.company));
        Ok(Self { folder, files, formats: goal.formats, company, letterhead, problems })
    }

    /// `turn` is given up once the document is set, so that a slow disk holds up no other goal.
    pub fn write<Turn>(mut self, turn: Turn) -> Result<Filed, String> {
        let mut problems = std::mem::take(&mut self.problems);
        let mut documents = Vec::new();
        if let Some(OutputFile { name, markdown }) = self.files.document.take() {
            let made = self.set(markdown, &mut problems).into_iter();
            documents.extend(made.map(|(format, bytes)| (name.clone(), format, bytes)));
        }
        drop(turn);
        let as_markdown = |all: Vec<OutputFile>| {
            all.into_iter().map(|OutputFile { name, markdown }| (name, Format::Md, markdown.into_bytes())).collect()
        };
        let papers = self.folder.join("working-papers");
        let mut files = Vec::new();
        for (folder, all) in [
            (&self.folder, documents),
            (&papers, as_markdown(self.files.working_papers)),
            (&papers.join("drafts"), as_markdown(self.files.drafts)),
        ] {
            files.extend(write_all(folder, &all).map_err(|error| cannot_file(folder, &error))?);
        }
        make_safe(&self.folder).map_err(|error| cannot_file(&self.folder, &error))?;
        let problem = Some(problems.join(" ")).filter(|problems| !problems.is_empty());
        Ok(Filed { folder: self.folder.display().to_string(), files, problem })
    }

    /// The document in each format. One that cannot be made holds back no other, and there is always at least one.
    fn set(&self, markdown: String, problems: &mut Vec<String>) -> Vec<(Format, Vec<u8>)> {
        let publication = Publication {
            markdown,
            company: self.company.clone(),
            date: crate::views::local(self.files.dated).date(),
            sources: self.files.sources.clone(),
            letterhead: fs::read(&self.letterhead).ok(),
        };
        let mut made = Vec::new();
        for format in Format::ALL.into_iter().filter(|format| self.formats.contains(format)) {
            match set_as(&publication, format) {
                Ok(bytes) => made.extend(bytes.map(|bytes| (format, bytes))),
                Err(problem) => problems.push(problem.to_string()),
            }
        }
        if made.is_empty() { vec![(Format::Md, publication.markdown.into_bytes())] } else { made }
    }
}

fn write_all(folder: &Path, files: &[(String, Format, Vec<u8>)]) -> io::Result<Vec<String>> {
    if !files.is_empty() {
        fs::create_dir_all(folder)?;
    }
    let paths = files.iter().map(|(name, format, bytes)| write_beside_others(folder, name, &word_for(format), bytes));
    paths.map(|path| Ok(path?.display().to_string())).collect()
}

fn cannot_file(folder: &Path, error: &io::Error) -> String {
    let error = plain_cause(error);
    say!("The files cannot be written to {}: {error}.", "无法把文件写入 {}：{error}。", folder.display())
}

/// Nothing for Excel, where the document has no table.
pub(crate) fn set_as(publication: &Publication, format: Format) -> Result<Option<Vec<u8>>, PublishError> {
    match format {
        Format::Md => Ok(Some(publication.markdown.clone().into_bytes())),
        Format::Docx => bureau_publish::word(publication).map(Some),
        Format::Pdf => bureau_publish::pdf(publication).map(Some),
        Format::Xlsx => bureau_publish::excel(publication),
    }
}
