//! The one door to every model: finds it by name and passes the call on.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, PoisonError, RwLock};

use bureau_calls::{Failure, ModelProfile, Reply, Request};
use bureau_words::say;

use crate::keys::SecretString;
use crate::local::Local;
use crate::remote::{KeyPlaces, Remote, Servers};
use crate::{Computer, FoundServer, InstallError, InstallProgress, LOCAL, LocalModel, ModelSettings, OfferedModel};
use crate::{OnText, Providers, Server, Setup, Spawner, tiers};

pub struct Models {
    local: Local,
    servers: Servers,
    choice: RwLock<Arc<Choice>>,
}

#[derive(Clone, Default)]
struct Choice {
    settings: ModelSettings,
    reads_environment: bool,
    remotes: Vec<Arc<Remote>>,
    /// Takes every call, whatever the settings say.
    only: Option<Arc<Remote>>,
}

impl Choice {
    fn remote(&self, model: &str) -> Option<&Arc<Remote>> {
        self.only.as_ref().or_else(|| self.remotes.iter().find(|remote| remote.name() == model))
    }
}

/// A server that a command in another process has named, for its own goals only.
#[derive(Clone)]
pub struct GuestModel(Arc<Remote>);

impl GuestModel {
    pub fn profile(&self) -> ModelProfile {
        self.0.profile()
    }

    pub async fn call(&self, request: &Request) -> Result<Reply, Failure> {
        self.0.call(request, None).await
    }

    pub async fn can_be_reached(&self) -> bool {
        self.0.can_be_reached().await
    }
}

impl Models {
    /// Opens no keyring or connection: each waits until a call needs it.
    pub fn new(spawner: Arc<dyn Spawner>, settings: ModelSettings) -> Arc<Self> {
        Self::with_setup(spawner, settings, Setup::from_environment())
    }

    pub fn with_setup(spawner: Arc<dyn Spawner>, settings: ModelSettings, setup: Setup) -> Arc<Self> {
        let models =
            Self { servers: Servers::new(&setup), local: Local::new(spawner, setup), choice: RwLock::default() };
        models.configure(settings);
        Arc::new(models)
    }

    /// Applies to the calls that start from now on. Keys are read afresh; what a server has refused is remembered.
    pub fn configure(&self, settings: ModelSettings) {
        self.change(|choice| choice.settings = settings);
    }

    /// For the command: a provider's usual environment variable comes before the keyring.
    pub fn read_keys_from_environment(&self) {
        self.change(|choice| choice.reads_environment = true);
    }

    /// Sends every call to this server, whichever model the employee names.
    pub fn use_only(&self, server: Server) {
        self.change(|choice| choice.only = Some(self.servers.remote(server, KeyPlaces::CommandLine)));
    }

    /// Its key is looked for among the `variables` of that process, never in those of this one.
    pub fn guest(&self, server: Server, variables: &HashMap<String, String>) -> GuestModel {
        GuestModel(self.servers.remote(server, KeyPlaces::CommandOf(variables)))
    }

    /// The models that can be called now, the default first.
    pub fn profiles(&self) -> Vec<ModelProfile> {
        let Choice { settings, remotes, only, .. } = &*self.choice();
        if let Some(only) = only {
            return tiers::assign(&ModelSettings::default(), &[only.profile()]);
        }
        let local = self.local.profile(settings.local.as_deref());
        let mut profiles: Vec<_> = local.into_iter().chain(remotes.iter().map(|remote| remote.profile())).collect();
        profiles.sort_by_key(|profile| Some(&profile.name) != settings.default.as_ref());
        tiers::assign(settings, &profiles)
    }

    /// Dropping the future cancels the call. The time limit, and how many run at once, are the caller's to apply.
    pub async fn call(&self, model: &str, request: &Request) -> Result<Reply, Failure> {
        self.pass_on(model, request, None).await
    }

