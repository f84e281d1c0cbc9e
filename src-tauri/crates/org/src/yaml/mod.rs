//! A YAML file as a tree in which every value knows its place, read as leniently as people type it.

mod parse;

use std::cell::RefCell;
use std::ops::Range;

use bureau_words::{pick, say};
pub use parse::parse;

/// Room for a reviewer of everyone.
const MOST_IN_A_LIST: usize = crate::validate::MOST_EMPLOYEES;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

#[derive(Debug)]
pub struct Fault {
    pub position: Option<Position>,
    pub cause: String,
}

pub type Read<T> = Result<T, Fault>;

pub struct Node {
    pub position: Position,
    pub value: Value,
    bytes: Option<Range<usize>>,
}

pub enum Value {
    Nothing,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

pub fn write(value: &serde_json::Value) -> String {
    serde_saphyr::to_string(value).expect("any JSON value is YAML too")
}

impl Node {
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { position: Some(self.position), cause: cause.into() }
    }

    pub fn text(&self) -> Read<String> {
        match &self.value {
            Value::Nothing => Ok(String::new()),
            Value::Text(text) => Ok(text.trim().to_owned()),
            Value::List(_) => Ok(self.texts()?.join("\n")),
            // An unquoted sentence with a colon in it, such as `Tone: formal`.
            Value::Map(pairs) => {
                let lines = pairs.iter().map(|(key, value)| Ok(format!("{key}: {}", value.text()?)));
                Ok(lines.collect::<Read<Vec<_>>>()?.join("\n"))
            }
        }
    }

    /// A list of sentences; a block of text gives one for each line.
    pub fn texts(&self) -> Read<Vec<String>> {
        match &self.value {
            Value::List(items) => self.list(items.iter().map(Node::text).collect::<Read<Vec<_>>>()?.iter()),
            _ => self.list(self.text()?.lines().map(|line| line.trim().trim_start_matches("- "))),
        }
    }

    /// A list of short names, which people also write on one line with commas.
    pub fn names(&self) -> Read<Vec<String>> {
        if matches!(self.value, Value::List(_)) {
            return self.texts();
        }
        self.list(self.text()?.split([',', ';', '，', '、', '\n']).map(str::trim))
    }

    fn list(&self, texts: impl Iterator<Item = impl AsRef<str>>) -> Read<Vec<String>> {
        let filled = texts.filter(|text| !text.as_ref().is_empty()).map(|text| text.as_ref().to_owned());
        let list: Vec<String> = filled.take(MOST_IN_A_LIST + 1).collect();
        if list.len() > MOST_IN_A_LIST {
            return Err(self.fault(pick("A list can have 10,000 entries at most.", "一个列表最多只能有 10,000 项。")));
        }
        Ok(list)
    }

    pub fn flag(&self) -> Read<bool> {
        match self.text()?.to_lowercase().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            other => Err(self.fault(say!(
                "Expected true or false, but found \"{other}\".",
                "这里应填 true 或 false，而不是“{other}”。"
            ))),
        }
    }

    pub fn count(&self) -> Read<u32> {
        let text = self.text()?;
        text.parse().map_err(|_| {
            self.fault(say!(
                "Expected a whole number such as 1200, but found \"{text}\".",
                "这里应填整数（如 1200），而不是“{text}”。"
            ))
        })
    }

    pub fn number(&self) -> Read<f64> {
        let text = self.text()?;
        let number = text.trim_start_matches('$').parse();
        number.map_err(|_| {
            self.fault(say!(
                "Expected a number with a point, such as 0.5, but found \"{text}\".",
                "这里应填用小数点的数字（如 0.5），而不是“{text}”。"
            ))
        })
    }

    pub fn items(&self, what: &str) -> Read<impl Iterator<Item = &Node> + use<'_>> {
        match &self.value {
            Value::List(items) => Ok(items.iter().filter(|item| !matches!(item.value, Value::Nothing))),
            _ => Err(self.fault(say!(
                "Expected a list of {what}, each starting with \"- \".",
                "这里应是{what}列表，每项以 “- ” 开头。"
            ))),
        }
    }

    pub fn fields(&self, what: &str) -> Read<Fields<'_>> {
        let Value::Map(pairs) = &self.value else {
            return Err(self.fault(say!(
                "Expected {what}, as lines of the form \"name: value\".",
                "这里应是{what}，每行写成 “名称: 值” 的形式。"
            )));
        };
        for (index, (key, value)) in pairs.iter().enumerate().take(MOST_FIELDS) {
            if pairs[..index].iter().any(|(earlier, _)| same_name(earlier, key)) {
                return Err(value.fault(say!("\"{key}\" is given twice.", "“{key}”出现了两次。")));
            }
        }
        Ok(Fields { pairs, asked_for: RefCell::default() })
    }

    pub fn get(&self, name: &str) -> Option<&Node> {
        let Value::Map(pairs) = &self.value else { return None };
        field(pairs, name)
    }
}

/// Far more than any section has; keeps the search for repeated names quick.
const MOST_FIELDS: usize = 100;

/// Names match whatever their letter case and word separators: `reports_to`, `Reports To`, `reportsTo`.
pub fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

fn field<'a>(pairs: &'a [(String, Node)], name: &str) -> Option<&'a Node> {
    let mut nodes = pairs.iter().filter(|(key, _)| same_name(key, name)).map(|(_, node)| node);
    nodes.find(|node| !matches!(node.value, Value::Nothing))
}

/// A section of the file. It remembers which names were asked for, so that the rest can be reported.
pub struct Fields<'a> {
    pairs: &'a [(String, Node)],
    asked_for: RefCell<Vec<&'static str>>,
}

impl<'a> Fields<'a> {
    pub fn get(&self, name: &'static str) -> Option<&'a Node> {
        self.asked_for.borrow_mut().push(name);
        field(self.pairs, name)
    }

    pub fn optional<T>(&self, name: &'static str, read: impl FnOnce(&'a Node) -> Read<T>) -> Read<Option<T>> {
        self.get(name).map(read).transpose()
    }

    pub fn read<T: Default>(&self, name: &'static str, read: impl FnOnce(&'a Node) -> Read<T>) -> Read<T> {
        Ok(self.optional(name, read)?.unwrap_or_default())
    }

    pub fn unread(&self) -> Vec<&'a (String, Node)> {
        let asked_for = self.asked_for.borrow();
        self.pairs.iter().filter(|(key, _)| !asked_for.iter().any(|name| same_name(key, name))).collect()
    }
}
