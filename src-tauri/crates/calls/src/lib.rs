//! The vocabulary of a model call, shared by the engine that writes calls and the code that makes them.

mod money;
mod schema;
mod tools;

use bureau_words::pick;
pub use money::{Money, Price};
pub use schema::Schema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use tools::{Assessment, Level, Picture, ToolCall, ToolOutput};

/// One question to a model. Every call stands alone: nothing is remembered between two.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The part that stays the same from call to call, first so that prompt caches hit.
    pub system: String,
    pub user: String,
    /// They follow `user`. A model that cannot see is told that there is a picture, in place of being shown it.
    pub pictures: Vec<Picture>,
    /// The legal answers. With none, the answer is plain prose.
    pub moves: Vec<MoveSpec>,
    pub temperature: Option<f64>,
    /// It holds something that stays on this computer.
    pub private: bool,
    /// Budgets are reserved against this figure, so it must reach the server.
    pub max_output_tokens: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MoveSpec {
    pub name: String,
    pub description: String,
    /// Of type `object`.
    pub parameters: Schema,
}

/// What a model answered, not yet validated.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub moves: Vec<Move>,
    /// Prose, and anything that could not be read as a move.
    pub text: String,
    /// The model stopped because it reached its output limit.
    pub cut_off: bool,
    pub usage: Option<Usage>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub name: String,
    pub arguments: Value,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub input_tokens: u32,
    pub output_tokens: u32,
    /// Of the input, how many were read from the provider's cache, and how many were written to it.
    pub cached_tokens: u32,
    pub cache_write_tokens: u32,
}

/// Why a call gave no reply. Each message is a plain sentence for the boss.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// The request is larger than the model's window. Nothing was billed.
    TooLong,
    /// The call was accepted, then broke off or ran out of time. It may have been billed.
    Broken(String),
    /// No call can work until something is mended: the key, the address, the server. Nothing was billed.
    Unavailable(String),
    /// No connection could be made, which may mend itself. Nothing was billed.
    Unreachable(String),
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::TooLong => {
                f.write_str(pick("This was more than the model can read at once.", "内容太多，模型一次读不完。"))
            }
            Self::Broken(cause) | Self::Unavailable(cause) | Self::Unreachable(cause) => f.write_str(cause),
        }
    }
}

/// What the engine must know of a model to write calls for it and pay for them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ModelProfile {
    /// The name that employees use for it.
    pub name: String,
    pub price: Option<Price>,
    /// How many calls it takes at once.
    pub slots: u32,
    /// Input and output together.
    pub window_tokens: u32,
    pub max_output_tokens: u32,
    /// A small model is asked small questions: it follows playbooks and answers in plain prose.
    pub small: bool,
    /// A coding agent: a program that works in a folder with tools of its own.
    pub agent: bool,
    /// The tiers that it stands for: `smart`, `fast`, `private`.
    pub tiers: Vec<String>,
    /// Who receives what is sent to it. Nothing, only where it is known to stay on this computer.
    pub recipient: Option<String>,
    /// The name of the model that the boss has chosen to step in when this one fails.
    pub fallback: Option<String>,
}

impl ModelProfile {
    /// Work that stayed on this computer never leaves it because a model failed.
    pub fn may_stand_in_for(&self, model: &Self) -> bool {
        self.name != model.name && (model.recipient.is_some() || self.recipient.is_none())
    }
}
