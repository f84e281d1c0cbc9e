//! Reads a server's answer, streamed or whole, into a reply.

mod live;
#[cfg(test)]
mod properties;

use std::time::Duration;

use bureau_calls::{Failure, Move, MoveSpec, Reply, Usage};
use bureau_words::pick;
use reqwest::Response;
use serde_json::{Value, json};

use self::live::Live;
use crate::http::{self, Lines};
use crate::moves;
use crate::wire::Api;

/// Is given each new piece of readable text.
pub type OnText<'a> = &'a (dyn Fn(&str) + Send + Sync);

/// Once the answer is finished, only its usage is still to come.
const LONGEST_WAIT_FOR_USAGE: Duration = Duration::from_secs(5);
/// A shorter key is a word such as `none`, which an answer may well hold.
const SHORTEST_SECRET: usize = 12;

pub enum Fault {
    Failed(Failure),
    /// The server sent this error in place of an answer, or of the rest of one.
    Reported(Value),
}

impl Fault {
    pub fn unreadable() -> Self {
        Self::Failed(Failure::Broken(
            pick("The server sent something other than a model's answer.", "服务器返回的不是模型的回答。").into(),
        ))
    }

    pub fn withheld() -> Self {
        Self::Failed(Failure::Broken(
            pick("The server's content filter held the answer back.", "回答被服务器的内容过滤器拦下了。").into(),
        ))
    }
}

impl From<Failure> for Fault {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Finished,
    CutOff,
}

/// An answer as far as it has come.
pub struct Draft<'a> {
    offered: &'a [MoveSpec],
    text: String,
    calls: Vec<Call>,
    bytes: usize,
    live: Option<Live<'a>>,
    pub ending: Option<Ending>,
    pub usage: Option<Usage>,
    pub is_streamed: bool,
}

struct Call {
    /// The server's number for it.
    index: u64,
    name: String,
    arguments: String,
}

impl<'a> Draft<'a> {
    pub fn new(offered: &'a [MoveSpec], on_text: Option<OnText<'a>>) -> Self {
        Self {
            offered,
            text: String::new(),
            calls: Vec::new(),
            bytes: 0,
            live: on_text.map(|on_text| Live::new(on_text, !offered.is_empty())),
            ending: None,
            usage: None,
            is_streamed: false,
        }
    }

    /// Goes by what arrives, since servers ignore a request to stream, and mislabel what they send.
    pub async fn read(&mut self, response: Response, api: Api, longest_silence: Duration) -> Result<(), Fault> {
        let (mut lines, mut whole) = (Lines::new(response), Vec::new());
        loop {
            let patience = if self.ending.is_some() { LONGEST_WAIT_FOR_USAGE } else { longest_silence };
            let line = match lines.next(patience).await {
                Ok(Some(line)) => line,
                Err(failure) if self.ending.is_none() => return Err(failure.into()),
                Ok(None) | Err(_) => break,
            };
            match api.event_in(line) {
                Some(b"" | b"[DONE]") => {}
                Some(event) => {
                    self.is_streamed = true;
                    api.absorb(event, self)?;
                }
                None if self.is_streamed => {}
                None => whole.extend_from_slice(line),
            }
            if self.bytes + whole.len() > http::MOST_BYTES {
                return Err(http::too_much().into());
            }
        }
        if !self.is_streamed {
            api.absorb(&whole, self)?;
        }
        self.ending.map(drop).ok_or_else(|| http::broke_off().into())
    }

    pub fn add_text(&mut self, text: &str) {
        self.bytes += text.len();
        self.text += text;
        if let Some(live) = &mut self.live {
            live.text(text);
        }
    }

    pub fn begin_call(&mut self, index: u64, name: &str) {
        self.bytes += size_of::<Call>() + name.len();
        self.calls.push(Call { index, name: name.into(), arguments: String::new() });
    }

    pub fn is_in_call(&self, index: u64, name: &str) -> bool {
        self.calls.last().is_some_and(|call| {
            let is_whole = || serde_json::from_str::<serde::de::IgnoredAny>(&call.arguments).is_ok();
            call.index == index && call.name == name && !is_whole()
        })
    }

    /// Arguments should be an object written as text; some servers send the object itself.
    pub fn add_arguments(&mut self, index: u64, arguments: &Value) {
        let piece = match arguments {
            Value::Null => return,
            Value::String(piece) => piece,
            other => &other.to_string(),
        };
        let Some(call) = self.calls.iter_mut().rfind(|call| call.index == index) else { return };
        self.bytes += piece.len();
        call.arguments += piece;
        if let Some(live) = &mut self.live {
            live.arguments(piece);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes == 0
    }

    pub fn has_calls(&self) -> bool {
        !self.calls.is_empty()
    }

    /// Replies are stored, and a server may repeat its key even in one.
    pub fn strike_out(&mut self, key: &str) {
        let texts = self.calls.iter_mut().map(|call| &mut call.arguments).chain([&mut self.text]);
        for text in texts.filter(|text| key.len() >= SHORTEST_SECRET && text.contains(key)) {
            *text = text.replace(key, crate::keys::STAND_IN);
        }
    }

    pub fn into_reply(self) -> Reply {
        // Beside a tool call, the text is only a remark.
        let mut reply = moves::read(&self.text, if self.has_calls() { &[] } else { self.offered });
        for Call { name, arguments: raw, .. } in self.calls {
            let read = if raw.trim().is_empty() { Some(json!({})) } else { serde_json::from_str(&raw).ok() };
            match read.filter(Value::is_object) {
                Some(arguments) => reply.moves.push(Move { name, arguments }),
                None if reply.text.is_empty() => reply.text = raw,
                None => reply.text += &format!("\n{raw}"),
            }
        }
        Reply { cut_off: self.ending == Some(Ending::CutOff), usage: self.usage, ..reply }
    }
}
