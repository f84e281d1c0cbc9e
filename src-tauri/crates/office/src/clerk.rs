//! The one thread that changes anything: input, engine, one transaction, and only then the effects.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use bureau_agents::Agents;
use bureau_calls::Failure;
use bureau_engine::{Changes, Clock, Engine, GoalId, Input, SignOff};
use bureau_models::{GuestModel, Models};
use bureau_store::{LogEntry, Rider, Store};
use bureau_tools::Toolbox;
use bureau_words::say;
use tokio::runtime::Handle;
use tokio::sync::mpsc::UnboundedSender;
use tokio::task::AbortHandle;

use crate::feed::Publisher;
use crate::gathering::Gathering;
use crate::keeping::crashes::CrashMark;
use crate::keeping::outages::Lookout;
use crate::keeping::suspension::SleepWatch;
use crate::timekeeper::Timekeeper;
use crate::{Change, Error, Machine, Result, SignOffRow, Topic};

const BETWEEN_TRIES_TO_SAVE: Duration = Duration::from_secs(2);

/// Gives a command its answer, once it is known whether its changes were saved.
pub(crate) type Answerer = Box<dyn FnOnce(Result<()>)>;

/// The clerk is withheld, and the reason given, while the records cannot be saved.
type Command = Box<dyn FnOnce(Result<&mut Clerk>) -> Answerer + Send>;

pub(crate) enum Note {
    Command(Command),
    /// An effect has ended.
    Outcome(Input),
    Close,
}

/// An effect that can be called off.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Running {
    Call(GoalId, u32),
    Tool(GoalId, u32),
}

pub(crate) struct Clerk {
    pub engine: Engine,
    /// Before the store, so that a crash is marked before another Bureau can take the data folder.
    pub crash_mark: CrashMark,
    pub store: Store,
    pub models: Arc<Models>,
    pub toolbox: Arc<Toolbox>,
    pub agents: Arc<Agents>,
    /// Where to send the gate's answer to each coding agent that is in a call.
    pub permits: HashMap<(GoalId, u32), UnboundedSender<bool>>,
    /// Someone is watching, so answers are streamed.
    pub streams: bool,
    pub feed: Arc<Publisher>,
    pub data: PathBuf,
    pub machine: Arc<dyn Machine>,
    pub timekeeper: Arc<Timekeeper>,
    /// An overnight goal has the turn, or will have it soon.
    pub night_has_work: bool,
    /// Keeps the computer awake until it is aborted.
    pub awake: Option<AbortHandle>,
    pub guest_models: HashMap<GoalId, GuestModel>,
    /// Saved in the same transaction as the step under way.
    pub riders: Vec<Rider>,
    pub last_goal: GoalId,
    /// Goals that are loaded later go ahead too.
    pub attends_to_all: bool,
    pub running: HashMap<Running, AbortHandle>,
    pub gathering: Gathering,
    pub sleep_watch: SleepWatch,
    pub lookouts: HashMap<GoalId, Lookout>,
    pub runtime: Handle,
    pub notes: Sender<Note>,
}

impl Clerk {
    pub fn clock(&self) -> Clock {
        self.machine.clock()
    }

    pub fn apply(&mut self, input: Input) -> Result<()> {
        Ok(self.engine.apply(input, &self.clock())?)
    }

    /// Makes sure that the engine has a goal, which it has not once the goal has ended.
    pub fn load(&mut self, goal: GoalId) -> Result<()> {
        if self.engine.goal(goal).is_some() {
            return Ok(());
        }
        let rows = self.store.goal_rows(goal)?.ok_or_else(|| crate::reader::no_goal(goal))?;
        self.recall_project(rows.goal.company, &rows.goal.project)?;
        self.apply(Input::Load(Box::new(rows)))?;
        self.mark_if_private(goal)?;
        if self.attends_to_all { self.apply(Input::Attend { goal, out: None, formats: None }) } else { Ok(()) }
    }

