//! Projects: each has a folder, which may be one of the boss's own.

use std::fs;
use std::path::{Path, PathBuf};

use bureau_engine::{CompanyId, FIRST_PROJECT, GoalId, Input};
use bureau_org::slug;
use bureau_store::{Project, Records};
use bureau_tools::{Desk, Version};
use bureau_words::{pick, say};

use crate::clerk::Clerk;
use crate::reader::company_in;
use crate::{Error, Office, ProjectRow, Reader, Result, Topic};

/// Private work is kept apart, where no other task can read it, unless the boss's own folder is private too.
pub(crate) fn folder_of(project: &Project, data: &Path, private: bool) -> PathBuf {
    match &project.folder {
        Some(folder) if project.private || !private => folder.into(),
        _ => data.join(if private { "private" } else { "projects" }).join(&project.place),
    }
}

/// A project that is not private, and whose employees could read in `path` or some of it.
pub(crate) fn open_project_reaching(records: &Records, data: &Path, path: &Path) -> Result<Option<Project>> {
    let path = resolved(path);
    let reaches = |project: &Project| overlap(&resolved(&folder_of(project, data, false)), &path);
    Ok(records.all_projects()?.into_iter().find(|project| !project.private && reaches(project)))
}

/// Whether `path` is, holds or lies in a folder whose files stay on this computer.
pub(crate) fn touches_private_folder(records: &Records, data: &Path, path: &Path) -> Result<bool> {
    let chosen = records.all_projects()?.into_iter().filter(|one| one.private).filter_map(|one| one.folder);
    let path = resolved(path);
    Ok(chosen.map(PathBuf::from).chain([data.join("private")]).any(|folder| overlap(&resolved(&folder), &path)))
}

/// With its links followed, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let real = |start: &Path| Some(fs::canonicalize(start).ok()?.join(path.strip_prefix(start).ok()?));
    path.ancestors().find_map(real).unwrap_or_else(|| path.to_owned())
}

fn overlap(one: &Path, other: &Path) -> bool {
    one.starts_with(other) || other.starts_with(one)
}

const FIRST_PROJECT_IN_CHINESE: &str = "常规";

/// The first project has one name in the records, and is shown in the boss's language.
pub fn project_in_words(name: &str) -> &str {
    if name == FIRST_PROJECT { pick(name, FIRST_PROJECT_IN_CHINESE) } else { name }
}

/// The name in the records of the project that the boss means by `typed`.
pub(crate) fn project_meant(typed: Option<&str>) -> &str {
    typed.map(str::trim).filter(|name| !["", FIRST_PROJECT_IN_CHINESE].contains(name)).unwrap_or(FIRST_PROJECT)
}

/// By its name in the records, or as it is shown to the boss.
pub fn is_project_named(project: &str, typed: &str) -> bool {
    project.eq_ignore_ascii_case(project_meant(Some(typed)))
}

pub(crate) fn project_in(records: &Records, company: CompanyId, name: &str) -> Result<Project> {
    records
        .project(company, project_meant(Some(name)))?
        .ok_or_else(|| Error::bad_input(say!("There is no project \"{name}\".", "没有项目“{name}”。")))
}

/// Beside the project's own place. No project's place has a plus sign.
pub(crate) fn place_of_departments(project: &Project) -> String {
    format!("{}+departments", project.place)
}

/// A project as one of its departments sees it: with another folder, which is never one of the boss's.
pub(crate) fn seen_by(department: Option<CompanyId>, project: Project) -> Project {
    match department {
        Some(id) => Project { place: format!("{}/{id}", place_of_departments(&project)), folder: None, ..project },
        None => project,
    }
}

/// Where a project's tools work.
pub(crate) fn desk(project: &Project, data: &Path, private: bool) -> Result<Desk> {
    let folder = folder_of(project, data, private);
    // A folder of the boss's that has gone, such as one on a drive that is not plugged in, is not made anew.
    if folder.starts_with(data) {
        fs::create_dir_all(&folder).map_err(|error| {
            Error::storage(say!("{} cannot be made: {error}.", "无法创建 {}：{error}。", folder.display()))
        })?;
    }
    // What was written in one folder says nothing of the files in another.
    let known_as = folder.strip_prefix(data).unwrap_or(&folder).to_string_lossy();
    let within = format!("{:08x}", bureau_engine::fingerprint(&known_as));
    let history = data.join("history").join(&project.place).join(within);
    Ok(Desk { folder, history, owner: String::new(), page_bytes: 0 })
}

/// Companies may share a folder of the boss's; the projects of one may not.
fn check_kept_apart(project: &Project, siblings: &[Project], all: &[Project]) -> Result<()> {
    let shares_files = |other: &&Project| {
        project.folder.iter().zip(&other.folder).any(|(one, other)| overlap(one.as_ref(), other.as_ref()))
    };
    let must_be_apart = all.iter().filter(|other| other.private != project.private).chain(siblings);
    match must_be_apart.filter(|other| other.place != project.place).find(shares_files) {
        None => Ok(()),
        Some(other) => Err(Error::bad_input(say!(
            "{} and {} would share files, so the work of one could reach the other. Give them separate folders.",
            "“{}”和“{}”会共用文件，一个项目的内容可能进入另一个。请给它们各选一个文件夹。",
            project_in_words(&project.name),
            project_in_words(&other.name)
        ))),
    }
}

