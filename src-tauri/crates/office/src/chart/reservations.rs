//! Reserve, then spend, for a call outside any goal. The reservation is saved, so that a crash cannot lose the charge.

use std::sync::mpsc::Sender;

use bureau_calls::Money;
use bureau_engine::{CompanyId, Input, LoneCall, Scope};
use bureau_words::say;

use crate::clerk::{Clerk, Note};
use crate::{Error, Result};

const IN_FLIGHT: &str = "lone_calls";

/// It is settled when it is dropped, however the call ends.
pub(super) struct Reservation {
    call: LoneCall,
    pub cost: Money,
    notes: Sender<Note>,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let ended = Input::LoneCallEnded { call: self.call.clone(), cost: self.cost };
        let _charged_at_the_next_start = self.notes.send(Note::Outcome(ended));
    }
}

impl Clerk {
    pub(super) fn reserve(&mut self, company: CompanyId, model: String, worst_case: Money) -> Result<Reservation> {
        let (books, clock, scope) = (self.engine.books(), self.clock(), Scope::Month { company });
        let month = clock.month().to_owned();
        if let Some(limit) = books.limit(&scope).filter(|&limit| worst_case > limit - books.committed(&scope, &month)) {
            return Err(Error::bad_input(say!(
                "A draft could pass the month's budget of {limit}. Raise it under Company settings, then try again.",
                "起草可能会超出本月 {limit} 的预算。请先在“公司设置”中提高预算，然后再试。"
            )));
        }
        let call = LoneCall { company, month, day: clock.day, model, reserved: worst_case };
        self.apply(Input::LoneCallStarted(call.clone()))?;
        self.edit_lone_calls(call.clone(), |calls, call| calls.push(call.clone()));
        Ok(Reservation { call, cost: Money::ZERO, notes: self.notes.clone() })
    }

    pub(crate) fn strike_off(&mut self, call: LoneCall) {
        self.edit_lone_calls(call, |calls, call| {
            if let Some(position) = calls.iter().position(|one| one == call) {
                calls.remove(position);
            }
        });
    }

    /// Nobody knows what a call that was in flight when Bureau ended cost, so it is charged at its reservation.
    pub(crate) fn charge_lost_calls(&mut self) -> Result<()> {
        for call in self.store.setting::<Vec<LoneCall>>(IN_FLIGHT)?.unwrap_or_default() {
            self.apply(Input::LoneCallStarted(call.clone()))?;
            self.strike_off(call.clone());
            self.apply(Input::LoneCallEnded { cost: call.reserved, call })?;
        }
        Ok(())
    }

    fn edit_lone_calls(&mut self, call: LoneCall, edit: fn(&mut Vec<LoneCall>, &LoneCall)) {
        self.riders.push(Box::new(move |store| {
            let mut calls = store.setting(IN_FLIGHT)?.unwrap_or_default();
            edit(&mut calls, &call);
            store.save_setting(IN_FLIGHT, &calls)
        }));
    }
}
