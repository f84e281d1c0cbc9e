//! What the boss has set up for tools: the policy, the search service, MCP servers and skills.

use std::collections::HashSet;
use std::path::Path;

use bureau_calls::{Level, MoveSpec};
use bureau_engine::{Input, McpOffer, Outfit, SkillOffer};
use bureau_store::Records;
use bureau_tools::{McpDraft, McpServer, SearchService, ToolSettings};
use bureau_words::{pick, say};

use crate::{Error, Office, Reader, Result, ToolPolicy, ToolsView, Topic};

const SETTING: &str = "tools";
/// Providers take names of up to 64 ASCII letters, digits, hyphens and underscores.
const LONGEST_NAME: usize = 58;

pub(crate) fn stored(records: &Records) -> Result<ToolSettings> {
    Ok(records.setting(SETTING)?.unwrap_or_default())
}

pub(crate) fn outfit(settings: &ToolSettings) -> Outfit {
    let mut names = HashSet::new();
    let all = settings.mcp_servers.iter().flat_map(|server| server.tools.iter().map(move |tool| (server, tool)));
    let mcp_tools = all.zip(1..).map(|((server, tool), number): (_, u32)| {
        let plain = |letter: char| if letter.is_ascii_alphanumeric() || letter == '-' { letter } else { '_' };
        let name: String = format!("mcp_{}_{}", server.name, tool.name).chars().map(plain).take(LONGEST_NAME).collect();
        let name = if names.insert(name.clone()) { name } else { format!("{name}_{number}") };
        let parameters = serde_json::from_str(&tool.schema).unwrap_or_else(|_| serde_json::json!({ "type": "object" }));
        let offer = MoveSpec { name, description: tool.description.clone(), parameters: parameters.into() };
        McpOffer { server: server.name.clone(), tool: tool.name.clone(), remote: server.command.is_none(), offer }
    });
    let skills =
        settings.skills.iter().map(|one| SkillOffer { name: one.name.clone(), description: one.description.clone() });
    Outfit {
        search_service: search_service_name(&settings.search),
        mcp_tools: mcp_tools.collect(),
        skills: skills.collect(),
    }
}

pub fn search_service_name(service: &SearchService) -> String {
    match service {
        SearchService::SearXNG { url } => url.clone(),
        other => other.name().into(),
    }
}

impl Reader {
    pub fn tool_settings(&self) -> Result<ToolSettings> {
        self.read(stored)
    }
}

impl Office {
    pub async fn tools(&self) -> Result<ToolsView> {
        let settings = self.tool_settings()?;
        let has_search_key = settings.search.has_key().await;
        Ok(ToolsView { settings, has_sandbox: self.0.toolbox.has_sandbox(), has_search_key })
    }

    pub async fn set_tool_policy(&self, policy: ToolPolicy) -> Result<()> {
        if !(1..=3600).contains(&policy.seconds) {
            return Err(Error::bad_input(pick(
                "The time limit on a tool must be from 1 to 3600 seconds.",
                "工具的时限必须在 1 到 3600 秒之间。",
            )));
        }
        self.edit_tools(move |settings| {
            (settings.allow_commands_in_sandbox, settings.seconds) = (policy.allow_commands_in_sandbox, policy.seconds);
            settings.allowed_hosts = policy.allowed_hosts;
            Ok(())
        })
        .await
    }

    /// With no key given, one that is already saved is kept. The key of the service that is left is removed.
    pub async fn set_search(&self, service: SearchService, key: Option<String>) -> Result<()> {
        if matches!(&service, SearchService::SearXNG { url } if !url.starts_with("http://") && !url.starts_with("https://"))
        {
            return Err(Error::bad_input(pick(
                "A SearXNG server's address must start with https:// or http://.",
                "SearXNG 服务器的地址必须以 https:// 或 http:// 开头。",
            )));
        }
        if let Some(key) = key.filter(|key| !key.trim().is_empty()) {
            service.save_key(&key).await.map_err(Error::bad_input)?;
        }
        if service.needs_key() && !service.has_key().await {
            return Err(Error::bad_input(pick("That search service needs its key.", "这项搜索服务需要密钥。")));
        }
        let before = self.tool_settings()?.search;
        if before != service {
            before.forget_key().await.map_err(Error::bad_input)?;
        }
        self.edit_tools(|settings| {
            settings.search = service;
            Ok(())
        })
        .await
    }

