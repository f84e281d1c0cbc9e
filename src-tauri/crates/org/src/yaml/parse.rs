//! From text to the tree.

use std::fmt;

use bureau_words::say;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::{Location, Spanned, UserMessageFormatter};

use super::{Fault, Node, Position, Read, Value};

const NO_BREAK_SPACE: char = '\u{a0}';

pub fn parse(text: &str) -> Read<Node> {
    let text = without_fence(text);
    // Text that was copied from a web page or a chat has no-break spaces where YAML needs plain ones.
    parse_exactly(text).or_else(|fault| match text.contains(NO_BREAK_SPACE) {
        true => parse_exactly(&text.replace(NO_BREAK_SPACE, " ")),
        false => Err(fault),
    })
}

fn parse_exactly(text: &str) -> Read<Node> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        with_snippet: false,
        // Room for settings that every employee shares, and little for a file that doubles itself.
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: 200_000 },
    };
    let mut root: Node = serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let message = error.render_with_formatter(&UserMessageFormatter);
        let cause = match message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause) {
            _ if ["too large or too complex", "recursion limit"].iter().any(|words| message.contains(words)) => say!(
                "This YAML is too large, is nested too deeply, or repeats itself too often through aliases.",
                "这份 YAML 太大、嵌套太深，或者通过别名重复了太多次。"
            ),
            _ if message.contains("tabs disallowed") => say!(
                "This line is set in with a tab, and YAML takes only spaces. Put two spaces in place of each tab.",
                "这一行用制表符缩进，而 YAML 只接受空格。请把每个制表符换成两个空格。"
            ),
            cause => say!("This is not valid YAML: {cause}.", "这不是有效的 YAML：{cause}。"),
        };
        Fault { position: error.location().map(Position::from), cause }
    })?;
    root.respell_numbers(text);
    Ok(root)
}

/// Text that was copied from a chat or a web page may still have its Markdown fence. Lines keep their numbers.
fn without_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.and_then(|inside| inside.get(inside.find('\n')?..)).unwrap_or(text)
}

impl From<Location> for Position {
    fn from(location: Location) -> Self {
        Self { line: location.line(), column: location.column() }
    }
}

impl Node {
    /// YAML reads `1.10` as a number, which would make it the same id as `1.1`.
    fn respell_numbers(&mut self, source: &str) {
        match &mut self.value {
            Value::Text(text) => {
                let typed = self.bytes.clone().and_then(|bytes| source.get(bytes)).unwrap_or_default();
                if text.parse::<f64>().is_ok_and(|number| typed.parse() == Ok(number)) {
                    typed.clone_into(text);
                }
            }
            Value::List(items) => items.iter_mut().for_each(|item| item.respell_numbers(source)),
            Value::Map(pairs) => pairs.iter_mut().for_each(|(_, value)| value.respell_numbers(source)),
            Value::Nothing => {}
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spanned = Spanned::<Value>::deserialize(deserializer)?;
        let span = spanned.defined.span();
        let bytes =
            span.byte_offset().zip(span.byte_len()).map(|(start, length)| start as usize..(start + length) as usize);
        Ok(Self { position: spanned.referenced.into(), value: spanned.value, bytes })
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! scalars_as_text {
    ($($method:ident: $kind:ty),*) => {
        $(fn $method<E>(self, value: $kind) -> Result<Value, E> {
            Ok(Value::Text(value.to_string()))
        })*
    };
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    scalars_as_text!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Nothing)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Nothing)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| pairs.next_entry().transpose()).collect::<Result<_, _>>().map(Value::Map)
    }
}
