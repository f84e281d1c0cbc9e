//! The files of a package, from a folder or an archive, in memory. Nothing is unpacked and no link is followed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use bureau_org::FileError;
use bureau_words::{pick, say};
use flate2::bufread::MultiGzDecoder;

use crate::Result;

const MEGABYTE: u64 = 1 << 20;
const MOST_UNPACKED_BYTES: u64 = 500 * MEGABYTE;
const MOST_MEGABYTES_IN_ONE_FILE: u64 = 4;
const MOST_BYTES_READ: u64 = 100 * MEGABYTE;
const MOST_ENTRIES: usize = 100_000;
const DEEPEST_FOLDER: usize = 12;

/// Only these are opened.
const WANTED: [&str; 12] = [
    "COMPANY.md",
    "AGENTS.md",
    "TEAM.md",
    "PROJECT.md",
    "TASK.md",
    "SKILL.md",
    ".paperclip.yaml",
    "agents.yaml",
    "agents.yml",
    "tasks.yaml",
    "tasks.yml",
    "crew.py",
];
/// Other people's code, which may hold packages of its own.
const PASSED_OVER: [&str; 6] = [".git", ".venv", "venv", "node_modules", "site-packages", "__MACOSX"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    Zip,
    Tar,
    TarGz,
}

impl Packing {
    const ENDINGS: [(&str, Packing); 5] = [
        (".zip", Self::Zip),
        (".tar", Self::Tar),
        (".tar.gz", Self::TarGz),
        (".tgz", Self::TarGz),
        (".gz", Self::TarGz),
    ];

    pub fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        Self::ENDINGS.into_iter().find(|(ending, _)| name.ends_with(ending)).map(|(_, packing)| packing)
    }
}

pub fn is_archive(path: &Path) -> bool {
    Packing::of(path).is_some()
}

#[derive(Default)]
pub(super) struct Files {
    pub source: PathBuf,
    /// By their paths inside the package, with `/` between folders.
    texts: BTreeMap<String, String>,
    entries: usize,
    bytes_read: u64,
}

impl Files {
    pub fn new(source: &Path) -> Self {
        Self { source: source.to_owned(), ..Self::default() }
    }

    pub fn read(source: &Path) -> Result<Self> {
        let mut files = Self::new(source);
        if source.is_dir() {
            files.read_folder()?;
            return Ok(files);
        }
        let unreadable = |error| FileError::unreadable(source, &error);
        let mut file = BufReader::new(File::open(source).map_err(unreadable)?);
        // Browsers unpack a .tar.gz and keep its name, so the first bytes decide.
        match file.fill_buf().map_err(unreadable)? {
            [b'P', b'K', ..] => files.read_zip(file)?,
            [0x1f, 0x8b, ..] => files.read_tar(MultiGzDecoder::new(file))?,
            _ => files.read_tar(file)?,
        }
        Ok(files)
    }

