//! Just enough JSON Schema to describe a move.

use bureau_calls::{MoveSpec, Schema};
use serde::Serialize;
use serde_with::{Map, Same, serde_as, skip_serializing_none};

pub(super) fn offer(name: &str, description: &str, fields: Fields) -> MoveSpec {
    let parameters = Schema::of(&Shape::from(fields));
    MoveSpec { name: name.to_owned(), description: description.to_owned(), parameters }
}

#[skip_serializing_none]
#[derive(Default, Serialize)]
pub(super) struct Shape<'a> {
    r#type: &'a str,
    r#enum: Option<Vec<String>>,
    items: Option<Box<Self>>,
    #[serde(flatten)]
    fields: Option<Fields<'a>>,
    description: Option<&'a str>,
}

#[serde_as]
#[derive(Default, Serialize)]
pub(super) struct Fields<'a> {
    #[serde_as(as = "Map<Same, Same>")]
    properties: Vec<(&'a str, Shape<'a>)>,
    required: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    pub(super) fn new() -> Self {
        Self::default()
    }

    pub(super) fn optional(mut self, name: &'a str, shape: Shape<'a>) -> Self {
        self.properties.push((name, shape));
        self
    }

    pub(super) fn required(mut self, name: &'a str, shape: Shape<'a>) -> Self {
        // A company's file may name a field twice.
        if self.required.contains(&name) {
            return self;
        }
        self.required.push(name);
        self.optional(name, shape)
    }
}

impl<'a> From<Fields<'a>> for Shape<'a> {
    fn from(fields: Fields<'a>) -> Self {
        Self { fields: Some(fields), ..of_type("object") }
    }
}

pub(super) fn of_type(kind: &str) -> Shape<'_> {
    Shape { r#type: kind, ..Shape::default() }
}

pub(super) fn text() -> Shape<'static> {
    of_type("string")
}

pub(super) fn integer() -> Shape<'static> {
    of_type("integer")
}

pub(super) fn list(items: Shape) -> Shape {
    Shape { items: Some(items.into()), ..of_type("array") }
}

pub(super) fn choice(choices: &[impl AsRef<str>]) -> Shape<'static> {
    Shape { r#enum: Some(choices.iter().map(|one| one.as_ref().to_owned()).collect()), ..text() }
}

pub(super) fn described<'a>(shape: Shape<'a>, description: &'a str) -> Shape<'a> {
    Shape { description: Some(description), ..shape }
}
