use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use bureau_agents::Agents;
use bureau_engine::{Engine, Input};
use bureau_models::{Models, Spawner};
use bureau_tools::Toolbox;
use bureau_words::{pick, say};
use tokio::runtime::Handle;
use tokio::sync::oneshot;

use crate::clerk::{Clerk, Note};
use crate::downloads::Downloads;
use crate::feed::Publisher;
use crate::keeping::crashes::CrashMark;
use crate::machine::ThisMachine;
use crate::timekeeper::Timekeeper;
use crate::{Error, Feed, Machine, Reader, Result, agent_calls, model_settings, tool_settings};

pub fn default_data_folder() -> PathBuf {
    std::env::var_os("BUREAU_DATA").map_or_else(|| bureau_models::home().join("data"), PathBuf::from)
}

/// A handle on the running company. It reads as a [`Reader`] too.
#[derive(Clone)]
pub struct Office(pub(crate) Arc<Rooms>);

pub(crate) struct Rooms {
    pub models: Arc<Models>,
    pub toolbox: Arc<Toolbox>,
    agents: Arc<Agents>,
    pub feed: Arc<Publisher>,
    pub downloads: Downloads,
    pub switchboard: crate::Switchboard,
    pub runtime: Handle,
    reader: Reader,
    notes: Sender<Note>,
    clerk: Mutex<Option<JoinHandle<()>>>,
    pub timekeeper: Arc<Timekeeper>,
}

impl Deref for Office {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.0.reader
    }
}

impl Office {
    /// Takes ownership of the data folder. No work goes ahead until it is started or carried on.
    ///
    /// Must be called within a tokio runtime.
    pub fn open(data: &Path, spawner: Arc<dyn Spawner>) -> Result<Self> {
        Self::open_on(Arc::new(ThisMachine), data, spawner)
    }

    pub fn open_on(machine: Arc<dyn Machine>, data: &Path, spawner: Arc<dyn Spawner>) -> Result<Self> {
        let data = std::path::absolute(data)
            .map_err(|error| Error::bad_input(say!("The data folder: {error}.", "数据文件夹：{error}。")))?;
        let store = crate::mending::open_store(&data)?;
        let models = Models::new(spawner, model_settings::stored(&store)?);
        let tools = tool_settings::stored(&store)?;
        let (outfit, toolbox) = (tool_settings::outfit(&tools), Toolbox::new(tools));
        let agents = Arc::new(Agents::new());
        let (notes, inbox) = channel();
        let (feed, runtime) = (Arc::<Publisher>::default(), Handle::current());
        let reader = Reader::open(&data)?.with_models(models.clone()).on(machine.clone());
        let timekeeper = Arc::<Timekeeper>::default();
        let mut clerk = Clerk {
            engine: Engine::new(store.books(&machine.clock())?),
            riders: Vec::new(),
            last_goal: store.last_goal()?,
            store,
            models: models.clone(),
            toolbox: toolbox.clone(),
            agents: agents.clone(),
            permits: Default::default(),
            streams: false,
            feed: feed.clone(),
            crash_mark: CrashMark::open(&data, feed.clone()),
            gathering: Default::default(),
            sleep_watch: Default::default(),
            lookouts: Default::default(),
            data,
            machine,
            timekeeper: timekeeper.clone(),
            night_has_work: false,
            awake: None,
            guest_models: Default::default(),
            attends_to_all: false,
            running: Default::default(),
            runtime: runtime.clone(),
            notes: notes.clone(),
        };
        clerk.apply(Input::Models(models.profiles()))?;
        clerk.apply(Input::Agents(agent_calls::profiles(&agent_calls::stored(&clerk.store)?)))?;
        clerk.apply(Input::Outfit(outfit))?;
        clerk.load_live_goals()?;
        clerk.charge_lost_calls()?;
        crate::attachments::remove_those_of_no_goal(&clerk.store, &clerk.data)?;
        if let Err(error) = clerk.finish_deleting() {
            tracing::warn!(%error, "a deletion could not be finished");
        }
        let thread = std::thread::Builder::new().name("clerk".into()).spawn(move || clerk.work(&inbox));
        let clerk = Mutex::new(Some(thread.map_err(Error::storage)?));
        Ok(Self(Arc::new(Rooms {
            timekeeper,
            models,
            toolbox,
            agents,
            feed,
            downloads: Downloads::default(),
            switchboard: Default::default(),
            runtime,
            reader,
            notes,
            clerk,
        })))
    }

    pub fn subscribe(&self) -> Feed {
        self.0.feed.subscribe()
    }

    pub fn has_priced_model(&self) -> bool {
        self.0.models.profiles().iter().any(|model| model.price.is_some())
    }

    /// From now on, answers arrive in [`crate::Change::streamed`] as they are written.
    pub async fn stream_answers(&self) -> Result<()> {
        self.with_clerk(|clerk| {
            clerk.streams = true;
            Ok(())
        })
        .await
    }

    /// Lets go of the data folder and stops the local model. Unfinished goals carry on at the next start.
    pub async fn close(&self) {
        self.pause_download();
        self.0.timekeeper.stop();
        let _already_closed = self.0.notes.send(Note::Close);
        let clerk = self.0.clerk.lock().unwrap_or_else(PoisonError::into_inner).take();
        let _ended = self.0.runtime.spawn_blocking(|| clerk.map(JoinHandle::join)).await;
        tokio::join!(self.0.models.shut_down(), self.0.toolbox.shut_down(), self.0.agents.shut_down());
    }

    /// Runs a command on the clerk's thread, and answers once what it changed has been saved.
    pub(crate) async fn with_clerk<T: Send + 'static>(
        &self,
        command: impl FnOnce(&mut Clerk) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        let note = Note::Command(Box::new(|clerk| {
            let outcome = clerk.and_then(command);
            Box::new(|saved| drop(answer.send(saved.and(outcome))))
        }));
        let _closed = self.0.notes.send(note);
        answered.await.unwrap_or_else(|_| {
            Err(Error::storage(pick(
                "Bureau has stopped. Start it again to carry on.",
                "Bureau 已停止。重新启动即可继续。",
            )))
        })
    }
}

impl Drop for Rooms {
    fn drop(&mut self) {
        let _already_closed = self.notes.send(Note::Close);
    }
}
