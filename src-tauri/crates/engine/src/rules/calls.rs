//! Before a call and after it: what needs no call, and what to do when one is lost or fails.

use bureau_calls::{Failure, ModelProfile, Money, Price, Reply, Request};
use bureau_words::{pick, say};

use crate::case::Case;
use crate::{ActionState, CallEnd, Effect, EventKind, Expense, Flight, Job, SignOffKind, TaskId, TaskState};

const MOST_BROKEN_CALLS: u32 = 2;

/// A call that may have been billed, and does not say for how much, costs what was reserved for it.
pub fn cost_of(outcome: &Result<Reply, Failure>, price: Option<Price>, reserved: Money) -> Money {
    match outcome {
        Ok(reply) => price.zip(reply.usage).map_or(reserved, |(price, usage)| price.of(usage)),
        Err(Failure::Broken(_)) => reserved,
        Err(Failure::TooLong | Failure::Unavailable(_) | Failure::Unreachable(_)) => Money::ZERO,
    }
}

impl Case<'_> {
    /// The request for a ready task, or nothing if the task has moved on without one.
    pub fn prepare_call(&mut self, task: TaskId, model: &ModelProfile) -> Option<Request> {
        if self.task(task).job == Job::Work && self.reuse_playbook(task) {
            return None;
        }
        if (model.small || model.agent)
            && self.task(task).job == Job::Work
            && (self.manage_for_small_model(task)
                || (model.small && self.hand_up_parts(task))
                || self.read_for_small_model(task))
        {
            return None;
        }
        self.recall_for(task);
        self.request_that_fits(task, model)
    }

    pub fn cannot_call(&mut self, task: TaskId, cause: &str) {
        if self.is_conversation(task) {
            self.fail(task, cause);
        } else {
            self.task_mut(task).turn.uses_fallback = false;
            self.set_state(task, TaskState::Ready);
            self.hit_trouble(cause);
        }
    }

    /// Word of a call that was cancelled can still arrive.
    pub fn is_in_call(&self, task: TaskId, call: u32) -> bool {
        self.task(task).flight.as_ref().is_some_and(|flight| flight.call == call)
    }

    pub fn call_ended(&mut self, task: TaskId, call: u32, outcome: Result<Reply, Failure>) {
        if !self.is_in_call(task, call) {
            return;
        }
        let Some(flight) = self.task_mut(task).flight.take() else { return };
        self.task_mut(task).turn.crashes = 0;
        let cost = cost_of(&outcome, flight.price, flight.reserved);
        self.settle(task, &flight, cost);
        // What a coding agent asked for, or was allowed, ends with its call.
        self.withdraw_sign_offs(|sign_off| sign_off.task == task && sign_off.subject.kind() == SignOffKind::Action);
        self.cancel_actions(task);
        if matches!(outcome, Ok(_) | Err(Failure::Broken(_))) {
            self.count_call(task);
        }
        match &outcome {
            Ok(reply) => {
                self.log_that(EventKind::CallFinished, task, pick("answered.", "作了回答。"), "");
                self.take_reply(task, &flight, reply);
            }
            Err(Failure::Broken(cause)) => self.call_broke(task, cause),
            Err(Failure::TooLong) => self.learn_window(task, &flight),
            Err(Failure::Unavailable(cause) | Failure::Unreachable(cause)) if self.turn_to_fallback(task, cause) => {}
            Err(Failure::Unreachable(cause)) => {
                // A call that broke off just before was lost with the network, which is no fault of the task's.
                self.task_mut(task).turn.broken_calls = 0;
                self.cannot_call(task, cause);
            }
            Err(Failure::Unavailable(cause)) => self.cannot_call(task, cause),
        }
        self.record_end(task, &flight, outcome, cost);
    }

    fn count_call(&mut self, task: TaskId) {
        // The boss's own conversations do not eat into the calls that the work is allowed.
        let extra = u32::from(self.is_conversation(task));
        self.task_mut(task).calls += 1;
        let goal = self.goal_mut();
        goal.calls += 1;
        goal.call_cap = goal.call_cap.saturating_add(extra);
    }

    fn call_broke(&mut self, task: TaskId, cause: &str) {
        let turn = &mut self.task_mut(task).turn;
        turn.broken_calls += 1;
        if turn.broken_calls >= MOST_BROKEN_CALLS {
            if !self.turn_to_fallback(task, cause) {
                self.fail(task, cause);
            }
            return;
        }
        self.log_that(
            EventKind::Retried,
            task,
            pick("got no answer from the model and tries again.", "没有收到模型的回答，再试一次。"),
            cause,
        );
        self.set_state(task, TaskState::Ready);
    }

    /// Sleep breaks whatever call is in flight, which must not be a task's last chance.
    pub fn forgive_broken_calls(&mut self) {
        let at_risk = self.tasks().iter().filter(|task| task.flight.is_some() && task.turn.broken_calls > 0);
        for task in at_risk.map(|task| task.id).collect::<Vec<_>>() {
            self.task_mut(task).turn.broken_calls = 0;
        }
    }

    /// Gives the model that the boss has chosen to step in one try, if there is one. Says whether it did.
    pub fn turn_to_fallback(&mut self, task: TaskId, cause: &str) -> bool {
        let fallback = self.model_for(task).ok().and_then(|model| self.fallback_of(model));
        let Some(name) = fallback.filter(|_| !self.task(task).turn.uses_fallback).map(|model| model.name.clone())
        else {
            return false;
        };
        self.task_mut(task).turn.uses_fallback = true;
        self.log_that(
            EventKind::Retried,
            task,
            &say!("turns to the fallback model, {name}.", "改用备用模型 {name}。"),
            cause,
        );
        self.set_state(task, TaskState::Ready);
        true
    }

    /// Calls that were in flight when Bureau last ended are made again, and do not count against their tasks.
    pub fn recover(&mut self) {
        let in_flight = self.tasks().iter().filter_map(|task| Some((task.id, task.flight.clone()?)));
        for (task, flight) in in_flight.collect::<Vec<_>>() {
            self.reserve(task, &flight);
            self.lose_call(task, pick("Bureau was closed before the answer came.", "回答还没到，Bureau 就关闭了。"));
            let waits_for_boss = self.actions_of(task).any(|action| action.state == ActionState::WithBoss);
            self.set_state(task, if waits_for_boss { TaskState::WithBoss } else { TaskState::Ready });
        }
        self.recover_actions();
    }

    pub fn cancel_call(&mut self, task: TaskId) {
        if let Some(flight) = &self.task(task).flight {
            let cancel = Effect::Cancel { goal: self.goal().id, call: flight.call };
            self.shared.changes.effects.push(cancel);
            self.lose_call(task, pick("The call was cancelled.", "调用已取消。"));
        }
    }

    /// Nobody knows what a lost call cost, so it is charged at its reservation.
    fn lose_call(&mut self, task: TaskId, cause: &str) {
        let Some(flight) = self.task_mut(task).flight.take() else { return };
        self.settle(task, &flight, flight.reserved);
        self.log_that(EventKind::CallLost, task, pick("was interrupted.", "被打断了。"), cause);
        self.record_end(task, &flight, Err(Failure::Broken(cause.to_owned())), flight.reserved);
    }

    fn record_end(&mut self, task: TaskId, flight: &Flight, outcome: Result<Reply, Failure>, cost: Money) {
        if matches!(outcome, Ok(_) | Err(Failure::Broken(_))) {
            let Flight { day, model, price_unknown, .. } = flight.clone();
            let (company, project) = (self.goal().company, self.goal().project.clone());
            let employee = self.task(task).employee.clone();
            self.shared.changes.expenses.push(Expense { company, day, project, employee, model, cost, price_unknown });
        }
        let end = CallEnd { goal: self.goal().id, call: flight.call, outcome, cost, at: self.shared.clock.now };
        self.shared.changes.calls_ended.push(end);
    }
}
