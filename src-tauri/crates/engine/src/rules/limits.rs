//! Whether there is room for one more call: under the cap on calls, every budget, and what the night has left.

use bureau_calls::{ModelProfile, Money, Request};

use crate::books::Account;
use crate::case::Case;
use crate::desk::size;
use crate::{Scope, Subject, TaskId};

/// When a budget is nearly spent, an answer may be held to this length, but to no less.
const SHORTEST_ANSWER_TOKENS: u32 = 4096;
/// Servers wrap a request in text of their own, above all to describe the moves.
const WRAPPING_TOKENS: u32 = 1000;
/// Most servers bill a picture as one or two thousand tokens; a few of their cheapest models bill far more.
const DEAREST_PICTURE_TOKENS: u32 = 50_000;

/// No tokenizer makes more than one token of a byte.
pub fn most_input_tokens(request: &Request) -> u32 {
    size::bytes(request) + WRAPPING_TOKENS + request.pictures.len() as u32 * DEAREST_PICTURE_TOKENS
}

pub(crate) enum Blocked {
    /// Calls in flight may cost less than was reserved for them.
    UntilCallsEnd,
    ByLimit(Box<Subject>),
    ByTheNightsBudget,
}

impl Case<'_> {
    pub fn fit_limits(
        &self,
        task: TaskId,
        model: &ModelProfile,
        mut request: Request,
    ) -> Result<(Request, Money), Blocked> {
        let goal = self.goal();
        if goal.calls + goal.calls_in_flight >= goal.call_cap && !self.is_conversation(task) {
            let suggested = goal.calls.saturating_add(self.usual_call_cap());
            return Err(match goal.calls_in_flight {
                0 => Blocked::ByLimit(Subject::CallCap { calls: goal.calls, suggested }.into()),
                _ => Blocked::UntilCallsEnd,
            });
        }
        let Some(price) = model.price else { return Ok((request, Money::ZERO)) };

        let (books, month) = (&self.shared.books, self.shared.clock.month());
        let own = (None, goal.budget, Account { spent: goal.spent, reserved: self.folder.reserved });
        let wider = Scope::above(goal, &self.task(task).employee).into_iter().filter_map(|scope| {
            let (limit, account) = (books.limit(&scope)?, books.account(&scope, month));
            Some((Some(scope), limit, account))
        });
        let input_tokens = most_input_tokens(&request);
        let worst_case = |output_tokens| price.at_most(input_tokens, output_tokens) + goal.overrun;
        for (scope, limit, Account { spent, reserved }) in std::iter::once(own).chain(wider) {
            let needed = worst_case(request.max_output_tokens);
            if needed <= limit - spent - reserved {
                continue;
            }
            if reserved > Money::ZERO {
                return Err(Blocked::UntilCallsEnd);
            }
            request.max_output_tokens = request.max_output_tokens.min(SHORTEST_ANSWER_TOKENS);
            if worst_case(request.max_output_tokens) > limit - spent {
                let suggested = (limit + limit).max(spent + needed + needed).rounded_up_to_cents();
                return Err(Blocked::ByLimit(Subject::Budget { scope, spent, limit, suggested }.into()));
            }
        }
        if let Some(left) = self.night_ceiling().map(|ceiling| ceiling - goal.spent - self.folder.reserved)
            && worst_case(request.max_output_tokens) > left
        {
            if self.folder.reserved > Money::ZERO {
                return Err(Blocked::UntilCallsEnd);
            }
            request.max_output_tokens = request.max_output_tokens.min(SHORTEST_ANSWER_TOKENS);
            if worst_case(request.max_output_tokens) > left {
                return Err(Blocked::ByTheNightsBudget);
            }
        }
        let reserved = worst_case(request.max_output_tokens);
        Ok((request, reserved))
    }
}
