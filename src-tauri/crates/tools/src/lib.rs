//! The project's files, the web, commands, MCP servers and skills: what a call would do, and the doing of it.

mod blocking;
pub mod child;
pub mod command;
mod desk;
pub mod files;
mod job;
mod mcp;
mod permit;
mod reading;
pub mod risk;
mod settings;
mod skills;
pub mod text;
mod toolbox;
mod web;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use desk::Desk;
pub use files::Version;
pub use mcp::parse_mcp_block;
pub use settings::{McpDraft, McpSecret, McpServer, McpTool, SearchService, Skill, ToolSettings};
pub use skills::read_skill;
pub use toolbox::Toolbox;

/// One call's panic must not stop every later call.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
