//! The toolbox on real parts: the disk, bubblewrap, a keyring, loopback servers and published MCP servers.
#![cfg(target_os = "linux")]

#[path = "../../../models/tests/support/child.rs"]
mod child;
#[path = "../../../models/tests/support/keyring.rs"]
mod keyring;

mod commands;
mod files;
mod keys;
mod lifetime;
mod mcp;
mod npm;
mod pasting;
mod project;
mod properties;
mod risk;
mod skills;
mod web;
