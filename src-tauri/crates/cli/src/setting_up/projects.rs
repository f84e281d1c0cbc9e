//! `project`.

use std::path::PathBuf;

use bureau_office::{CompanyId, Error, Office, Result, Time, is_project_named, local_time, project_in_words};
use bureau_words::{listed, pick, say};
use clap::Args;

use crate::arguments::path;
use crate::companies::Found;
use crate::output::say;

#[derive(Args)]
pub struct Project {
    company: String,
    name: String,
    /// Make it; without this, it must be there already
    #[arg(long)]
    new: bool,
    /// What every call in the project is told about it
    #[arg(long, value_name = "TEXT")]
    brief: Option<String>,
    /// Who leads it; with no id, the company's own lead. Unfinished goals carry on under them
    #[arg(long, value_name = "ID")]
    lead: Option<Option<String>>,
    /// Work in this folder of yours
    #[arg(long, value_name = "DIR", value_parser = path)]
    folder: Option<PathBuf>,
    /// Go back to the folder that Bureau keeps for it
    #[arg(long, conflicts_with = "folder")]
    own_folder: bool,
    /// Whether all its work stays on this computer
    #[arg(long, value_name = "true|false")]
    private: Option<bool>,
    /// Put back an earlier version of a file
    #[arg(long, value_name = "VERSION")]
    restore: Option<String>,
}

pub async fn project(office: &Office, flags: Project) -> Result<()> {
    let company = Found::named(office, &flags.company)?.save(office).await?;
    if flags.new {
        office.add_project(company, &flags.name).await?;
    }
    let name = &existing_project(office, company, &flags.name)?;
    if flags.folder.is_some() || flags.own_folder {
        office.set_project_folder(company, name, flags.folder.as_deref()).await?;
    }
    if let Some(brief) = &flags.brief {
        office.set_project_brief(company, name, brief).await?;
    }
    if let Some(lead) = flags.lead {
        office.set_project_lead(company, name, lead).await?;
    }
    if let Some(private) = flags.private {
        office.set_project_private(company, name, private).await?;
    }
    if let Some(version) = &flags.restore {
        office.restore(company, name, version).await?;
    }
    let versions = office.versions(company, name).await?;
    for project in office.projects(company)?.iter().filter(|one| one.name == *name) {
        let private = if project.private {
            pick(", and stays on this computer", "，并且只留在这台电脑上")
        } else {
            ""
        };
        say(&say!(
            "{} works in {}{private}.",
            "{} 的文件夹是 {}{private}。",
            project_in_words(&project.name),
            project.folder
        ));
        let people = office.company(company)?.company;
        let appointed = project.appointments.iter().map(|one| people.name_of(&one.employee)).collect::<Vec<_>>();
        let about = bureau_office::prose::labelled([
            (pick("Brief", "简介"), project.brief.as_str()),
            (pick("Lead", "负责人"), project.lead.as_deref().map_or("", |id| people.name_of(id))),
            (pick("Appointed", "任命"), &listed(&appointed)),
        ]);
        about.lines().for_each(say);
    }
    versions.iter().for_each(|one| say(&format!("{}  {}  {}", one.id, local_time(Time(one.replaced_at)), one.path)));
    Ok(())
}

/// Its name in the records. A slip must not make a new project, and leave the one that was meant as it was.
pub fn existing_project(office: &Office, company: CompanyId, typed: &str) -> Result<String> {
    let projects = office.projects(company)?;
    if let Some(project) = projects.iter().find(|one| is_project_named(&one.name, typed)) {
        return Ok(project.name.clone());
    }
    Err(Error::bad_input(say!(
        "There is no project \"{typed}\". The projects are: {}. `bureau project COMPANY NAME --new` makes another.",
        "没有项目“{typed}”。现有的项目：{}。`bureau project 公司 名称 --new` 可以新建一个。",
        listed(&projects.iter().map(|one| project_in_words(&one.name)).collect::<Vec<_>>())
    )))
}
