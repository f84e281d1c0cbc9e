//! Which models the company works with.

use bureau_calls::ModelProfile;
use bureau_engine::Input;
use bureau_models::{FoundServer, LOCAL, ModelSettings, OfferedModel, Server, Tier, keys};
use bureau_store::Records;
use bureau_words::{pick, say};

use crate::clerk::Clerk;
use crate::{Error, ModelsView, Office, Provider, ReadyModel, Result, Topic};

const SETTING: &str = "models";

pub(crate) fn stored(records: &Records) -> Result<ModelSettings> {
    Ok(records.setting(SETTING)?.unwrap_or_default())
}

fn no_model(name: &str) -> Error {
    Error::bad_input(say!("No model is named \"{name}\".", "没有名为“{name}”的模型。"))
}

/// An empty field is no key.
fn given(key: Option<String>) -> Option<String> {
    key.filter(|key| !key.trim().is_empty())
}

impl Office {
    /// Contacts no server.
    pub fn models(&self) -> ModelsView {
        let models = &self.0.models;
        let (ModelSettings { servers, tiers, .. }, local) =
            (self.read(stored).unwrap_or_default(), models.local_models());
        let title = |name: &str| match servers.iter().find(|server| server.name == name) {
            Some(server) => models.providers().title(server),
            None => local.iter().find(|model| model.in_use && name == LOCAL).map(|model| model.name.clone()),
        };
        let ready = |ModelProfile { name, price, window_tokens, recipient, tiers, fallback, .. }| {
            let title = title(&name).unwrap_or_else(|| name.clone());
            ReadyModel { name, title, price, window_tokens, recipient, tiers, fallback }
        };
        let providers = models.providers().all.iter().cloned();
        ModelsView {
            usable: self.usable_models(),
            ready: models.profiles().into_iter().map(ready).collect(),
            local,
            servers,
            download: self.download(),
            tiers,
            providers: providers
                .map(|it| Provider { name: it.name, base_url: it.base_url, key_page: it.key_page })
                .collect(),
            computer: models.computer(),
            prices_dated: models.providers().dated.clone(),
            warning: self.models_warning(),
        }
    }

    /// Says which of the user's own lists of models cannot be read.
    pub fn models_warning(&self) -> Option<String> {
        self.0.models.warning()
    }

    /// The names of the models that work now, the default first.
    pub fn usable_models(&self) -> Vec<String> {
        self.0.models.profiles().into_iter().map(|profile| profile.name).collect()
    }

    /// Looks for Ollama, LM Studio and llama-server on this computer. Only for when the boss asks.
    pub async fn find_servers(&self) -> Vec<FoundServer> {
        self.0.models.find_servers().await
    }

    /// Tries a key, or with none the saved one, and lists the models that it opens. Saves nothing.
    pub async fn test_server(&self, base_url: &str, key: Option<String>) -> Result<Vec<OfferedModel>> {
        self.0.models.test_server(base_url, given(key).map(Into::into)).await.map_err(Error::bad_input)
    }

    /// Adds a server, or replaces the one of its name. With no key given, one that is already saved is kept.
    pub async fn save_server(&self, server: Server, key: Option<String>) -> Result<()> {
        let mut server = self.0.models.examine(server).await.map_err(Error::bad_input)?;
        server.has_key = match given(key) {
            Some(key) => keys::save(&server, key).await.map(|()| true).map_err(Error::bad_input)?,
            None => server.has_key && keys::has(&server).await,
        };
        self.edit_servers(|settings| match settings.servers.iter_mut().find(|known| known.name == server.name) {
            Some(known) => *known = server,
            None => settings.servers.push(server),
        })
        .await
    }

    pub async fn remove_server(&self, name: &str) -> Result<()> {
        let name = name.to_owned();
        self.edit_servers(move |settings| settings.remove_server(&name)).await
    }

    /// `name` is a server's, a local model's id, or `local`.
    pub async fn set_default_model(&self, name: &str) -> Result<()> {
        self.edit_settings(self.making_default(name)?).await
    }

    /// Makes a model the default for as long as this process runs.
    pub async fn prefer_model(&self, name: &str) -> Result<()> {
        let mut settings = self.read(stored)?;
        self.making_default(name)?(&mut settings);
        self.0.models.configure(settings);
        self.with_clerk(Clerk::models_changed).await
    }

