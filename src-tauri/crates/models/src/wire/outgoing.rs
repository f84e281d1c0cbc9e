//! A request as one server can take it, whatever the format.

use std::borrow::Cow;

use bureau_calls::{MoveSpec, Picture, Request, Schema};
use serde_json::Value;

use super::{Dialect, Feature};
use crate::{moves, schemas};

/// The engine's context is a run of papers, and from one step of a task to the next it grows by whole ones.
const END_OF_PAPER: &str = "</paper>\n\n";

pub struct Outgoing<'a> {
    pub model: &'a str,
    pub request: &'a Request,
    pub dialect: Dialect,
    pub window_tokens: u32,
}

impl<'a> Outgoing<'a> {
    pub fn uses(&self, feature: Feature) -> bool {
        let request = self.request;
        self.dialect.has(feature)
            && match feature {
                Feature::Tools => !request.moves.is_empty(),
                Feature::ToolChoice | Feature::FullSchemas => self.uses(Feature::Tools),
                Feature::AnswerSchema => self.spells_out_moves(),
                Feature::Temperature => request.temperature.is_some(),
                Feature::Pictures => !request.pictures.is_empty(),
                Feature::MaxTokens | Feature::Streaming | Feature::SystemRole | Feature::CacheMarks => true,
            }
    }

    pub fn system(&self) -> Option<Cow<'a, str>> {
        self.uses(Feature::SystemRole).then(|| self.standing()).filter(|system| !system.is_empty())
    }

    pub fn user(&self) -> Cow<'a, str> {
        let mut user = Cow::from(&self.request.user);
        if !self.uses(Feature::SystemRole) {
            user = format!("{}\n\n{user}", self.standing()).trim_start().to_owned().into();
        }
        if self.pictures().len() < self.request.pictures.len() {
            *user.to_mut() += "\n\nA picture was left out here, because you cannot be shown it. Do not guess at it.";
        }
        user
    }

    /// The user's text, cut where a cache entry may end. A piece is marked if it may come again.
    pub fn user_pieces(&self) -> Vec<(String, bool)> {
        let user = self.user();
        if !self.uses(Feature::CacheMarks) {
            return vec![(user.into(), false)];
        }
        let pieces = user.split_inclusive(END_OF_PAPER).filter(|piece| !piece.trim().is_empty());
        pieces.map(|piece| (piece.into(), piece.ends_with(END_OF_PAPER))).collect()
    }

    pub fn pictures(&self) -> &'a [Picture] {
        if self.uses(Feature::Pictures) { &self.request.pictures } else { &[] }
    }

    pub fn tools(&self) -> impl Iterator<Item = (&'a MoveSpec, Cow<'a, Schema>)> {
        let specs = if self.uses(Feature::Tools) { &self.request.moves[..] } else { &[] };
        let takes_full_schemas = self.uses(Feature::FullSchemas);
        let fit = move |schema: &'a Schema| match takes_full_schemas {
            true if schemas::has_only_fields(schema.text()) => Cow::Borrowed(schema),
            true => Cow::Owned(Schema::of(&schemas::with_plain_root(schema))),
            false => Cow::Owned(Schema::of(&schemas::plain(schema))),
        };
        specs.iter().map(move |spec| (spec, fit(&spec.parameters)))
    }

    pub fn answer_schema(&self) -> Option<Value> {
        self.uses(Feature::AnswerSchema).then(|| moves::schema(&self.request.moves))
    }

    pub fn temperature(&self) -> Option<f64> {
        self.request.temperature.filter(|_| self.uses(Feature::Temperature))
    }

    pub fn output_limit(&self) -> u32 {
        self.dialect.output_limit(self.request.max_output_tokens)
    }

    fn spells_out_moves(&self) -> bool {
        !self.request.moves.is_empty() && !self.dialect.shows_tools()
    }

    fn standing(&self) -> Cow<'a, str> {
        if self.spells_out_moves() {
            moves::system_with_guide(self.request).into()
        } else if self.uses(Feature::Tools) && !self.uses(Feature::ToolChoice) {
            format!("{}\n\nAlways answer by calling one of your tools.", self.request.system).into()
        } else {
            Cow::from(&self.request.system)
        }
    }
}

pub fn data_url(picture: &Picture) -> String {
    format!("data:{};base64,{}", picture.media_type, picture.base64)
}
