//! A model that the user has: a GGUF file, or a folder of safetensors.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use bureau_words::{plain_cause, say};

use super::catalogue::{Entry, Offer, Source};

const LONGEST_ID: usize = 40;
/// For the system, and one window.
const MEMORY_BESIDE_WEIGHTS_GB: u32 = 3;

/// Its limits are cautious guesses until Ollama has read it.
pub fn entry(path: &Path) -> Result<Entry, String> {
    let path = fs::canonicalize(path).map_err(|error| {
        say!("Bureau cannot open {} ({}).", "Bureau 无法打开 {}（{}）。", path.display(), plain_cause(&error))
    })?;
    let (folder, names) = files(&path)?;
    let bytes: u64 = names.iter().filter_map(|name| fs::metadata(folder.join(name)).ok()).map(|file| file.len()).sum();
    let name = path.file_name().unwrap_or_default().to_string_lossy().trim_end_matches(".gguf").to_owned();
    // Two files may have one name, and a name may have no Latin letter.
    let digest = ring::digest::digest(&ring::digest::SHA256, format!("{}{bytes}", path.display()).as_bytes());
    let letters = name.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_ID).collect::<String>().to_lowercase();
    // Safetensors are kept at half their size.
    let kept_bytes = if path.is_dir() { bytes / 2 } else { bytes };
    Ok(Entry {
        id: format!("own-{letters}{}", hex::encode(&digest.as_ref()[..3])),
        name,
        name_zh: None,
        description: String::new(),
        description_zh: None,
        offer: Offer::Regular,
        memory_gb: (kept_bytes as f64 * 1.2e-9).ceil() as u32 + MEMORY_BESIDE_WEIGHTS_GB,
        small: true,
        serial: false,
        sees: false,
        window_tokens: 4096,
        max_output_tokens: 700,
        sampling: Default::default(),
        source: Source::Own { path, bytes },
    })
}

fn not_a_model() -> String {
    say!(
        "Choose a .gguf file, or a folder that holds config.json and .safetensors files.",
        "请选择一个 .gguf 文件，或一个包含 config.json 和 .safetensors 文件的文件夹。"
    )
}

/// The folder, and the names in it of the files that make the model.
pub fn files(path: &Path) -> Result<(PathBuf, Vec<String>), String> {
    let name_of = |path: &Path| path.file_name()?.to_str().map(String::from);
    if path.is_file() {
        let mut magic = [0; 4];
        let is_gguf = File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && &magic == b"GGUF";
        let (folder, name) = path.parent().zip(name_of(path)).filter(|_| is_gguf).ok_or_else(not_a_model)?;
        return Ok((folder.into(), vec![name]));
    }
    let inside = fs::read_dir(path).map_err(|_| not_a_model())?.flatten().map(|item| item.path());
    let is_needed = |name: &String| [".safetensors", ".json", "tokenizer.model"].iter().any(|end| name.ends_with(end));
    let names: Vec<_> =
        inside.filter(|file| file.is_file()).filter_map(|file| name_of(&file)).filter(is_needed).collect();
    let has = |end: &str| names.iter().any(|name| name.ends_with(end));
    if has(".safetensors") && path.join("config.json").is_file() {
        Ok((path.into(), names))
    } else {
        Err(not_a_model())
    }
}
