//! Makes any tool's JSON Schema into one that a server takes. A move is still checked against the original.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use crate::http::items;

type Schema = Map<String, Value>;

const COMBINATIONS: [&str; 3] = ["anyOf", "oneOf", "allOf"];
const REFUSED_AT_THE_ROOT: [&str; 7] = ["anyOf", "oneOf", "allOf", "not", "enum", "const", "$ref"];
/// The part of OpenAPI's schemas that Gemini documents, which is the least that any server takes.
const PLAIN_KEYWORDS: [&str; 11] = [
    "type",
    "description",
    "enum",
    "properties",
    "required",
    "items",
    "anyOf",
    "minimum",
    "maximum",
    "minItems",
    "maxItems",
];
/// A grammar spells out every repetition, and llama.cpp refuses one with 2,000.
const MOST_REPETITIONS: u64 = 1999;
/// References may go round in a circle, or double at each step.
const MOST_REFERENCES: u32 = 100;

/// Bureau's own moves are like this, which shows without reading them whole that their root is plain.
pub fn has_only_fields(schema: &str) -> bool {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Root<'a> {
        r#type: &'a str,
        properties: &'a RawValue,
        #[serde(rename = "required")]
        _required: IgnoredAny,
    }
    serde_json::from_str(schema)
        .is_ok_and(|root: Root| root.r#type == "object" && root.properties.get().starts_with('{'))
}

/// OpenAI and Anthropic want an object at the root, with no alternatives there.
pub fn with_plain_root(schema: &Value) -> Cow<'_, Value> {
    let is_object = schema["type"] == "object" && schema["properties"].is_object();
    if is_object && REFUSED_AT_THE_ROOT.iter().all(|keyword| schema.get(keyword).is_none()) {
        return Cow::Borrowed(schema);
    }
    let mut root = rewrite(schema, |_| {});
    for keyword in COMBINATIONS {
        for branch in items(&root.shift_remove(keyword).unwrap_or_default()) {
            merge_fields(&mut root, branch, keyword == "allOf");
        }
    }
    root.retain(|keyword, _| !REFUSED_AT_THE_ROOT.contains(&keyword.as_str()));
    root.insert("type".into(), "object".into());
    merge_fields(&mut root, &Value::Null, false);
    Cow::Owned(root.into())
}

pub fn plain(schema: &Value) -> Value {
    rewrite(&with_plain_root(schema), make_plain).into()
}

/// For a server that turns the schema into a grammar, and for use inside another schema.
pub fn for_grammar(schema: &Value) -> Schema {
    rewrite(&with_plain_root(schema), |schema| {
        schema.retain(|keyword, value| match keyword.as_str() {
            "maxLength" | "maxItems" => value.as_u64().is_some_and(|most| most <= MOST_REPETITIONS),
            // Only part of the language of regular expressions can become a grammar.
            "pattern" => false,
            _ => true,
        });
    })
}

fn make_plain(schema: &mut Schema) {
    for part in items(&schema.shift_remove("allOf").unwrap_or_default()) {
        if part["properties"].is_object() {
            merge_fields(schema, part, true);
        }
        for (keyword, value) in part.as_object().into_iter().flatten() {
            schema.entry(keyword).or_insert_with(|| value.clone());
        }
    }
    if let Some(branches) = schema.shift_remove("oneOf") {
        schema.entry("anyOf").or_insert(branches);
    }
    if let Some(Value::Array(branches)) = schema.get_mut("anyOf") {
        branches.retain(|branch| branch["type"] != "null");
    }
    if let Some(only) = schema.shift_remove("const") {
        schema.insert("enum".into(), json!([only]));
    }
    if let Some(Value::Array(types)) = schema.get("type") {
        let first = types.iter().find(|kind| *kind != "null").cloned();
        schema.insert("type".into(), first.unwrap_or("string".into()));
    }
    let fields = schema.get("properties").cloned().unwrap_or_default();
    if let Some(Value::Array(required)) = schema.get_mut("required") {
        required.retain(|name| name.as_str().is_some_and(|name| fields.get(name).is_some()));
    }
    schema.retain(|keyword, value| match keyword.as_str() {
        "enum" => items(value).all(Value::is_string),
        "anyOf" => items(value).next().is_some(),
        keyword => PLAIN_KEYWORDS.contains(&keyword),
    });
    if !schema.contains_key("anyOf") {
        let implied = match (fields.is_object(), schema.contains_key("items")) {
            (true, _) => "object",
            (_, true) => "array",
            _ => "string",
        };
        schema.entry("type").or_insert(implied.into());
    }
    if schema.get("type").is_some_and(|kind| kind == "array") && !schema.get("items").is_some_and(Value::is_object) {
        schema.insert("items".into(), json!({ "type": "string" }));
    }
}

fn merge_fields(into: &mut Schema, part: &Value, are_required: bool) {
    let mut fields = part["properties"].as_object().cloned().unwrap_or_default();
    if let Some(Value::Object(known)) = into.shift_remove("properties") {
        for (name, field) in known {
            let other = fields.get(&name).filter(|other| !are_required && **other != field);
            let either = other.map(|other| json!({ "anyOf": [field, other] }));
            fields.insert(name, either.unwrap_or(field));
        }
    }
    into.insert("properties".into(), fields.into());
    if are_required && let Value::Array(required) = into.entry("required").or_insert(json!([])) {
        let further: Vec<_> = items(&part["required"]).filter(|name| !required.contains(name)).cloned().collect();
        required.extend(further);
    }
}

