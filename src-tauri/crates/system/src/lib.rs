//! What Bureau needs of the computer: HTTP clients, the keyring, time limits, and children that die with it.

mod environment;
#[cfg(unix)]
mod epilogue;
pub mod http;
pub mod secrets;
pub mod suspension;
mod tether;

pub use environment::inherit;
#[cfg(unix)]
pub use epilogue::Epilogue;
pub use tether::Tethered;
