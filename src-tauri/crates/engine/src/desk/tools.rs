//! Which tools a task has, how they are offered, and how their results are shown.

use bureau_calls::{MoveSpec, ToolCall};
use bureau_org::Tool;

use super::Paper;
use super::moves::READ_FILE;
use super::schema::{Fields, choice, described, integer, offer, text};
use super::standing::block;
use crate::case::Case;
use crate::paper::prose;
use crate::{Action, ActionState, Attachment, Job, McpOffer, Quota, SkillOffer, TaskId};

pub const LIST_FILES: &str = "list_files";
pub const SEARCH_FILES: &str = "search_files";
pub const QUERY_TABLES: &str = "query_tables";
pub const WRITE_FILE: &str = "write_file";
pub const FETCH_PAGE: &str = "fetch_page";
pub const SEARCH: &str = "search";
pub const RUN_COMMAND: &str = "run_command";
pub const READ_SKILL: &str = "read_skill";

impl Case<'_> {
    /// A reviewer has those of the work that it reviews.
    pub fn attachments_held(&self, task: TaskId) -> impl Iterator<Item = &Attachment> {
        let row = self.task(task);
        let holder = row.parent.filter(|_| row.job == Job::Review).map_or(row, |work| self.task(work));
        let all = self.folder.rows.attachments.iter();
        all.filter(|one| holder.attachments.as_ref().is_none_or(|names| names.contains(&one.name)))
    }

    /// Those that it may open.
    pub fn attachments_of(&self, task: TaskId) -> impl Iterator<Item = &Attachment> {
        self.attachments_held(task).filter(move |one| !one.private || self.task(task).private)
    }

    pub fn mcp_tools_of(&self, task: TaskId) -> impl Iterator<Item = &McpOffer> {
        let given =
            self.shared.outfit.mcp_tools.iter().filter(move |one| self.employee(task).has_mcp_server(&one.server));
        given.filter(move |one| !(one.remote && self.task(task).private))
    }

    pub fn skills_of(&self, task: TaskId) -> impl Iterator<Item = &SkillOffer> {
        let given = &self.employee(task).skills;
        self.shared.outfit.skills.iter().filter(|skill| given.iter().any(|name| name.eq_ignore_ascii_case(&skill.name)))
    }

    pub(super) fn tool_moves(&self, task: TaskId) -> Vec<MoveSpec> {
        let is_shut = |tool| self.task(task).private && matches!(tool, Tool::Search | Tool::FetchPage);
        let has = |tool| self.employee(task).has(tool) && !is_shut(tool);
        let has_left = |quota| !self.task(task).used_up.contains(&quota);
        let one = |name| Fields::new().required(name, text());
        let paged = |fields: Fields<'static>| fields.optional("page", integer());
        let skills: Vec<&str> = self.skills_of(task).map(|skill| skill.name.as_str()).collect();
        let has_files = has(Tool::ReadFile) || self.attachments_of(task).next().is_some();
        let offers = [
            match has_files {
                true => Some(offer(READ_FILE, "Read a file or a full result by its name.", paged(one("path")))),
                false => self.read_result_move(task),
            },
            has_files
                .then(|| offer(SEARCH_FILES, "Find the passages of your files that hold some words.", one("query"))),
            self.attachments_of(task).any(|one| one.has_tables).then(|| {
                offer(
                    QUERY_TABLES,
                    "Run a SQLite SELECT over the attached tables. Use it for all arithmetic.",
                    one("sql"),
                )
            }),
            has(Tool::ReadFile)
                .then(|| offer(LIST_FILES, "List the project's folder.", Fields::new().optional("folder", text()))),
            (has(Tool::WriteFile) && has_left(Quota::Writes)).then(|| {
                offer(WRITE_FILE, "Write a file in the project's folder.", one("path").required("content", text()))
            }),
            (has(Tool::Search) && has_left(Quota::Searches)).then(|| offer(SEARCH, "Search the web.", one("query"))),
            has(Tool::FetchPage).then(|| offer(FETCH_PAGE, "Read a web page.", paged(one("url")))),
            has(Tool::RunCommand)
                .then(|| offer(RUN_COMMAND, "Run a shell command in the project's folder.", one("command"))),
            (!skills.is_empty()).then(|| {
                let file = described(text(), "A file that the skill mentions");
                offer(
                    READ_SKILL,
                    "Read a skill.",
                    paged(Fields::new().required("skill", choice(&skills)).optional("file", file)),
                )
            }),
        ];
        offers.into_iter().flatten().chain(self.mcp_tools_of(task).map(|one| one.offer.clone())).collect()
    }

    /// What there is to read, by name. The contents come only when they are asked for.
    pub(super) fn shelf(&self, task: TaskId) -> Option<Paper> {
        let line = |one: &Attachment| match one.private && !self.task(task).private {
            true => format!(
                "{}: stays on the boss's computer. Only those you hand it to can open it.",
                self.name_shown(task, one)
            ),
            false => format!("{}: {}", one.name, one.description),
        };
        let files: Vec<String> = self.attachments_held(task).map(line).collect();
        let skills: Vec<String> =
            self.skills_of(task).map(|one| format!("{}: {}", one.name, one.description)).collect();
        let lists = [
            block("Files attached by the boss", &prose::bullets(&files)),
            block("Your skills", &prose::bullets(&skills)),
        ];
        Paper::new("What you can open", prose::paragraphs(lists))
    }

    pub(super) fn action_paper(&self, action: &Action) -> Option<Paper> {
        let outcome = match (action.state, &action.output) {
            (ActionState::Allowed, _) => return None,
            (ActionState::Approved, _) => {
                "The boss has allowed this. Ask for it again, in exactly the same way.".to_owned()
            }
            (ActionState::Succeeded, Some(output)) if output.text.is_empty() => "It succeeded.".to_owned(),
            (ActionState::Succeeded, Some(output)) => output.text.clone(),
            (state, _) => {
                let word = if state == ActionState::Refused { "REFUSED" } else { "FAILED" };
                format!("{word}: {}", action.failure.as_deref().unwrap_or_default())
            }
        };
        Paper::new(format!("What came of your {}", as_called(action)), outcome)
    }
}

fn as_called(action: &Action) -> String {
    let paged = |what: &str, page: &u32| if *page > 1 { format!("{what}, page {page}") } else { what.to_owned() };
    let (name, about) = match &action.call {
        ToolCall::ReadFile { path, page } => (READ_FILE, paged(path, page)),
        ToolCall::ListFiles { folder } => (LIST_FILES, folder.clone()),
        ToolCall::SearchFiles { query } => (SEARCH_FILES, query.clone()),
        ToolCall::QueryTables { sql } => (QUERY_TABLES, sql.clone()),
        ToolCall::WriteFile { path, .. } => (WRITE_FILE, path.clone()),
        ToolCall::FetchPage { url, page } => (FETCH_PAGE, paged(url, page)),
        ToolCall::Search { query } => (SEARCH, query.clone()),
        ToolCall::RunCommand { command } => (RUN_COMMAND, command.clone()),
        ToolCall::ReadSkill { skill, file, page } => (READ_SKILL, paged(format!("{skill} {file}").trim_end(), page)),
        ToolCall::Mcp { name, arguments, .. } => (name.as_str(), arguments.to_string()),
        ToolCall::OfAgent => ("request", action.assessment.as_ref().map(|one| one.exact.clone()).unwrap_or_default()),
    };
    format!("{name}: {about}")
}
