//! Starting calls: a free slot, room under every limit, then the reservation.

use std::sync::Arc;

use bureau_calls::{ModelProfile, Money, Request};
use bureau_words::pick;

use crate::case::Case;
use crate::desk::size;
use crate::folder::Attention;
use crate::rules::limits::Blocked;
use crate::{CallStart, Effect, EventKind, Flight, Job, Overnight, Phase, TaskId, TaskState};

impl Case<'_> {
    pub fn dispatch(&mut self) {
        self.end_turn_if_over();
        // A small model's task can start actions in place of a call, and an action that is refused ends in a call.
        self.dispatch_calls();
        while self.may_work() && !self.folder.due_actions.is_empty() {
            self.dispatch_actions();
            self.dispatch_calls();
        }
        self.file_if_due();
    }

    fn dispatch_calls(&mut self) {
        let mut from = 0;
        while let Some(task) = self.next_ready(from) {
            // A new mark can send a task that was passed over to another model, which may have a slot.
            from = if self.keep_mark(task) { 0 } else { task + 1 };
            let model = match self.model_for(task) {
                Ok(model) => model.clone(),
                Err(cause) => {
                    self.cannot_call(task, cause);
                    continue;
                }
            };
            let Some(request) = self.prepare_call(task, &model) else {
                // The task moved on without a call, which may have made any other ready.
                from = 0;
                continue;
            };
            match self.fit_limits(task, &model, request) {
                Ok((request, reserved)) => self.start_call(task, &model, request, reserved),
                Err(Blocked::UntilCallsEnd) => break,
                Err(Blocked::ByLimit(_) | Blocked::ByTheNightsBudget) if self.is_conversation(task) => {
                    self.fail(
                        task,
                        pick(
                            "A budget is used up. Raise it to go on talking.",
                            "有一项预算已用完。提高预算后才能继续交谈。",
                        ),
                    );
                }
                Err(Blocked::ByLimit(subject)) => self.ask_for_more(task, *subject),
                Err(Blocked::ByTheNightsBudget) => self.set_overnight(Some(Overnight::OutOfMoney)),
            }
        }
    }

    fn may_work(&self) -> bool {
        let is_held = self.folder.is_paused() || self.waits_for_the_night();
        self.folder.attention == Attention::Full && self.goal().phase == Phase::Working && !is_held
    }

    fn next_ready(&self, from: TaskId) -> Option<TaskId> {
        let has_slot = |model: &ModelProfile| self.shared.busy.get(&model.name).is_none_or(|&busy| busy < model.slots);
        let models = &self.shared.models;
        let any_slot = models.is_empty() || models.iter().chain(&self.folder.own_model).any(has_slot);
        if self.folder.attention == Attention::None || !any_slot {
            return None;
        }
        let may_work = self.may_work();
        self.folder
            .ready
            .range(from..)
            .copied()
            .find(|&task| (may_work || self.is_conversation(task)) && self.model_for(task).ok().is_none_or(has_slot))
    }

    /// The boss can talk to an employee whatever state the goal is in.
    pub fn is_conversation(&self, task: TaskId) -> bool {
        self.task(self.ancestors(task).last().unwrap_or(task)).job == Job::Talk
    }

    fn start_call(&mut self, task: TaskId, model: &ModelProfile, request: Request, reserved: Money) {
        let now = self.shared.clock.now;
        let goal = self.goal_mut();
        goal.last_call += 1;
        goal.calls_in_flight += 1;
        let (goal, call) = (goal.id, goal.last_call);
        let flight = Flight {
            call,
            model: model.name.clone(),
            small: model.small,
            price: model.price,
            reserved,
            margin: self.goal().overrun.min(reserved),
            month: self.shared.clock.month().to_owned(),
            day: self.shared.clock.day.clone(),
            price_unknown: model.price.is_none() && model.recipient.is_some(),
            tokens: size::input_tokens(&request) + request.max_output_tokens,
            offered: request.moves.iter().map(|offer| offer.name.clone()).collect(),
        };
        self.reserve(task, &flight);
        self.spread_exposure(task);
        self.set_state(task, TaskState::Thinking);
        let row = self.task_mut(task);
        row.flight = Some(flight);
        row.started_at.get_or_insert(now);
        if model.agent {
            // It reads the project's folder with tools of its own.
            self.expose(task);
        }
        self.log_that(EventKind::CallStarted, task, pick("is thinking.", "正在思考。"), "");

        let start = Arc::new(CallStart {
            goal,
            task,
            call,
            employee: self.task(task).employee.clone(),
            model: model.name.clone(),
            agent: model.agent,
            company: self.goal().company,
            project: self.goal().project.clone(),
            department: self.own_folder(task),
            recipient: model.recipient.clone(),
            request,
            seconds_allowed: self.limits().call_seconds,
            at: now,
        });
        self.shared.changes.calls_started.push(start.clone());
        self.shared.changes.effects.push(Effect::Call(start));
    }
}
