//! Performing what the engine has asked for, once it is saved. Each outcome goes back to the clerk as an input.

use std::sync::{Arc, LazyLock};

use bureau_calls::Failure;
use bureau_engine::{Action, ActionState, CallStart, Effect, Files, Goal, GoalId, Input, TaskId, ToolUse};
use bureau_models::GuestModel;
use bureau_system::suspension::within;
use bureau_words::say;
use tokio::sync::Semaphore;
use tokio::task::AbortHandle;

use crate::clerk::{Clerk, Note, Running};
use crate::feed::Publisher;
use crate::filing::Filing;
use crate::keeping::crashes::contained;
use crate::tool_use::{Workplace, owner};
use crate::{Change, Streamed};

/// Setting a document keeps a core busy, and one is left for the window.
static FILING_TURNS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1))));

impl Clerk {
    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Call(start) => self.call(start),
            Effect::Cancel { goal, call } => {
                self.cancel(Running::Call(goal, call));
                self.permits.remove(&(goal, call));
            }
            Effect::Permit { goal, call, allowed } => self.permit(goal, call, allowed),
            Effect::UseTool(tool_use) => self.use_tool(tool_use),
            Effect::CancelTool { goal, action } => self.cancel(Running::Tool(goal, action)),
            Effect::ReleaseTools { goal, task } => self.release_tools(goal, task),
            Effect::File { goal, files } => self.file(*goal, files),
        }
    }

    /// `failed` gives the outcome if the work panics.
    fn spawn(
        &self,
        work: impl Future<Output = Input> + Send + 'static,
        failed: impl FnOnce(String) -> Input + Send + 'static,
    ) -> AbortHandle {
        let (notes, awaited) = (self.notes.clone(), self.gathering.expect_one());
        let task = self.runtime.spawn(async move {
            let _closed = notes.send(Note::Outcome(contained(work, failed).await));
            drop(awaited);
        });
        task.abort_handle()
    }

    pub fn guest_model(&self, goal: GoalId, name: &str) -> Option<GuestModel> {
        self.guest_models.get(&goal).filter(|guest| guest.profile().name == name).cloned()
    }

    fn cancel(&mut self, running: Running) {
        self.running.remove(&running).iter().for_each(AbortHandle::abort);
    }

    fn call(&mut self, start: Arc<CallStart>) {
        let CallStart { goal, task, call, .. } = *start;
        let ended = move |outcome| Input::CallEnded { goal, task, call, outcome };
        let broke = move |cause| ended(Err(Failure::Broken(cause)));
        let handle = if start.agent {
            let work = self.agent_call(start);
            self.spawn(async move { ended(work.await) }, broke)
        } else {
            let (models, on_text) = (self.models.clone(), self.streams.then(|| stream_to(self.feed.clone(), &start)));
            let guest = self.guest_model(goal, &start.model);
            let work = async move {
                let answer = async {
                    match (&guest, &on_text) {
                        (Some(guest), _) => guest.call(&start.request).await,
                        (None, Some(on_text)) => models.call_streaming(&start.model, &start.request, on_text).await,
                        (None, None) => models.call(&start.model, &start.request).await,
                    }
                };
                ended(within(start.seconds_allowed, answer).await.unwrap_or_else(|| Err(too_slow(&start))))
            };
            self.spawn(work, broke)
        };
        self.running.insert(Running::Call(goal, call), handle);
    }

    fn use_tool(&mut self, tool_use: Arc<ToolUse>) {
        let Action { goal, id: action, state, .. } = tool_use.action;
        let failed = move |cause| match state {
            ActionState::Started => Input::Performed { goal, action, outcome: Err(cause) },
            _ => Input::Assessed { goal, action, outcome: Err(cause) },
        };
        let handle = self.spawn(Workplace::take_next_step(self.workplace(&tool_use), tool_use), failed);
        self.running.insert(Running::Tool(goal, action), handle);
    }

    fn release_tools(&self, goal: GoalId, task: TaskId) {
        let toolbox = self.toolbox.clone();
        self.runtime.spawn(async move { toolbox.release(&owner(goal, task)).await });
    }

    fn file(&self, goal: Goal, files: Files) {
        let (id, filing) = (goal.id, Filing::prepare(&self.store, &self.data, goal, files));
        let work = async move {
            let turn = FILING_TURNS.acquire().await;
            let written = tokio::task::spawn_blocking(|| filing.map_err(|error| error.message)?.write(turn)).await;
            let outcome = written.unwrap_or_else(|_| Err(say!("The files could not be written.", "文件没能写入。")));
            Input::Filed { goal: id, outcome }
        };
        self.spawn(work, move |cause| Input::Filed { goal: id, outcome: Err(cause) });
    }
}

pub(crate) fn too_slow(start: &CallStart) -> Failure {
    Failure::Broken(say!(
        "The model gave no answer within the time limit of {} seconds.",
        "模型在 {} 秒的时限内没有回答。",
        start.seconds_allowed
    ))
}

/// Streamed text goes straight to the screens, and is not stored.
pub(crate) fn stream_to(feed: Arc<Publisher>, start: &CallStart) -> impl Fn(&str) + Send + Sync + use<> {
    let CallStart { goal, task, call, .. } = *start;
    move |text| {
        feed.publish(Change {
            streamed: vec![Streamed { goal, task, call, text: text.to_owned() }],
            ..Change::default()
        })
    }
}
