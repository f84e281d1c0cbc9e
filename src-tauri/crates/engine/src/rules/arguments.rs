//! Reading a move's arguments, which no server can be trusted to have checked.

use serde_json::Value;

use crate::paper::markdown;

/// What was wrong with an answer, in words that let the model mend it.
pub(crate) type Checked<T = ()> = Result<T, String>;

pub(crate) fn text(arguments: &Value, name: &str) -> String {
    markdown::trimmed(&arguments[name])
}

pub(crate) fn required_text(arguments: &Value, name: &str) -> Checked<String> {
    Some(text(arguments, name)).filter(|text| !text.is_empty()).ok_or_else(|| format!("`{name}` is missing or empty."))
}

/// A lone value counts as a list of one.
pub(crate) fn items<'a>(arguments: &'a Value, name: &str) -> &'a [Value] {
    match &arguments[name] {
        Value::Array(items) => items,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

/// With no blanks and no repeats.
pub(crate) fn texts(arguments: &Value, name: &str) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    let all = items(arguments, name).iter().map(markdown::trimmed);
    all.filter(|text| !text.is_empty() && seen.insert(text.clone())).collect()
}

/// The item of `list` that a number counted from 1 points to.
pub(crate) fn numbered<'a, T>(arguments: &Value, name: &str, list: &'a [T]) -> Option<&'a T> {
    list.get(text(arguments, name).parse::<usize>().ok()?.checked_sub(1)?)
}

pub(crate) fn one_of(value: &str, allowed: &[impl AsRef<str>], what: &str) -> Checked {
    if allowed.iter().any(|one| one.as_ref() == value) {
        return Ok(());
    }
    let allowed: Vec<&str> = allowed.iter().map(AsRef::as_ref).collect();
    Err(format!("\"{value}\" is not {what}. The choices are: {}.", allowed.join(", ")))
}
