//! One file for each kind of row.

mod books;
pub(crate) mod calls;
pub(crate) mod chart_versions;
pub(crate) mod companies;
pub(crate) mod costs;
mod deleting;
pub(crate) mod documents;
pub(crate) mod events;
pub(crate) mod goals;
mod lately;
mod memory;
mod pace;
mod passages;
mod phone;
pub(crate) mod projects;
pub(crate) mod routines;
mod settings;
mod sign_offs;
pub(crate) mod tasks;
mod upkeep;