    fn read_folder(&mut self) -> Result<()> {
        let source = self.source.clone();
        let walk = walkdir::WalkDir::new(&source).max_depth(DEEPEST_FOLDER).into_iter();
        for entry in walk.filter_entry(|entry| !PASSED_OVER.iter().any(|name| entry.file_name() == *name)) {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(&source).to_owned();
                FileError::unreadable(&path, &error.into())
            })?;
            let inside = entry.path().strip_prefix(&source).unwrap_or(entry.path()).to_string_lossy();
            let is_link = !entry.file_type().is_file() && !entry.file_type().is_dir();
            if let Some(name) = self.wanted(&inside, is_link)? {
                self.add_file(name, entry.path())?;
            }
        }
        Ok(())
    }

    fn read_zip(&mut self, file: BufReader<File>) -> Result<()> {
        let mut zip = zip::ZipArchive::new(file).map_err(|_| self.damaged())?;
        if zip.decompressed_size().is_some_and(|size| size > MOST_UNPACKED_BYTES.into()) {
            return Err(self.too_large());
        }
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(|_| self.damaged())?;
            if entry.encrypted() {
                return Err(FileError::new(
                    &self.source,
                    pick(
                        "The archive has a password. Pack it again without one.",
                        "压缩包有密码。请不设密码重新打包。",
                    ),
                ));
            }
            let wanted = self.wanted(&String::from_utf8_lossy(entry.name_raw()), entry.is_symlink())?;
            drop(entry);
            if let Some(name) = wanted {
                self.add(name, zip.by_index(index).map_err(|_| self.damaged())?)?;
            }
        }
        Ok(())
    }

    fn read_tar(&mut self, stream: impl Read) -> Result<()> {
        let mut tar = tar::Archive::new(stream.take(MOST_UNPACKED_BYTES));
        for entry in tar.entries().map_err(|_| self.damaged())? {
            let entry = entry.map_err(|_| self.damaged())?;
            if entry.raw_file_position().saturating_add(entry.size()) > MOST_UNPACKED_BYTES {
                return Err(self.too_large());
            }
            let kind = entry.header().entry_type();
            let is_link = kind.is_symlink() || kind.is_hard_link();
            if let Some(name) = self.wanted(&String::from_utf8_lossy(&entry.path_bytes()), is_link)? {
                self.add(name, entry)?;
            }
        }
        // The checksum is at the very end, after a little padding.
        match io::copy(&mut tar.into_inner().take(16 * MEGABYTE), &mut io::sink()) {
            Ok(padding) if padding < 16 * MEGABYTE => Ok(()),
            _ => Err(self.damaged()),
        }
    }

    /// Checks an entry, and gives its tidy path if it is to be read.
    fn wanted(&mut self, path: &str, is_link: bool) -> Result<Option<String>> {
        self.entries += 1;
        if self.entries > MOST_ENTRIES {
            return Err(FileError::new(
                &self.source,
                pick(
                    "A package can hold 100,000 files at most. Give a smaller part.",
                    "一个公司包最多只能有 100,000 个文件。请只选其中一部分。",
                ),
            ));
        }
        let mut steps: Vec<&str> = path.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")).collect();
        if path.starts_with(['/', '\\']) || steps.contains(&"..") || steps.first().is_some_and(|top| top.ends_with(':'))
        {
            let cause = say!(
                "The path \"{path}\" leads out of the package, so the package is not safe to use.",
                "路径“{path}”指向公司包之外，这个包不安全。"
            );
            return Err(FileError::new(&self.source, cause));
        }
        let name = steps.pop().and_then(|name| WANTED.into_iter().find(|wanted| wanted.eq_ignore_ascii_case(name)));
        if is_link && (name == Some("AGENTS.md") || steps.last() == Some(&"agents")) {
            let cause = pick(
                "This is a link, and Bureau follows none. Put the file or folder itself in its place.",
                "这是一个链接，Bureau 不会跟随链接。请换成文件或文件夹本身。",
            );
            return Err(FileError::new(&self.path(path), cause));
        }
        let is_passed_over = is_link || steps.iter().any(|step| PASSED_OVER.contains(step));
        Ok(name.filter(|_| !is_passed_over).map(|name| [&steps[..], &[name]].concat().join("/")))
    }

    pub fn add_file(&mut self, name: String, path: &Path) -> Result<()> {
        self.add(name, File::open(path).map_err(|error| FileError::unreadable(path, &error))?)
    }

    fn add(&mut self, name: String, content: impl Read) -> Result<()> {
        let bytes = bureau_org::read_at_most(MOST_MEGABYTES_IN_ONE_FILE, content, &self.path(&name))?;
        self.bytes_read += bytes.len() as u64;
        if self.bytes_read > MOST_BYTES_READ {
            let cause = pick(
                "The package is too large: Bureau reads up to 100 MB of its text.",
                "公司包太大：Bureau 最多读取其中 100 MB 的文本。",
            );
            return Err(FileError::new(&self.source, cause));
        }
        self.texts.insert(name, bureau_org::decode(&bytes).replace("\r\n", "\n"));
        Ok(())
    }

    fn damaged(&self) -> FileError {
        FileError::new(
            &self.source,
            pick(
                "The archive is damaged or incomplete. Download it or pack it again.",
                "压缩包已损坏或不完整。请重新下载或打包。",
            ),
        )
    }

    fn too_large(&self) -> FileError {
        FileError::new(
            &self.source,
            pick(
                "The archive is too large: Bureau reads up to 500 MB once it is unpacked.",
                "压缩包太大：解压后最多 500 MB。",
            ),
        )
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.texts.get(name).map(String::as_str)
    }

    /// The folders that hold a file of this name. Each ends in `/`, but for the top one, which is empty.
    pub fn folders_with<'a>(&'a self, file: &'a str) -> impl Iterator<Item = &'a str> {
        let folders = self.texts.keys().filter_map(move |path| path.strip_suffix(file));
        folders.filter(|folder| folder.is_empty() || folder.ends_with('/'))
    }

    /// For messages.
    pub fn path(&self, name: &str) -> PathBuf {
        self.source.join(name)
    }

    /// The name of the nearest folder that says something, for a company that has no name of its own.
    pub fn name_for(&self, folder: &str) -> String {
        let path = Path::new(".").join(&self.source).canonicalize().unwrap_or_default().join(folder);
        let mut names = path.iter().rev().map(|name| name.to_string_lossy());
        let name = names.find(|name| !matches!(&**name, "config" | "configs" | "src")).unwrap_or_default();
        Packing::ENDINGS.iter().find_map(|(ending, _)| name.strip_suffix(ending)).unwrap_or(&name).to_owned()
    }
}