    /// Starts the server to list its tools. Each asks the boss until it has been classed.
    pub async fn add_mcp_server(&self, draft: McpDraft) -> Result<()> {
        if self.mcp_server(draft.name.trim()).is_ok() {
            return Err(Error::bad_input(say!(
                "There is already a server named \"{}\". Remove it first.",
                "已经有名为“{}”的服务器了，请先移除它。",
                draft.name
            )));
        }
        self.keep_mcp_server(self.0.toolbox.add_mcp(draft).await.map_err(Error::bad_input)?).await
    }

    /// Adds each server of a pasted `mcpServers` block. One that fails does not keep the others out.
    pub async fn add_mcp_block(&self, text: &str) -> Result<()> {
        let mut problems = Vec::new();
        for draft in bureau_tools::parse_mcp_block(text).map_err(Error::bad_input)? {
            problems.extend(self.add_mcp_server(draft).await.err().map(|error| error.message));
        }
        if problems.is_empty() { Ok(()) } else { Err(Error::bad_input(problems.join("\n"))) }
    }

    pub async fn refresh_mcp_server(&self, name: &str) -> Result<()> {
        self.keep_mcp_server(self.0.toolbox.refresh_mcp(&self.mcp_server(name)?).await.map_err(Error::bad_input)?).await
    }

    pub async fn remove_mcp_server(&self, name: &str) -> Result<()> {
        let server = self.mcp_server(name)?;
        self.0.toolbox.forget_mcp(&server).await.map_err(Error::bad_input)?;
        self.edit_tools(move |settings| {
            settings.mcp_servers.retain(|one| one.name != server.name);
            Ok(())
        })
        .await
    }

    /// With no level, the tool asks each time.
    pub async fn class_mcp_tool(&self, server: &str, tool: &str, level: Option<Level>) -> Result<()> {
        let (server, tool) = (self.mcp_server(server)?.name, tool.to_owned());
        self.edit_tools(move |settings| {
            let mut tools =
                settings.mcp_servers.iter_mut().filter(|one| one.name == server).flat_map(|one| &mut one.tools);
            let missing =
                || Error::bad_input(say!("\"{server}\" has no tool \"{tool}\".", "“{server}”没有工具“{tool}”。"));
            tools.find(|one| one.name == tool).ok_or_else(missing)?.level = level;
            Ok(())
        })
        .await
    }

    /// Gives the skill's name. One of the same name is replaced.
    pub async fn add_skill(&self, folder: &Path) -> Result<String> {
        let skill = bureau_tools::read_skill(folder).map_err(Error::bad_input)?;
        let name = skill.name.clone();
        self.edit_tools(|settings| {
            settings.skills.retain(|one| !one.name.eq_ignore_ascii_case(&skill.name));
            settings.skills.push(skill);
            Ok(())
        })
        .await?;
        Ok(name)
    }

    pub async fn remove_skill(&self, name: &str) -> Result<()> {
        let name = name.to_owned();
        self.edit_tools(move |settings| {
            let position = settings.skills.iter().position(|one| one.name.eq_ignore_ascii_case(&name));
            settings.skills.remove(
                position
                    .ok_or_else(|| Error::bad_input(say!("There is no skill \"{name}\".", "没有技能“{name}”。")))?,
            );
            Ok(())
        })
        .await
    }

    fn mcp_server(&self, name: &str) -> Result<McpServer> {
        let found = self.tool_settings()?.mcp_servers.into_iter().find(|one| one.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::bad_input(say!("There is no MCP server \"{name}\".", "没有 MCP 服务器“{name}”。")))
    }

    async fn keep_mcp_server(&self, server: McpServer) -> Result<()> {
        self.edit_tools(|settings| {
            match settings.mcp_servers.iter_mut().find(|one| one.name == server.name) {
                Some(known) => *known = server,
                None => settings.mcp_servers.push(server),
            }
            Ok(())
        })
        .await
    }

    async fn edit_tools(&self, edit: impl FnOnce(&mut ToolSettings) -> Result<()> + Send + 'static) -> Result<()> {
        self.with_clerk(|clerk| {
            let mut settings = stored(&clerk.store)?;
            edit(&mut settings)?;
            clerk.store.save_setting(SETTING, &settings)?;
            clerk.apply(Input::Outfit(outfit(&settings)))?;
            let _runtime = clerk.runtime.enter();
            clerk.toolbox.configure(settings);
            clerk.feed.stale(Topic::Tools);
            Ok(())
        })
        .await
    }
}
