//! `tools`, `mcp` and `skill`. Each ends by showing what is set up.

use std::path::PathBuf;

use bureau_office::{Error, Level, Office, Result, SearchService, ToolPolicy};
use bureau_office::{search_service_name, word_for};
use bureau_words::{pick, say};
use clap::{Args, Subcommand, ValueEnum};

use crate::arguments::path;
use crate::caller;
use crate::output::say;

#[derive(Args)]
pub struct Tools {
    /// Whether commands may run inside the sandbox without asking
    #[arg(long, value_name = "true|false")]
    allow_commands: Option<bool>,
    /// The hosts on this computer or a private network that pages may be fetched from
    #[arg(long, value_name = "LIST", value_delimiter = ',', num_args = 0..=1)]
    allow_hosts: Option<Vec<String>>,
    /// The time limit on each use of a tool
    #[arg(long)]
    seconds: Option<u32>,
    /// wikipedia, brave, tavily, or a SearXNG server's address; a key is read from BUREAU_SEARCH_KEY, and that of the
    /// service you leave is removed from the keyring
    #[arg(long, value_name = "SERVICE")]
    search: Option<String>,
}

#[derive(Subcommand)]
pub enum Mcp {
    /// Add the servers of a file that holds an `mcpServers` block
    Add {
        #[arg(value_parser = path)]
        file: PathBuf,
    },
    /// Say what a tool does; only `read` and `write` go ahead without asking
    Class { server: String, tool: String, class: Class },
    /// Ask a server for its tools again
    Refresh { server: String },
    /// Remove a server, and its keys from the keyring
    Remove { server: String },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Class {
    Read,
    Write,
    Ask,
}

#[derive(Subcommand)]
pub enum Skill {
    /// Add a folder that holds a SKILL.md
    Add {
        #[arg(value_parser = path)]
        folder: PathBuf,
    },
    /// Remove a skill; its folder is left as it is
    Remove { name: String },
}

pub async fn tools(office: &Office, flags: Tools) -> Result<()> {
    change_settings(office, flags).await?;
    show_tools(office).await
}

pub async fn mcp(office: &Office, action: Mcp) -> Result<()> {
    match action {
        Mcp::Add { file } => {
            let bytes =
                std::fs::read(&file).map_err(|error| Error::bad_input(format!("{}: {error}.", file.display())))?;
            office.add_mcp_block(&bureau_office::org::decode(&bytes)).await?;
        }
        Mcp::Class { server, tool, class } => {
            let level = match class {
                Class::Read => Some(Level::Read),
                Class::Write => Some(Level::Write),
                Class::Ask => None,
            };
            office.class_mcp_tool(&server, &tool, level).await?;
        }
        Mcp::Refresh { server } => office.refresh_mcp_server(&server).await?,
        Mcp::Remove { server } => office.remove_mcp_server(&server).await?,
    }
    show_tools(office).await
}

pub async fn skill(office: &Office, action: Skill) -> Result<()> {
    match action {
        Skill::Add { folder } => drop(office.add_skill(&folder).await?),
        Skill::Remove { name } => office.remove_skill(&name).await?,
    }
    show_tools(office).await
}

async fn change_settings(office: &Office, flags: Tools) -> Result<()> {
    let now = office.tool_settings()?;
    let policy = ToolPolicy {
        allow_commands_in_sandbox: flags.allow_commands.unwrap_or(now.allow_commands_in_sandbox),
        allowed_hosts: flags.allow_hosts.unwrap_or(now.allowed_hosts),
        seconds: flags.seconds.unwrap_or(now.seconds),
    };
    office.set_tool_policy(policy).await?;
    let Some(name) = flags.search else { return Ok(()) };
    let service = match name.to_lowercase().as_str() {
        "wikipedia" => SearchService::Wikipedia,
        "brave" => SearchService::Brave,
        "tavily" => SearchService::Tavily,
        _ => SearchService::SearXNG { url: name },
    };
    office.set_search(service, caller::key("BUREAU_SEARCH_KEY")).await
}

async fn show_tools(office: &Office) -> Result<()> {
    let view = office.tools().await?;
    let settings = &view.settings;
    say(match (view.has_sandbox, settings.allow_commands_in_sandbox) {
        (true, true) => pick(
            "Commands run inside the sandbox without asking, unless they are destructive.",
            "命令在沙箱中运行，不再询问，有破坏性的除外。",
        ),
        (true, false) => pick("Commands ask first, and run inside the sandbox.", "命令先询问，再在沙箱中运行。"),
        (false, _) => pick(
            "There is no sandbox here: every command asks first, and runs unconfined.",
            "这里没有沙箱：每条命令都先询问，运行时不受限制。",
        ),
    });
    say(&say!(
        "Searches go to {}. A tool may take {} seconds.",
        "搜索使用 {}。工具每次最多用时 {} 秒。",
        search_service_name(&settings.search),
        settings.seconds
    ));
    settings
        .allowed_hosts
        .iter()
        .for_each(|host| say(&say!("Pages may be fetched from {host}.", "可以从 {host} 获取网页。")));
    for server in &settings.mcp_servers {
        say(&say!("MCP server {}:", "MCP 服务 {}：", server.name));
        server
            .tools
            .iter()
            .for_each(|tool| say(&format!("  {}: {}", tool.name, tool.level.map_or("ask".into(), word_for))));
    }
    settings.skills.iter().for_each(|skill| say(&say!("Skill {}: {}", "技能 {}：{}", skill.name, skill.description)));
    Ok(())
}
