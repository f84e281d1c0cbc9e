//! Checking a result against the fields that its employee is to hand in.

use bureau_org::{FieldKind, OutputField};
use bureau_words::{Language, say_in};
use serde_json::{Map, Value};

use super::{markdown, prose};

#[derive(Default)]
pub(crate) struct Fitted {
    pub markdown: String,
    /// Whatever did not fit.
    pub raw_notes: String,
    /// For the manager, if a field is missing.
    pub complaint: String,
}

pub(crate) fn fit(result: &Value, schema: &[OutputField], language: Language) -> Fitted {
    let as_text = || markdown::trimmed(result);
    if schema.is_empty() {
        return Fitted { markdown: as_text(), ..Fitted::default() };
    }
    let mut given: Map<String, Value> = match result {
        Value::Object(fields) => fields.clone(),
        Value::String(text) => serde_json::from_str(text).unwrap_or_default(),
        _ => Map::new(),
    };
    let (mut sections, mut missing) = (Vec::new(), Vec::new());
    for field in schema {
        let name =
            given.iter().find(|(name, value)| name.eq_ignore_ascii_case(&field.name) && is_of(field.kind, value));
        let value = name.map(|(name, _)| name.clone()).and_then(|name| given.shift_remove(&name));
        match value.map(|value| markdown::of_value(&value)).filter(|text| !text.trim().is_empty()) {
            Some(text) => sections
                .extend([markdown::heading(2, &label(&field.name)), markdown::Outline::of(&text).set_at(3, false)]),
            None => missing.push(field.name.as_str()),
        }
    }
    let complaint = match missing.is_empty() {
        true => String::new(),
        false => say_in!(
            language,
            "The result lacks these fields, or has them in the wrong form: {}.",
            "结果缺少这些项目，或格式不对：{}。",
            missing.join(", ")
        ),
    };
    if sections.is_empty() {
        // None of it fits, and it is still the only work that there is.
        return Fitted { markdown: as_text(), raw_notes: as_text(), complaint };
    }
    Fitted { markdown: prose::paragraphs(sections), raw_notes: markdown::of_value(&Value::Object(given)), complaint }
}

fn is_of(kind: FieldKind, value: &Value) -> bool {
    match kind {
        FieldKind::Any => true,
        FieldKind::String => value.is_string(),
        FieldKind::List => value.is_array(),
        FieldKind::Number => value.is_number(),
    }
}

/// `key_findings` reads as "Key findings".
fn label(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
