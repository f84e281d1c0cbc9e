//! Makes model calls: to a cloud, to a server of the user's own, or to a local model that it downloads and runs itself.

mod answer;
mod http;
pub mod keys;
mod local;
mod models;
pub mod moves;
mod providers;
mod remote;
mod schemas;
mod settings;
mod setup;
mod tiers;
mod wire;

pub use answer::OnText;
pub use local::{ChildSpawner, Computer, InstallError, InstallProgress, InstallStage, LocalModel, Spawner};
pub use models::{GuestModel, Models};
pub use providers::{Provider, Providers};
pub use remote::{FoundServer, OfferedModel};
pub use settings::{Host, LOCAL, ModelSettings, Server};
pub use setup::{Setup, home};
pub use tiers::{Tier, Tiers};
