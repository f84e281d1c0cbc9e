//! Calls that belong to no goal. They are paid for from the company's budget for the month.

use bureau_calls::Money;
use serde::{Deserialize, Serialize};

use crate::folder::Shared;
use crate::{Charge, CompanyId, Expense, Scope};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LoneCall {
    pub company: CompanyId,
    /// These two are those of its start.
    pub month: String,
    pub day: String,
    pub model: String,
    pub reserved: Money,
}

impl Shared {
    pub(crate) fn reserve_for(&mut self, call: &LoneCall) {
        self.books.account_mut(Scope::Month { company: call.company }, &call.month).reserved += call.reserved;
    }

    pub(crate) fn settle(&mut self, LoneCall { company, month, day, model, reserved }: LoneCall, cost: Money) {
        let scope = Scope::Month { company };
        let account = self.books.account_mut(scope.clone(), &month);
        account.reserved -= reserved;
        account.spent += cost;
        if cost > Money::ZERO {
            self.changes.expenses.push(Expense { company, day, model, cost, ..Expense::default() });
            self.changes.charges.push(Charge { scope, period: month, amount: cost });
        }
    }
}
