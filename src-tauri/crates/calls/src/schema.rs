use std::ops::Deref;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

/// A JSON Schema. Most calls only count it, store it and send it, so it is kept as text and read only when asked.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Schema {
    text: Box<RawValue>,
    #[serde(skip)]
    read: OnceLock<Value>,
}

impl Schema {
    pub fn of(schema: &impl Serialize) -> Self {
        Self { text: serde_json::value::to_raw_value(schema).unwrap_or_default(), read: OnceLock::new() }
    }

    pub fn text(&self) -> &str {
        self.text.get()
    }
}

impl Deref for Schema {
    type Target = Value;

    fn deref(&self) -> &Value {
        self.read.get_or_init(|| serde_json::from_str(self.text()).unwrap_or_default())
    }
}

impl From<Value> for Schema {
    fn from(schema: Value) -> Self {
        Self::of(&schema)
    }
}

impl PartialEq for Schema {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}
