//! The `bureau` command as a user runs it, on real SQLite and a scripted server.

mod agents;
mod attachments;
mod brief;
mod chart;
mod companies;
mod crashes;
mod desk;
mod goals;
mod importing;
mod keeping;
mod languages;
mod limits;
mod machine;
mod month;
mod overnight;
mod phone;
mod privacy;
mod projects;
mod serving;
mod steering;
mod templates;
mod terminal;
mod tools;
mod unreadable;
mod world;
