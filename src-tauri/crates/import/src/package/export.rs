//! Writes a company as an Agent Companies package.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;

use bureau_org::{Checks, Company, Employee, FileError, Limits, slug, write_whole, yaml};
use bureau_words::{listed, pick, plain_cause, say};
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::files::Packing;
use super::paperclip::{AGENT, MANIFEST};
use crate::Result;

/// Each file's path inside the package, and its text.
type Pages = Vec<(String, String)>;

/// Writes an archive if the path ends as one, and otherwise a folder. Gives warnings for what the format cannot hold.
pub fn write_package(company: &Company, path: &Path) -> Result<Vec<String>> {
    let top = Some(slug(&company.name)).filter(|top| !top.is_empty()).unwrap_or_else(|| "company".into());
    let pages = pages(company, &top);
    let written = match Packing::of(path) {
        Some(packing) => pack(packing, &top, &pages).and_then(|bytes| write_whole(path, &bytes)),
        // Employees left from an earlier package would join this one.
        None if fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_some()) => {
            return Err(FileError::new(
                path,
                pick(
                    "The folder is not empty. Give a new or an empty one.",
                    "这个文件夹不是空的。请选一个新的或空的文件夹。",
                ),
            ));
        }
        None => pages.iter().try_for_each(|(name, text)| {
            let file = path.join(name);
            fs::create_dir_all(file.parent().unwrap_or(path)).and_then(|()| fs::write(file, text))
        }),
    };
    written.map_err(|error| {
        let error = plain_cause(&error);
        FileError::new(path, say!("The package cannot be written: {error}.", "无法写入公司包：{error}。"))
    })?;
    Ok(losses(company).into_iter().collect())
}

fn pages(company: &Company, top: &str) -> Pages {
    let goals: Vec<&str> = company.mission.lines().collect();
    let head = json!({
        "name": company.name, "description": company.description, "slug": top,
        "schema": "agentcompanies/v1", "version": "1.0.0", "goals": goals,
    });
    let mut pages = vec![(MANIFEST.to_owned(), page(&head, &company.description))];
    let folders = folders(company);
    for (position, employee) in company.employees.iter().enumerate() {
        let head = json!({
            "name": employee.display_name(),
            "title": employee.role,
            "description": employee.responsibilities,
            "reportsTo": employee.reports_to.as_deref().map(|id| &folders[id]),
            "metadata": { "bureau": { "id": employee.id, "position": position } },
        });
        pages.push((
            format!("agents/{}/{AGENT}", folders[employee.id.as_str()]),
            page(&head, &instructions(company, employee)),
        ));
    }
    pages
}

/// An id may hold anything, so each gets a folder name that is safe and its own.
fn folders(company: &Company) -> HashMap<&str, String> {
    let mut taken = HashSet::new();
    let mut folders = HashMap::new();
    for (employee, number) in company.employees.iter().zip(1..) {
        let mut folder = slug(&employee.id);
        while folder.is_empty() || !taken.insert(folder.clone()) {
            folder = format!("{folder}-{number}").trim_start_matches('-').to_owned();
        }
        folders.insert(employee.id.as_str(), folder);
    }
    folders
}

fn instructions(company: &Company, employee: &Employee) -> String {
    let mut text = [&employee.system_prompt, &employee.responsibilities]
        .into_iter()
        .find(|text| !text.is_empty())
        .cloned()
        .unwrap_or_default();
    for (heading, lines) in [("Boundaries", &employee.boundaries), ("House rules", &company.rules)] {
        if !lines.is_empty() {
            text.push_str(&format!("\n\n## {heading}\n\n- {}", lines.join("\n- ")));
        }
    }
    text
}

fn page(head: &Value, body: &str) -> String {
    format!("---\n{}\n---\n\n{}\n", yaml::write(head).trim_end(), body.trim())
}

fn pack(packing: Packing, top: &str, pages: &Pages) -> io::Result<Vec<u8>> {
    if packing == Packing::Zip {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in pages {
            zip.start_file(format!("{top}/{name}"), zip::write::SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        return Ok(zip.finish()?.into_inner());
    }
    let mut tar = tar::Builder::new(Vec::new());
    for (name, text) in pages {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        header.set_mode(0o644);
        tar.append_data(&mut header, format!("{top}/{name}"), text.as_bytes())?;
    }
    let bytes = tar.into_inner()?;
    if packing == Packing::Tar {
        return Ok(bytes);
    }
    let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::default());
    packed.write_all(&bytes)?;
    packed.finish()
}

fn losses(company: &Company) -> Option<String> {
    let anyone = |has: fn(&Employee) -> bool| company.employees.iter().any(has);
    let losses = [
        (pick("tools and skills", "工具和技能"), anyone(|one| !one.tools.is_empty() || !one.skills.is_empty())),
        (pick("models", "模型"), anyone(|one| one.model.is_some() || one.temperature.is_some())),
        (pick("who stays on this computer", "谁的工作不离开这台电脑"), anyone(Employee::stays_here)),
        (pick("who reviews whom", "审核关系"), anyone(|one| !one.reviews.is_empty())),
        (
            pick("who decides or signs what", "决定权和签批"),
            !company.boss_decides.is_empty() || anyone(|one| one.ask_boss || !one.decides.is_empty()),
        ),
        (pick("what each hands in", "各人交付的内容"), anyone(|one| !one.output_schema.is_empty())),
        (
            pick("checks", "检查项"),
            company.checks != Checks::default() || anyone(|one| one.checks != Checks::default()),
        ),
        (pick("limits", "上限"), company.limits != Limits::default()),
        (pick("departments", "部门"), anyone(|one| one.department.is_some())),
        (pick("the committee", "委员会"), !company.committee.is_empty()),
        (pick("the playbook", "工作流程"), !company.playbook.is_empty()),
        (pick("sample goals", "示例目标"), !company.sample_goals.is_empty()),
    ];
    let lost: Vec<&str> = losses.into_iter().filter(|(_, is_lost)| *is_lost).map(|(what, _)| what).collect();
    (!lost.is_empty()).then(|| {
        say!(
            "A package does not hold these, which a company file does: {}.",
            "这些内容公司包里存不下，只有公司文件能保存：{}。",
            listed(&lost)
        )
    })
}