    pub fn work(mut self, inbox: &Receiver<Note>) {
        let mut held: Vec<Note> = Vec::new();
        let mut closing = false;
        while !closing {
            let first = if held.is_empty() { inbox.recv().ok() } else { None };
            self.gathering.wait();
            let mut answerers = Vec::new();
            // Steps that arrive together share a commit.
            for note in std::mem::take(&mut held).into_iter().chain(first).chain(inbox.try_iter()) {
                match note {
                    Note::Command(command) => answerers.push(command(Ok(&mut self))),
                    Note::Outcome(input) => self.take_outcome(input),
                    Note::Close => closing = true,
                }
            }
            let mut changes = self.engine.finish_step();
            match self.save(&changes, inbox, &mut held, &mut answerers) {
                Some(log) => {
                    self.riders.clear();
                    self.timekeeper.hear_of(&changes);
                    self.publish(&mut changes, log);
                    changes.effects.into_iter().filter(|_| !closing).for_each(|effect| self.perform(effect));
                }
                None => closing = true,
            }
            self.guest_models.retain(|&goal, _| self.engine.goal(goal).is_some());
            self.call_off_needless_lookouts();
            self.stay_awake_while_there_is_work();
            answerers.into_iter().for_each(|answer| answer(Ok(())));
        }
        self.running.values().chain(&self.awake).for_each(AbortHandle::abort);
    }

    fn take_outcome(&mut self, input: Input) {
        match input {
            Input::CallEnded { goal, task, call, ref outcome } => {
                if let Err(Failure::Unreachable(_)) = outcome {
                    self.look_out_for_the_model_of(goal, task);
                }
                if matches!(outcome, Err(Failure::Broken(_))) && self.sleep_watch.has_slept(self.clock().now) {
                    let _never_refused = self.apply(Input::Woke);
                }
                self.running.remove(&Running::Call(goal, call));
                self.permits.remove(&(goal, call));
            }
            Input::Assessed { goal, action, .. } | Input::Performed { goal, action, .. } => {
                self.running.remove(&Running::Tool(goal, action));
            }
            Input::LoneCallEnded { ref call, .. } => self.strike_off(call.clone()),
            _ => {}
        }
        // The only refusal is for a call that ended just as its goal was stopped.
        let _goal_is_gone = self.apply(input);
    }

    /// Keeps trying, and holds on to the answers that come in meanwhile, so that a full disk loses nothing.
    /// Gives up only if Bureau is closed first.
    fn save(
        &mut self,
        changes: &Changes,
        inbox: &Receiver<Note>,
        held: &mut Vec<Note>,
        waiting: &mut Vec<Answerer>,
    ) -> Option<Vec<LogEntry>> {
        if changes.is_empty() && self.riders.is_empty() {
            return Some(Vec::new());
        }
        loop {
            let error = match self.store.commit(changes, &self.riders) {
                Ok(log) => {
                    self.gathering.note_commit();
                    self.feed.set_trouble(None);
                    return Some(log);
                }
                Err(error) if self.timekeeper.is_running() => Error::storage(say!(
                    "{error} The work is held until it can be saved.",
                    "{error} 能够保存之前，工作先暂停。"
                )),
                // Only the app and `bureau serve` keep time. Any other command ends here.
                Err(error) => Error::storage(say!(
                    "{error} The last step was not saved, and all before it was.",
                    "{error} 最后一步没有保存，之前的都已保存。"
                )),
            };
            tracing::error!(%error, "a step could not be saved");
            self.feed.set_trouble(Some(error.message.clone()));
            self.feed.publish(Change::default());
            waiting.drain(..).for_each(|answer| answer(Err(error.clone())));
            match inbox.recv_timeout(BETWEEN_TRIES_TO_SAVE) {
                Ok(Note::Close) => return None,
                Ok(Note::Command(command)) => command(Err(error.clone()))(Err(error)),
                Ok(outcome) => held.push(outcome),
                Err(_time_to_try_again) => {}
            }
        }
    }

    fn publish(&self, changes: &mut Changes, log: Vec<LogEntry>) {
        if changes.is_empty() {
            return;
        }
        let touches_budgets = !(changes.charges.is_empty() && changes.limits.is_empty());
        let stale = [(Topic::Budgets, touches_budgets), (Topic::Memory, changes.touches_memory())];
        let row = |one: &SignOff| Some(SignOffRow::of(one, changes.goals.iter().find(|goal| goal.id == one.goal)?));
        self.feed.publish(Change {
            sign_offs: changes.sign_offs.iter().filter_map(row).collect(),
            goals: std::mem::take(&mut changes.goals),
            tasks: changes.tasks.iter().map(Into::into).collect(),
            questions: std::mem::take(&mut changes.questions),
            log,
            stale: stale.into_iter().filter_map(|(topic, is_stale)| is_stale.then_some(topic)).collect(),
            ..Change::default()
        });
    }
}