    /// As `call`, while `on_text` is given each new piece of readable text. The reply alone says what was answered.
    pub async fn call_streaming(&self, model: &str, request: &Request, on_text: OnText<'_>) -> Result<Reply, Failure> {
        self.pass_on(model, request, Some(on_text)).await
    }

    /// Whether another call is worth trying after [`Failure::Unreachable`]. It makes none.
    pub async fn can_reach(&self, model: &str) -> bool {
        let choice = self.choice();
        match choice.remote(model) {
            Some(remote) => remote.can_be_reached().await,
            None => false,
        }
    }

    async fn pass_on(&self, model: &str, request: &Request, on_text: Option<OnText<'_>>) -> Result<Reply, Failure> {
        let choice = self.choice();
        match choice.remote(model) {
            Some(remote) => remote.call(request, on_text).await,
            None if model == LOCAL => self.local.call(choice.settings.local.as_deref(), request, on_text).await,
            None => Err(Failure::Unavailable(say!(
                "No model is named \"{model}\": add it under Models.",
                "没有名为“{model}”的模型：请在“模型”里添加。"
            ))),
        }
    }

    pub fn providers(&self) -> &Providers {
        self.servers.providers()
    }

    /// Says which of the user's own lists cannot be read.
    pub fn warning(&self) -> Option<String> {
        self.providers().warning.clone().or_else(|| self.local.warning())
    }

    /// Tries a key, or with none the saved one, and lists the models that it opens. Saves nothing.
    pub async fn test_server(&self, base_url: &str, key: Option<SecretString>) -> Result<Vec<OfferedModel>, String> {
        self.servers.test(base_url, key).await
    }

    /// Asks at the usual addresses on this computer.
    pub async fn find_servers(&self) -> Vec<FoundServer> {
        self.servers.find().await
    }

    /// Checks a server that the boss is saving, and finds out which of its hosts are Ollama.
    pub async fn examine(&self, server: Server) -> Result<Server, String> {
        self.servers.examine(server).await
    }

    /// The local models to offer, the best first.
    pub fn local_models(&self) -> Vec<LocalModel> {
        self.local.list(self.choice().settings.local.as_deref())
    }

    /// One local model by its id, whether or not it is offered.
    pub fn local_model(&self, id: &str) -> Option<LocalModel> {
        self.local.describe(id, self.choice().settings.local.as_deref())
    }

    pub fn computer(&self) -> Computer {
        self.local.computer()
    }

    /// Lists a GGUF file or a folder of safetensors among the local models, and gives the id to `install` it by.
    pub fn add_own_model(&self, path: &Path) -> Result<String, String> {
        self.local.add_own(path)
    }

    /// Downloads a local model and makes it ready. Dropping the future pauses; calling again carries on.
    pub async fn install(
        &self,
        id: &str,
        on_progress: impl Fn(InstallProgress) + Send + Sync,
    ) -> Result<(), InstallError> {
        self.local.install(id, &on_progress).await
    }

    /// Frees the disk of a local model, or of as much as has been downloaded.
    pub async fn remove(&self, id: &str) -> Result<(), InstallError> {
        self.local.remove(id).await
    }

    /// Stops the runtime, if Bureau started it, for good: no later call starts it again.
    pub async fn shut_down(&self) {
        self.local.shut_down().await;
    }

    fn choice(&self) -> Arc<Choice> {
        self.choice.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn change(&self, edit: impl FnOnce(&mut Choice)) {
        let mut current = self.choice.write().unwrap_or_else(PoisonError::into_inner);
        let choice = Arc::make_mut(&mut current);
        edit(choice);
        let places = if choice.reads_environment { KeyPlaces::EnvironmentOrKeyring } else { KeyPlaces::Keyring };
        // A server must never receive the work that was meant for this computer.
        let servers = choice.settings.servers.iter().filter(|server| server.name != LOCAL);
        choice.remotes = servers.map(|server| self.servers.remote(server.clone(), places)).collect();
    }
}