/// Writes out every reference, and edits each schema after those inside it.
fn rewrite(root: &Value, edit: fn(&mut Schema)) -> Schema {
    Rewriter { root, edit, inside: Vec::new(), references_left: MOST_REFERENCES }.schema(root)
}

struct Rewriter<'a> {
    root: &'a Value,
    edit: fn(&mut Schema),
    /// The references that are being written out.
    inside: Vec<String>,
    references_left: u32,
}

impl Rewriter<'_> {
    fn schema(&mut self, given: &Value) -> Schema {
        let mut schema = given["$ref"].as_str().map(|reference| self.referred_to(reference)).unwrap_or_default();
        for (keyword, value) in given.as_object().into_iter().flatten() {
            let value = match (keyword.as_str(), value) {
                ("$ref" | "$defs" | "definitions" | "$schema", _) => continue,
                ("properties" | "patternProperties", Value::Object(fields)) => {
                    fields.iter().map(|(name, field)| (name.clone(), self.schema(field))).collect()
                }
                ("items" | "additionalProperties" | "not", Value::Object(_)) => self.schema(value).into(),
                ("anyOf" | "oneOf" | "allOf" | "items" | "prefixItems", Value::Array(parts)) => {
                    parts.iter().map(|part| self.schema(part)).collect()
                }
                _ => value.clone(),
            };
            schema.insert(keyword.clone(), value);
        }
        (self.edit)(&mut schema);
        schema
    }

    fn referred_to(&mut self, reference: &str) -> Schema {
        let Some(target) = reference.strip_prefix('#').and_then(|path| self.root.pointer(path)) else {
            return Schema::new();
        };
        if self.references_left == 0 || self.inside.iter().any(|outer| outer == reference) {
            return target.get("type").map(|kind| ("type".to_owned(), kind.clone())).into_iter().collect();
        }
        self.references_left -= 1;
        self.inside.push(reference.into());
        let schema = self.schema(target);
        self.inside.pop();
        schema
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alternatives_at_the_root_become_optional_fields() {
        let schema = json!({
            "allOf": [{ "properties": { "id": { "type": "string" } }, "required": ["id"] }],
            "oneOf": [
                { "properties": { "kind": { "const": "a" }, "url": { "type": "string" } }, "required": ["url"] },
                { "properties": { "kind": { "const": "b" } } },
            ],
        });
        let kind = json!({ "anyOf": [{ "const": "a" }, { "const": "b" }] });
        let fields = json!({ "id": { "type": "string" }, "url": { "type": "string" }, "kind": kind });
        assert_eq!(*with_plain_root(&schema), json!({ "type": "object", "properties": fields, "required": ["id"] }));
        assert_eq!(*with_plain_root(&json!(true)), json!({ "type": "object", "properties": {} }));
    }

    #[test]
    fn a_plain_schema_has_only_what_gemini_takes() {
        let schema = json!({
            "$schema": "x", "type": "object", "additionalProperties": false, "required": ["tree", "gone"],
            "$defs": { "node": { "type": "object", "properties": { "next": { "$ref": "#/$defs/node" } } } },
            "properties": {
                "tree": { "$ref": "#/$defs/node", "description": "A tree." },
                "pattern": { "type": ["null", "string"], "format": "uri", "default": null },
                "size": { "type": "integer", "enum": [1, 2], "exclusiveMinimum": 0 },
                "kind": { "oneOf": [{ "const": "a" }, { "type": "null" }] },
                "tags": { "type": "array" },
            },
        });
        let fields = json!({
            "tree": { "type": "object", "properties": { "next": { "type": "object" } }, "description": "A tree." },
            "pattern": { "type": "string" },
            "size": { "type": "integer" },
            "kind": { "anyOf": [{ "type": "string", "enum": ["a"] }] },
            "tags": { "type": "array", "items": { "type": "string" } },
        });
        assert_eq!(plain(&schema), json!({ "type": "object", "required": ["tree"], "properties": fields }));
    }

    #[test]
    fn references_that_double_at_each_step_stay_small() {
        let step = |n: u32| {
            let next = json!({ "$ref": format!("#/$defs/{}", n + 1) });
            (n.to_string(), json!({ "type": "object", "properties": { "a": next, "b": next } }))
        };
        let schema = json!({ "$ref": "#/$defs/0", "$defs": (0..60).map(step).collect::<Value>() });
        assert!(Value::from(for_grammar(&schema)).to_string().len() < 20_000);
    }

    #[test]
    fn a_grammar_is_spared_what_it_cannot_hold() {
        let text = |most: u32| json!({ "type": "string", "maxLength": most, "pattern": r"\bx" });
        let schema = json!({ "type": "object", "properties": { "short": text(100), "long": text(5000) } });
        let fields = json!({ "short": { "type": "string", "maxLength": 100 }, "long": { "type": "string" } });
        assert_eq!(for_grammar(&schema)["properties"], fields);
    }
}