    fn making_default(&self, name: &str) -> Result<impl FnOnce(&mut ModelSettings) + use<>> {
        let is_server = self.read(stored)?.servers.iter().any(|server| server.name == name);
        let (default, local) = match name {
            LOCAL => (None, None),
            _ if is_server => (Some(name.to_owned()), None),
            _ if self.local_model(name).is_some() => (None, Some(name.to_owned())),
            _ => return Err(no_model(name)),
        };
        Ok(move |settings: &mut ModelSettings| {
            settings.default = default;
            settings.local = local.or(settings.local.take());
        })
    }

    /// Chooses the model that `local` stands for, and leaves the default alone.
    pub async fn use_local_model(&self, id: &str) -> Result<()> {
        let model = self.local_model(id).ok_or_else(|| no_model(id))?;
        if !model.installed {
            return Err(Error::bad_input(say!(
                "{} is not on this computer: download it first.",
                "这台电脑上没有 {}：请先下载。",
                model.name
            )));
        }
        self.edit_settings(|settings| settings.local = Some(model.id)).await
    }

    /// With no name, Bureau chooses.
    pub async fn set_tier(&self, tier: Tier, name: Option<String>) -> Result<()> {
        if let Some(name) = &name
            && !tier.admits(&self.profile(name)?)
        {
            return Err(Error::bad_input(say!(
                "\"{name}\" is not known to stay on this computer, so it cannot be the private model.",
                "“{name}”不能确定是在本机运行，所以不能用作保密的模型。"
            )));
        }
        self.edit_settings(move |settings| *settings.tiers.choice(tier) = name).await
    }

    pub async fn set_fallback(&self, name: &str, fallback: Option<String>) -> Result<()> {
        let model = self.profile(name)?;
        if let Some(fallback) = &fallback
            && !self.profile(fallback)?.may_stand_in_for(&model)
        {
            return Err(Error::bad_input(match fallback == name {
                true => {
                    pick("A model cannot step in for itself. Choose another.", "模型不能做自己的备用模型，请换一个。")
                        .into()
                }
                false => say!(
                    "\"{name}\" stays on this computer, so only another that does can step in for it.",
                    "“{name}”在本机运行，它的备用模型也必须在本机运行。"
                ),
            }));
        }
        self.edit_settings(|settings| match fallback {
            Some(fallback) => drop(settings.fallbacks.insert(model.name, fallback)),
            None => drop(settings.fallbacks.remove(&model.name)),
        })
        .await
    }

    fn profile(&self, name: &str) -> Result<ModelProfile> {
        self.0.models.profiles().into_iter().find(|profile| profile.name == name).ok_or_else(|| no_model(name))
    }

    /// For the command: each provider's usual environment variable comes before the keyring.
    pub fn read_keys_from_environment(&self) {
        self.0.models.read_keys_from_environment();
    }

    /// Sends every call of this process to one server.
    pub async fn use_only(&self, mut server: Server) -> Result<()> {
        self.with_clerk(|clerk| {
            clerk.recall_price(&mut server)?;
            clerk.models.use_only(server);
            clerk.models_changed()
        })
        .await
    }

    /// A key that no server needs any longer leaves the keyring.
    async fn edit_servers(&self, edit: impl FnOnce(&mut ModelSettings) + Send + 'static) -> Result<()> {
        let change = self.edit_settings(|settings| {
            let before = settings.servers.clone();
            edit(settings);
            (before, settings.servers.clone())
        });
        let (before, after) = change.await?;
        keys::forget_unused(&before, &after).await.map_err(Error::bad_input)
    }

    async fn edit_settings<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&mut ModelSettings) -> T + Send + 'static,
    ) -> Result<T> {
        self.with_clerk(|clerk| {
            let mut settings = stored(&clerk.store)?;
            let outcome = edit(&mut settings);
            clerk.store.save_setting(SETTING, &settings)?;
            clerk.models.configure(settings);
            clerk.models_changed().map(|()| outcome)
        })
        .await
    }
}

impl Clerk {
    /// A price on a command line is remembered, so that carrying on without giving it again cannot slip past a budget.
    pub fn recall_price(&self, server: &mut Server) -> Result<()> {
        let setting = format!("price of {} at {}", server.model, server.base_url);
        match server.price {
            Some(price) => self.store.save_setting(&setting, &price)?,
            None => server.price = self.store.setting(&setting)?,
        }
        Ok(())
    }

    /// Goals that were held up by a model try again.
    pub fn models_changed(&mut self) -> Result<()> {
        self.feed.stale(Topic::Models);
        self.apply(Input::Models(self.models.profiles()))
    }
}
