//! What Bureau needs of the computer: HTTP clients, the keyring, and children that die with it.

mod environment;
#[cfg(unix)]
mod epilogue;
pub mod http;
pub mod secrets;
mod tether;

pub use environment::inherit;
#[cfg(unix)]
pub use epilogue::Epilogue;
pub use tether::Tethered;
