//! How much of a model this computer has room for.

use std::sync::LazyLock;

use sysinfo::{MemoryRefreshKind, System};

use super::catalogue::Entry;

const MOST_SLOTS: u64 = 4;
/// Calls side by side each take longer, and a large model on few cores is close to its time limit as it is.
const CORES_A_SLOT: u64 = 4;
/// They share each reading of the weights, and so write about 40% more in the same time, even on 2 cores.
const SLOTS_FOR_A_SMALL_MODEL: u64 = 2;
const LEAST_WINDOW_TOKENS: u32 = 4096;

pub static MEMORY_BYTES: LazyLock<u64> = LazyLock::new(|| {
    let Ok(mut system) = System::new() else { return 0 };
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    system.total_memory()
});

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fit {
    pub slots: u32,
    pub window_tokens: u32,
    /// Flash attention saves memory in a long window. A small model has none, and on a processor it writes a quarter
    /// more slowly with it after a page of reading.
    pub plain_attention: bool,
}

impl Fit {
    pub fn here(entry: &Entry) -> Self {
        Self::on(entry, *MEMORY_BYTES, std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64))
    }

    fn on(entry: &Entry, memory_bytes: u64, cores: u64) -> Self {
        let Some(spare) = memory_bytes.checked_sub(entry.memory_bytes()) else {
            let window_tokens = (entry.window_tokens / 2).max(LEAST_WINDOW_TOKENS).min(entry.window_tokens);
            return Self { slots: 1, window_tokens, plain_attention: false };
        };
        // Each further slot holds a whole window, which is allowed half of what the model needs with one.
        let slots = 1 + spare / (entry.memory_bytes() / 2).max(1);
        let useful = match entry {
            Entry { serial: true, .. } => 1,
            Entry { small: true, .. } => (cores / CORES_A_SLOT).max(SLOTS_FOR_A_SMALL_MODEL),
            _ => cores / CORES_A_SLOT,
        };
        Self {
            slots: slots.min(useful).clamp(1, MOST_SLOTS) as u32,
            window_tokens: entry.window_tokens,
            plain_attention: entry.small,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::local::catalogue::Catalogue;

    #[test]
    fn slots_follow_memory_and_cores_and_a_tight_fit_halves_the_window() {
        let catalogue = Catalogue::load(None).unwrap();
        for (model, gigabytes, cores, slots, window_tokens) in [
            ("gemma4-26b", 16, 16, 1, 16_384),
            ("gemma4-26b", 32, 16, 1, 32_768),
            ("gemma4-26b", 64, 16, 3, 32_768),
            ("gemma4-26b", 256, 64, 4, 32_768),
            ("gemma4-26b", 256, 2, 1, 32_768),
            ("qwen3.5-9b", 256, 64, 1, 32_768),
            ("smollm2-1.7b", 8, 2, 2, 8192),
            ("smollm2-1.7b", 6, 2, 1, 8192),
        ] {
            let fit = Fit::on(catalogue.get(model).unwrap(), gigabytes * 1_000_000_000, cores);
            assert_eq!(
                (fit.slots, fit.window_tokens),
                (slots, window_tokens),
                "{model}, {gigabytes} GB, {cores} cores"
            );
        }
    }
}
