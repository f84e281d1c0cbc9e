//! The local models that Bureau knows, read from `catalogue.json`. The best comes first.

use std::path::{Path, PathBuf};

use bureau_words::{pick, say};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const BUILT_IN: &str = include_str!("../../catalogue.json");

#[derive(Clone)]
pub struct Catalogue(Vec<Entry>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub name_zh: Option<String>,
    #[serde(default)]
    pub description: String,
    #[serde(default)]
    pub description_zh: Option<String>,
    pub offer: Offer,
    /// The least memory that a computer must report. One sold with 16 GB reports a little less.
    pub memory_gb: u32,
    pub small: bool,
    /// Ollama takes its calls one at a time, so a second would only spend its time limit waiting.
    #[serde(default)]
    pub serial: bool,
    /// It can be shown pictures.
    #[serde(default)]
    pub sees: bool,
    pub window_tokens: u32,
    pub max_output_tokens: u32,
    /// Ollama's options for every call.
    #[serde(default)]
    pub sampling: Map<String, Value>,
    pub source: Source,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Regular,
    Starter,
    /// Used only when asked for by id.
    Unlisted,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "from", rename_all = "snake_case")]
pub enum Source {
    /// Ollama pulls it, ready to run.
    Ollama { tag: String, bytes: u64 },
    /// Bureau downloads the publisher's files, and Ollama converts them.
    HuggingFace(Weights),
    /// A GGUF file or a folder of safetensors that the user has. Ollama makes its own copy.
    Own { path: PathBuf, bytes: u64 },
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Weights {
    pub repository: String,
    pub revision: String,
    pub files: Vec<WeightsFile>,
    pub quantize: Option<String>,
    pub template: Option<String>,
    #[serde(default)]
    pub stop: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WeightsFile {
    pub name: String,
    pub bytes: u64,
    pub sha256: String,
}

impl Catalogue {
    pub fn load(file: Option<&Path>) -> Result<Self, String> {
        let Some(file) = file else { return Self::parse(BUILT_IN) };
        std::fs::read_to_string(file).map_err(|error| error.to_string()).and_then(|text| Self::parse(&text)).map_err(
            |why| {
                say!(
                    "The list of models in {} cannot be read: {why}.",
                    "无法读取 {} 中的模型列表：{why}。",
                    file.display()
                )
            },
        )
    }

    fn parse(text: &str) -> Result<Self, String> {
        let entries: Vec<Entry> = serde_json::from_str(text).map_err(|error| error.to_string())?;
        // These become the names of files.
        for entry in &entries {
            let files = entry.files().iter().flat_map(|file| [&file.name, &file.sha256]);
            if let Some(name) = files.chain([&entry.id]).find(|name| !is_plain(name)) {
                return Err(say!(
                    "\"{name}\" may hold only letters, digits, dots, dashes and underscores",
                    "“{name}”只能包含字母、数字、点、连字符和下划线"
                ));
            }
        }
        Ok(Self(entries))
    }

    /// The user chose these, so they come first.
    pub fn after(self, mut own: Vec<Entry>) -> Self {
        own.retain(|entry| is_plain(&entry.id));
        Self(own.into_iter().chain(self.0).collect())
    }

    pub fn all(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter()
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.id == id)
    }

    pub fn listed(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|entry| entry.offer != Offer::Unlisted)
    }

    /// The best that fits, or the lightest when none does.
    pub fn recommended(&self, memory_bytes: u64) -> Option<&Entry> {
        let offered = || self.listed().filter(|entry| !entry.is_own());
        offered().find(|entry| entry.memory_bytes() <= memory_bytes).or_else(|| offered().min_by_key(|it| it.memory_gb))
    }
}

impl Entry {
    pub fn title(&self) -> &str {
        pick(&self.name, self.name_zh.as_ref().unwrap_or(&self.name))
    }

    /// What the boss is told of it.
    pub fn describe(&self) -> String {
        match (&self.source, &self.description_zh) {
            (Source::Own { path, .. }, _) => {
                say!("Your own model, from {}.", "你自己的模型，来自 {}。", path.display())
            }
            (_, Some(chinese)) => pick(&self.description, chinese).clone(),
            (_, None) => self.description.clone(),
        }
    }

    /// Its name in Ollama.
    pub fn tag(&self) -> String {
        match &self.source {
            Source::Ollama { tag, .. } => tag.trim_start_matches("http://").into(),
            Source::HuggingFace(_) | Source::Own { .. } => format!("bureau/{}:latest", self.id),
        }
    }

    pub fn is_own(&self) -> bool {
        matches!(self.source, Source::Own { .. })
    }

    pub fn memory_bytes(&self) -> u64 {
        u64::from(self.memory_gb) * 1_000_000_000
    }

    pub fn download_bytes(&self) -> u64 {
        match &self.source {
            Source::Ollama { bytes, .. } | Source::Own { bytes, .. } => *bytes,
            Source::HuggingFace(weights) => weights.files.iter().map(|file| file.bytes).sum(),
        }
    }

    fn files(&self) -> &[WeightsFile] {
        match &self.source {
            Source::Ollama { .. } | Source::Own { .. } => &[],
            Source::HuggingFace(weights) => &weights.files,
        }
    }
}

fn is_plain(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "._-".contains(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_recommendation_follows_the_computers_memory() {
        let catalogue = Catalogue::load(None).unwrap();
        for (gibibytes, id) in
            [(2, "smollm2-1.7b"), (6, "smollm2-1.7b"), (8, "qwen3.5-4b"), (16, "qwen3.5-9b"), (32, "gemma4-26b")]
        {
            let reported = (gibibytes << 30) / 100 * 94;
            assert_eq!(catalogue.recommended(reported).unwrap().id, id, "{gibibytes} GiB");
        }
    }
}
