//! The rules of work. Inputs go in; changed rows, events and effects come out. No I/O and no clock.

mod books;
mod case;
mod changes;
mod desk;
mod dispatch;
mod engine;
mod folder;
mod input;
mod lone_call;
mod memory;
mod outfit;
mod paper;
mod records;
mod relevance;
mod remarks;
mod rules;

pub use books::{Books, Charge, Expense, Quota, Scope, Tally, TallyKey};
pub use changes::{CallEnd, CallStart, Changes, Effect, ToolUse};
pub use engine::Engine;
pub use folder::GoalRows;
pub use input::{Clock, Filed, Input, NewGoal, Order, Refusal};
pub use lone_call::LoneCall;
pub use memory::similar_playbooks;
pub use outfit::{McpOffer, Outfit, SkillOffer};
pub use paper::{Files, OutputFile, prose};
pub use records::*;
pub use rules::calls::cost_of;
pub use rules::crashes::{Suspect, suspects};
pub use rules::fingerprint;
pub use rules::goals::FIRST_PROJECT;
pub use rules::limits::most_input_tokens;
