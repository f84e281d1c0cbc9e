//! The subcommands that set up projects, letterheads, tools and coding agents.

mod agents;
mod projects;
mod tools;

use std::path::PathBuf;

use bureau_office::{Office, Result};
use bureau_words::pick;
use clap::Subcommand;

pub use self::projects::existing_project;
use crate::arguments::path;
use crate::companies::Found;
use crate::learning;
use crate::output::say;

#[derive(Subcommand)]
pub enum SetUp {
    /// Make, show or change a project, and restore files that employees have overwritten
    Project(projects::Project),
    /// Give an employee another role, other instructions or other tools in one project
    Appoint(learning::Appoint),
    /// Show or change what projects remember: facts, lessons and playbooks
    Memory(learning::Memory),
    /// Show how each employee has done
    Scorecards(learning::Scorecards),
    /// Give a company's documents the letterhead and styles of a Word file; with no file, take them away
    Letterhead {
        company: String,
        #[arg(value_parser = path)]
        file: Option<PathBuf>,
    },
    /// Show or change what employees' tools may do
    Tools(tools::Tools),
    /// Add, class and remove MCP servers; an employee is given one as the tool `mcp:NAME`
    #[command(subcommand)]
    Mcp(tools::Mcp),
    /// Add and remove skills; an employee is given them under `skills`
    #[command(subcommand)]
    Skill(tools::Skill),
    /// Add and remove coding agents; an employee is one by naming it as its `model`
    #[command(subcommand)]
    Agent(agents::Agent),
}

pub async fn set_up(office: &Office, set_up: SetUp) -> Result<()> {
    match set_up {
        SetUp::Project(flags) => projects::project(office, flags).await,
        SetUp::Appoint(flags) => learning::appoint(office, flags).await,
        SetUp::Memory(flags) => learning::memory(office, flags).await,
        SetUp::Scorecards(flags) => learning::scorecards(office, flags).await,
        SetUp::Agent(action) => agents::agent(office, action).await,
        SetUp::Letterhead { company, file } => {
            office.set_letterhead(Found::named(office, &company)?.save(office).await?, file.as_deref())?;
            say(if file.is_some() {
                pick("The letterhead is set.", "信头已设置。")
            } else {
                pick("There is no letterhead now.", "已取消信头。")
            });
            Ok(())
        }
        SetUp::Tools(flags) => tools::tools(office, flags).await,
        SetUp::Mcp(action) => tools::mcp(office, action).await,
        SetUp::Skill(action) => tools::skill(office, action).await,
    }
}
