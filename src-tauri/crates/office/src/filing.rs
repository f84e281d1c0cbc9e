//! A goal's folder: the document in each format, with the working papers beside it.

use std::borrow::Cow;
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
use crate::writing::{NewFile, write_folder};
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
    pub fn write<Turn>(self, turn: Turn) -> Result<Filed, String> {
        let Self { folder, files, formats, company, letterhead, mut problems } = self;
        let Files { document, dated, sources, working_papers, drafts, .. } = files;
        let document = document.map(|OutputFile { name, markdown }| {
            let (date, letterhead) = (crate::views::local(dated).date(), fs::read(letterhead).ok());
            (name, Publication { markdown, company, date, sources, letterhead })
        });
        let mut all = Vec::new();
        if let Some((name, publication)) = &document {
            let made = set(publication, &formats, &mut problems).into_iter();
            all.extend(made.map(|(format, bytes)| NewFile {
                within: "".into(),
                name,
                ending: word_for(format),
                bytes,
            }));
        }
        drop(turn);
        let papers = Path::new("working-papers");
        for (within, some) in [(papers, &working_papers), (&papers.join("drafts"), &drafts)] {
            all.extend(some.iter().map(|OutputFile { name, markdown }| NewFile {
                within: within.into(),
                name,
                ending: "md".into(),
                bytes: markdown.as_bytes().into(),
            }));
        }
        let paths = write_folder(&folder, &all).map_err(|error| cannot_file(&folder, &error))?;
        let files = paths.iter().map(|path| path.display().to_string()).collect();
        let problem = Some(problems.join(" ")).filter(|problems| !problems.is_empty());
        Ok(Filed { folder: folder.display().to_string(), files, problem })
    }
}

/// The document in each format. One that cannot be made holds back no other, and there is always at least one.
fn set<'a>(
    publication: &'a Publication,
    formats: &[Format],
    problems: &mut Vec<String>,
) -> Vec<(Format, Cow<'a, [u8]>)> {
    let mut made = Vec::new();
    for format in Format::ALL.into_iter().filter(|format| formats.contains(format)) {
        match set_as(publication, format) {
            Ok(bytes) => made.extend(bytes.map(|bytes| (format, bytes))),
            Err(problem) => problems.push(problem.to_string()),
        }
    }
    if made.is_empty() { vec![(Format::Md, publication.markdown.as_bytes().into())] } else { made }
}

fn cannot_file(folder: &Path, error: &io::Error) -> String {
    let error = plain_cause(error);
    say!("The files cannot be written to {}: {error}.", "无法把文件写入 {}：{error}。", folder.display())
}

/// Nothing for Excel, where the document has no table.
pub(crate) fn set_as(publication: &Publication, format: Format) -> Result<Option<Cow<'_, [u8]>>, PublishError> {
    Ok(match format {
        Format::Md => Some(publication.markdown.as_bytes().into()),
        Format::Docx => Some(bureau_publish::word(publication)?.into()),
        Format::Pdf => Some(bureau_publish::pdf(publication)?.into()),
        Format::Xlsx => bureau_publish::excel(publication)?.map(Cow::Owned),
    })
}
