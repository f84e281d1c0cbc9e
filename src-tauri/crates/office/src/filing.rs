//! Writing files for the boss.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bureau_engine::{Filed, Files, Format, Goal, OutputFile};
use bureau_org::{Company, slug};
use bureau_publish::{Publication, PublishError};
use bureau_store::Records;
use bureau_words::{plain_cause, say};

use crate::letterhead::letterhead_path;
use crate::projects::{folder_of, open_project_reaching, project_in};
use crate::reader::company_in;
use crate::{Error, Result, word_for};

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
        let (company, letterhead) = (company_in(records, goal.company)?.name, letterhead_path(data, goal.company));
        Ok(Self { folder, files, formats: goal.formats, company, letterhead, problems })
    }

    pub fn write(self) -> Result<Filed, String> {
        let (mut files, mut problems) = (Vec::new(), self.problems.clone());
        let mut write = |folder: &Path, name: &str, format: Format, bytes: &[u8]| {
            let written = write_beside_others(folder, name, &word_for(format), bytes);
            let path = written.map_err(|error| {
                let error = plain_cause(&error);
                say!("The files cannot be written to {}: {error}.", "无法把文件写入 {}：{error}。", folder.display())
            })?;
            files.push(path.display().to_string());
            Ok::<_, String>(())
        };
        if let Some(document) = &self.files.document {
            for (format, bytes) in self.set(document, &mut problems) {
                write(&self.folder, &document.name, format, &bytes)?;
            }
        }
        let papers = self.folder.join("working-papers");
        for (folder, all) in [(&papers, &self.files.working_papers), (&papers.join("drafts"), &self.files.drafts)] {
            all.iter().try_for_each(|file| write(folder, &file.name, Format::Md, file.markdown.as_bytes()))?;
        }
        let problem = Some(problems.join(" ")).filter(|problems| !problems.is_empty());
        Ok(Filed { folder: self.folder.display().to_string(), files, problem })
    }

    /// The document in each format. One that cannot be made holds back no other, and there is always at least one.
    fn set(&self, document: &OutputFile, problems: &mut Vec<String>) -> Vec<(Format, Vec<u8>)> {
        let publication = Publication {
            markdown: document.markdown.clone(),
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

/// Nothing for Excel, where the document has no table.
pub(crate) fn set_as(publication: &Publication, format: Format) -> Result<Option<Vec<u8>>, PublishError> {
    match format {
        Format::Md => Ok(Some(publication.markdown.clone().into_bytes())),
        Format::Docx => bureau_publish::word(publication).map(Some),
        Format::Pdf => bureau_publish::pdf(publication).map(Some),
        Format::Xlsx => bureau_publish::excel(publication),
    }
}

/// Never replaces a file: it may be an earlier version, or one that the boss has edited.
fn write_beside_others(folder: &Path, name: &str, ending: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{name}.{ending}"));
    for version in 2.. {
        match fs::read(&path) {
            Ok(existing) if existing == bytes => break,
            Ok(_) => path = folder.join(format!("{name}-version-{version}.{ending}")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return write_whole(&path, bytes).map(|()| path),
            Err(error) => return Err(error),
        }
    }
    Ok(path)
}

/// The file is either all there or as it was. A write that is cut short is finished by the next one.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let unfinished = path.with_added_extension("unfinished");
    let mut file = fs::File::create(&unfinished)?;
    file.write_all(bytes)?;
    file.sync_data()?;
    fs::rename(unfinished, path)
}

pub fn write_company(company: &Company, path: &Path) -> Result<()> {
    export(path, bureau_org::to_yaml(company))
}

/// Writes to a path that the boss has chosen, which may be a link or a device such as standard output.
pub fn export(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    bureau_org::write_whole(path, contents.as_ref()).map_err(|error| cannot_write(path, &error))
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Error {
    Error::bad_input(say!("{} cannot be written: {}.", "无法写入 {}：{}。", path.display(), plain_cause(error)))
}
