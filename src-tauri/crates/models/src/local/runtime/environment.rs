//! The runtime's environment. It inherits only what is listed here, so that no key reaches it.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::Path;

use crate::local::fit::Fit;

const INHERITED: &[&str] = &[
    // The system.
    "PATH",
    "LD_LIBRARY_PATH",
    "TMPDIR",
    "TEMP",
    "TMP",
    "SYSTEMROOT",
    "LOCALAPPDATA",
    // Downloads from behind a company's proxy.
    "HTTPS_PROXY",
    "NO_PROXY",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    // The choice of graphics card.
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "ROCR_VISIBLE_DEVICES",
    "HSA_OVERRIDE_GFX_VERSION",
];

pub fn for_ollama(address: SocketAddr, store: &Path, fit: Fit) -> impl Iterator<Item = (OsString, OsString)> {
    let set: [(&str, OsString); 7] = [
        ("OLLAMA_HOST", address.to_string().into()),
        ("OLLAMA_MODELS", store.into()),
        ("OLLAMA_NO_CLOUD", "1".into()),
        ("OLLAMA_NUM_PARALLEL", fit.slots.to_string().into()),
        // Pruning at start would remove a paused download, or one that another Bureau is busy with.
        ("OLLAMA_NOPRUNE", "1".into()),
        // Ollama keeps an identity in the home folder; the user's own is left alone.
        ("HOME", store.into()),
        ("USERPROFILE", store.into()),
    ];
    let attention = fit.plain_attention.then(|| ("OLLAMA_FLASH_ATTENTION", "0".into()));
    bureau_system::inherit(INHERITED).chain(set.into_iter().chain(attention).map(|(name, value)| (name.into(), value)))
}