impl Reader {
    pub fn projects(&self, company: CompanyId) -> Result<Vec<ProjectRow>> {
        let row = |project: Project| ProjectRow {
            folder: folder_of(&project, &self.data, project.private).display().to_string(),
            chosen_by_boss: project.folder.is_some(),
            private: project.private,
            name: project.name,
            brief: project.brief,
            lead: project.lead,
            appointments: project.appointments,
        };
        Ok(self.read(|records| Ok(records.projects(company)?))?.into_iter().map(row).collect())
    }
}

impl Office {
    pub async fn add_project(&self, company: CompanyId, name: &str) -> Result<()> {
        if self.read(|records| Ok(records.project(company, project_meant(Some(name)))?))?.is_some() {
            return Err(Error::bad_input(pick("There is a project of that name already.", "已经有同名的项目了。")));
        }
        self.edit_project(company, name, |_, _| Ok(())).await
    }

    /// Has a project, which is made if it is new, work in one of the boss's folders; with none, in Bureau's own.
    pub async fn set_project_folder(&self, company: CompanyId, project: &str, folder: Option<&Path>) -> Result<()> {
        let folder = folder.map(|folder| self.checked_folder(folder)).transpose()?;
        self.edit_project(company, project, |_, project| {
            project.folder = folder;
            Ok(())
        })
        .await
    }

    /// The mark holds at once, for goals under way too. A goal that has had it keeps it.
    pub async fn set_project_private(&self, company: CompanyId, project: &str, private: bool) -> Result<()> {
        self.edit_project(company, project, move |_, project| {
            project.private = private;
            Ok(())
        })
        .await
    }

    pub(crate) async fn edit_project(
        &self,
        company: CompanyId,
        name: &str,
        edit: impl FnOnce(&mut Clerk, &mut Project) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let name = name.to_owned();
        self.with_clerk(move |clerk| {
            let mut project = project_in(&clerk.store, company, &clerk.project(company, Some(&name))?)?;
            edit(clerk, &mut project)?;
            check_kept_apart(&project, &clerk.store.projects(company)?, &clerk.store.all_projects()?)?;
            clerk.store.update_project(company, &project)?;
            clerk.feed.stale(Topic::Companies);
            let goals: Vec<GoalId> = clerk.engine.goals().map(|goal| goal.id).collect();
            goals.into_iter().try_for_each(|goal| clerk.mark_if_private(goal))
        })
        .await
    }

    fn checked_folder(&self, folder: &Path) -> Result<String> {
        let refuse = |cause: &str| {
            Error::bad_input(say!(
                "{} cannot be a project's folder: {cause}.",
                "{} 不能用作项目文件夹：{cause}。",
                folder.display()
            ))
        };
        let real = fs::canonicalize(folder)
            .ok()
            .filter(|real| real.is_dir())
            .ok_or_else(|| refuse(pick("there is no such folder", "没有这个文件夹")))?;
        if [&self.data, &bureau_models::home()].iter().any(|own| overlap(&resolved(own), &real)) {
            return Err(refuse(pick(
                "employees could reach Bureau's own records from there. Choose a folder beside or below it",
                "员工能从那里接触到 Bureau 自己的记录。请选它旁边或里面的文件夹",
            )));
        }
        real.into_os_string()
            .into_string()
            .map_err(|_| refuse(pick("its name is not readable text", "它的名称不是可读的文字")))
    }

    fn own_desk(&self, company: CompanyId, name: &str) -> Result<Desk> {
        let project = self.read(|records| project_in(records, company, name))?;
        desk(&project, &self.data, project.private)
    }

    /// The earlier contents of files that employees have overwritten or deleted.
    pub async fn versions(&self, company: CompanyId, project: &str) -> Result<Vec<Version>> {
        let desk = self.own_desk(company, project)?;
        self.0.toolbox.versions(&desk).await.map_err(Error::storage)
    }

    pub async fn restore(&self, company: CompanyId, project: &str, version: &str) -> Result<()> {
        let desk = self.own_desk(company, project)?;
        self.0.toolbox.restore(&desk, version).await.map_err(Error::bad_input)
    }
}

impl Clerk {
    pub fn mark_if_private(&mut self, id: GoalId) -> Result<()> {
        let Some(goal) = self.engine.goal(id).filter(|goal| !goal.private) else { return Ok(()) };
        if project_in(&self.store, goal.company, &goal.project)?.private {
            self.apply(Input::MakePrivate { goal: id })?;
        }
        Ok(())
    }

    /// Makes a project on first use, and gives its name as it was first spelled.
    pub fn project(&self, company: CompanyId, name: Option<&str>) -> Result<String> {
        let name = project_meant(name);
        if name.chars().count() > 200 {
            return Err(Error::bad_input(pick(
                "A project's name can have 200 characters at most.",
                "项目名称最多 200 个字符。",
            )));
        }
        if let Some(project) = self.store.project(company, name)? {
            return Ok(project.name);
        }
        let part = |name: &str| Some(slug(name)).filter(|slug| !slug.is_empty()).unwrap_or_else(|| "unnamed".into());
        let place = format!("{}/{}", part(&company_in(&self.store, company)?.name), part(name));
        Ok(self.store.add_project(company, name, &place)?.name)
    }
}
