//! The tools of a running Bureau, and the bounds on every call: its time, and the life of its task.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use bureau_calls::{Assessment, ToolCall, ToolOutput};
use bureau_system::suspension;
use bureau_words::{pick, say};
use tokio_util::sync::CancellationToken;

use crate::blocking::blocking;
use crate::files::History;
use crate::job::{Job, LastFetched};
use crate::permit::Permit;
use crate::{Desk, McpDraft, McpServer, ToolSettings, Version, command, locked, mcp};

/// A server that is started for the first time may have to download itself.
const SECONDS_TO_SET_UP: u32 = 180;

pub struct Toolbox {
    settings: Mutex<Arc<ToolSettings>>,
    servers: Arc<mcp::Servers>,
    tasks: Mutex<HashMap<String, Arc<Task>>>,
    closing: CancellationToken,
}

struct Task {
    released: CancellationToken,
    /// Each running call holds a share, so that holding it whole means that they have all ended.
    calls: tokio::sync::RwLock<()>,
    last_fetched: LastFetched,
}

impl Toolbox {
    /// Nothing is opened or started until it is needed.
    pub fn new(settings: ToolSettings) -> Arc<Self> {
        let settings = Mutex::new(Arc::new(settings));
        Arc::new(Self { settings, servers: Arc::default(), tasks: Mutex::default(), closing: CancellationToken::new() })
    }

    pub fn configure(&self, settings: ToolSettings) {
        self.servers.keep_only(&settings.mcp_servers);
        *locked(&self.settings) = Arc::new(settings);
    }

    /// The first call tries the sandbox out, which takes some milliseconds.
    pub fn has_sandbox(&self) -> bool {
        command::sandbox::works()
    }

    /// What the call would do, or why it can never be done. Changes nothing, and sends nothing.
    pub async fn assess(&self, desk: &Desk, call: &ToolCall) -> Result<Assessment, String> {
        within(self.settings().seconds, &self.closing, self.job(desk, call).assess()).await
    }

    /// Refuses if the assessment no longer holds, or if the boss had to be asked and has not approved.
    pub async fn perform(
        &self,
        desk: &Desk,
        call: &ToolCall,
        assessment: &Assessment,
        approved_by_boss: bool,
    ) -> Result<ToolOutput, String> {
        let task = self.task(&desk.owner);
        let _running = task.calls.read().await;
        let permit = Permit { agreed: assessment.clone(), approved_by_boss };
        let work = Box::pin(self.job(desk, call).perform(permit, &task.last_fetched));
        within(self.settings().seconds, &task.released, work).await
    }

    /// Ends whatever a task still has running: its calls, and the servers started for it.
    pub async fn release(&self, owner: &str) {
        let task = locked(&self.tasks).remove(owner);
        if let Some(task) = task {
            task.released.cancel();
            drop(task.calls.write().await);
        }
        self.servers.end_those_of(owner);
    }

    pub async fn shut_down(&self) {
        self.closing.cancel();
        let owners: Vec<String> = locked(&self.tasks).keys().cloned().collect();
        for owner in owners {
            self.release(&owner).await;
        }
    }

    /// Newest first.
    pub async fn versions(&self, desk: &Desk) -> Result<Vec<Version>, String> {
        let desk = desk.clone();
        blocking(move |_| Ok(History::of(&desk)?.versions())).await
    }

    pub async fn restore(&self, desk: &Desk, id: &str) -> Result<(), String> {
        let (desk, id) = (desk.clone(), id.to_string());
        blocking(move |_| History::of(&desk)?.restore(&id)).await
    }

    /// The caller puts the server in the settings.
    pub async fn add_mcp(&self, draft: McpDraft) -> Result<McpServer, String> {
        within(SECONDS_TO_SET_UP, &self.closing, self.servers.add(draft)).await
    }

    /// The server with its tools listed afresh, for the caller to put in the settings.
    pub async fn refresh_mcp(&self, server: &McpServer) -> Result<McpServer, String> {
        within(SECONDS_TO_SET_UP, &self.closing, self.servers.refresh(server)).await
    }

    /// Removes its keys. The caller takes the server out of the settings.
    pub async fn forget_mcp(&self, server: &McpServer) -> Result<(), String> {
        self.servers.end_those_to(server);
        mcp::forget(server).await
    }

    fn settings(&self) -> Arc<ToolSettings> {
        locked(&self.settings).clone()
    }

    fn job(&self, desk: &Desk, call: &ToolCall) -> Job {
        Job { desk: desk.clone(), call: call.clone(), settings: self.settings(), servers: self.servers.clone() }
    }

    fn task(&self, owner: &str) -> Arc<Task> {
        let new =
            || Task { released: self.closing.child_token(), calls: Default::default(), last_fetched: Mutex::default() };
        locked(&self.tasks).entry(owner.into()).or_insert_with(|| Arc::new(new())).clone()
    }
}

async fn within<T>(
    seconds: u32,
    cancelled: &CancellationToken,
    work: impl Future<Output = Result<T, String>>,
) -> Result<T, String> {
    let seconds = seconds.max(1);
    match cancelled.run_until_cancelled(suspension::within(seconds, work)).await {
        Some(Some(done)) => done,
        Some(None) => Err(say!(
            "It was stopped, because it took longer than the {seconds} seconds allowed.",
            "超过了 {seconds} 秒的时限，已被终止。"
        )),
        None => Err(pick("It was stopped before it had finished.", "还没做完就被终止了。").into()),
    }
}
