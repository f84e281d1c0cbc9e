//! Reading, listing and searching.

use bureau_calls::{Level, ToolOutput};
use bureau_documents::{Document, Reader};
use bureau_words::{pick, say};

use super::{Folder, MOST_ENTRIES, Place};
use crate::blocking::Stop;
use crate::risk::{Danger, Findings, paths};
use crate::text::{cut, is_among, said};
use crate::{Desk, reading};

const MOST_SEARCHED_BYTES: u64 = 200 << 20;
const MOST_LINES_A_FILE: usize = 5;
const EXCERPT_BYTES: usize = 240;

pub fn examine_read(folder: &Folder, path: &str) -> Result<Findings, String> {
    let place = folder.locate(path)?;
    folder.open_file(&place)?;
    let mut findings = Findings::new(Level::Read, say!("read the file {place}", "阅读文件 {place}"), place.to_string());
    if paths::is_named_as_credentials(path) || folder.holds_credentials(&place) {
        findings.dangers.insert(Danger::Credentials);
    }
    findings.state = place.to_string();
    Ok(findings)
}

pub fn read(folder: &Folder, path: &str, page: u32, page_bytes: usize) -> Result<ToolOutput, String> {
    let place = folder.locate(path)?;
    reading::page(&reading::of_file(&place.to_string(), &folder.read(&place)?)?, page, page_bytes)
}

pub fn examine_list(desk: &Desk, path: &str) -> Result<Findings, String> {
    let place = Folder::of_project(desk)?.locate(path)?.to_string();
    let name = if place.is_empty() { pick("the project's folder", "项目文件夹") } else { &place };
    Ok(Findings::new(Level::Read, say!("list the files in {name}", "查看“{name}”里的文件"), path))
}

pub fn list(folder: &Folder, path: &str, page_bytes: usize, stop: &Stop) -> Result<ToolOutput, String> {
    let entries = folder.walk(&folder.locate(path)?, is_worth_entering, stop)?;
    let mut text = String::new();
    for entry in &entries {
        if text.len() > page_bytes {
            text += "[Cut here: there is more. List one folder at a time.]";
            break;
        }
        text += &match &entry.metadata {
            found if found.is_dir() => format!("{}/\n", entry.place),
            found if found.is_file() => format!("{} ({} bytes)\n", entry.place, found.len()),
            _ => format!("{} (a link or a special file)\n", entry.place),
        };
    }
    Ok(said(if entries.is_empty() { "The folder is empty.".into() } else { text }))
}

pub fn examine_search(query: &str) -> Result<Findings, String> {
    if query.trim().is_empty() {
        return Err(pick("Say which words to look for.", "请说明要查找哪些词。").into());
    }
    Ok(Findings::new(Level::Read, pick("search the project's files", "搜索项目文件").into(), query))
}

/// Finds the files that hold the query's words, those with the most of them first.
pub fn search(desk: &Desk, query: &str, stop: &Stop) -> Result<ToolOutput, String> {
    let folder = Folder::of_project(desk)?;
    let words: Vec<String> = query.replace('"', " ").split_whitespace().map(str::to_lowercase).collect();
    let entries = folder.walk(&Place::default(), is_worth_entering, stop)?;
    let (mut hits, mut bytes_left, mut passed_over) = (Vec::new(), MOST_SEARCHED_BYTES, 0);
    let mut reader = Reader::default();
    for file in entries.iter().filter(|entry| entry.metadata.is_file()) {
        stop.check()?;
        let may_read = file.metadata.len() <= bytes_left && !folder.holds_credentials(&file.place);
        let name = file.place.to_string();
        let content = may_read.then(|| folder.read(&file.place).ok()).flatten();
        bytes_left = bytes_left.saturating_sub(content.as_ref().map_or(0, |content| content.len() as u64));
        let document = content.and_then(|content| match content.is_empty() {
            true => Some(Document::default()),
            false => reader.read(&name, &content).ok(),
        });
        passed_over += usize::from(document.is_none());
        hits.extend(matches(&name, document.as_ref().map_or("", |document| &document.markdown), &words));
    }
    hits.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    let found: String = hits.into_iter().map(|(_, lines)| lines).collect();
    let mut text = if found.is_empty() {
        "No file in the project's folder has those words.".into()
    } else {
        cut(found, desk.page_bytes)
    };
    if passed_over > 0 {
        text += &format!("\n[Files not searched, being unreadable, too large or credentials: {passed_over}.]");
    }
    if entries.len() > MOST_ENTRIES {
        text += &format!("\n[Only the first {MOST_ENTRIES} files were searched.]");
    }
    Ok(said(text))
}

/// How many of the words a file has, and its best lines.
fn matches(name: &str, text: &str, words: &[String]) -> Option<(usize, String)> {
    let score = |text: &str| {
        let text = text.to_lowercase();
        words.iter().filter(|word| text.contains(*word)).count()
    };
    let total = Some(score(&format!("{name}\n{text}"))).filter(|total| *total > 0)?;
    let mut lines: Vec<(usize, &str)> =
        text.lines().map(|line| (score(line), line)).filter(|line| line.0 > 0).collect();
    lines.sort_by_key(|(score, _)| std::cmp::Reverse(*score));
    let mut shown = format!("{name}\n");
    for (_, line) in lines.iter().take(MOST_LINES_A_FILE) {
        shown += &format!("  {}\n", excerpt(line.trim(), words));
    }
    if lines.len() > MOST_LINES_A_FILE {
        shown += &format!("  [and {} more lines]\n", lines.len() - MOST_LINES_A_FILE);
    }
    Some((total, shown))
}

fn excerpt(line: &str, words: &[String]) -> String {
    let lowered = line.to_lowercase();
    let first = words.iter().filter_map(|word| lowered.find(word)).min().unwrap_or(0);
    let start = line.floor_char_boundary(first.saturating_sub(EXCERPT_BYTES / 2));
    let end = line.floor_char_boundary(start + EXCERPT_BYTES);
    format!("{}{}{}", if start > 0 { "…" } else { "" }, &line[start..end], if end < line.len() { "…" } else { "" })
}

fn is_worth_entering(folder: &Place) -> bool {
    let name = folder.path().file_name().unwrap_or_default().to_string_lossy();
    !is_among(&name, ".git .hg .svn .venv node_modules __pycache__")
}
