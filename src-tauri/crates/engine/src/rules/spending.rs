//! Reserving and charging money, and asking the boss for more.

use bureau_calls::{Money, Usage};
use bureau_org::{Employee, Step};
use bureau_words::{pick, say};

use crate::case::Case;
use crate::{Charge, Estimate, EventKind, Flight, Scope, Subject, TaskId};

/// A middling call, for estimates only.
const USUAL_CALL: Usage = Usage { input_tokens: 2500, output_tokens: 1500, cached_tokens: 0, cache_write_tokens: 0 };

impl Case<'_> {
    pub fn reserve(&mut self, task: TaskId, flight: &Flight) {
        *self.shared.busy.entry(flight.model.clone()).or_default() += 1;
        self.folder.reserved += flight.reserved;
        for scope in self.scopes_charged(task, flight.reserved) {
            self.shared.books.account_mut(scope, &flight.month).reserved += flight.reserved;
        }
    }

    /// Gives back a call's slot and reservation, and charges what it cost.
    pub fn settle(&mut self, task: TaskId, flight: &Flight, cost: Money) {
        *self.shared.busy.entry(flight.model.clone()).or_insert(1) -= 1;
        self.folder.reserved -= flight.reserved;
        self.task_mut(task).spent += cost;
        let goal = self.goal_mut();
        goal.calls_in_flight -= 1;
        goal.spent += cost;
        goal.overrun = goal.overrun.max(cost + flight.margin - flight.reserved);
        for scope in self.scopes_charged(task, flight.reserved.max(cost)) {
            let account = self.shared.books.account_mut(scope.clone(), &flight.month);
            account.reserved -= flight.reserved;
            account.spent += cost;
            let period = scope.period(&flight.month).to_owned();
            self.shared.changes.charges.push(Charge { scope, period, amount: cost });
        }
    }

    fn scopes_charged(&self, task: TaskId, amount: Money) -> Vec<Scope> {
        if amount == Money::ZERO { Vec::new() } else { Scope::above(self.goal(), &self.task(task).employee).into() }
    }

    pub fn ask_for_more(&mut self, task: TaskId, subject: Subject) {
        let title = match &subject {
            Subject::Budget { scope, limit, .. } => {
                say!(
                    "The next step could pass {} of {limit}",
                    "下一步可能超出{}（{limit}）",
                    self.budget_name(scope.as_ref())
                )
            }
            _ => pick("This goal has used all the calls that it is allowed", "这个目标的调用次数已达上限").into(),
        };
        self.open_sign_off(task, title, subject);
    }

    fn budget_name(&self, scope: Option<&Scope>) -> String {
        match scope {
            None => pick("the goal's budget", "目标预算").into(),
            Some(Scope::Month { .. }) => pick("the month's budget", "本月预算").into(),
            Some(Scope::Employee { employee, .. }) => {
                say!("{}'s monthly budget", "{}的每月预算", self.chart().name(employee))
            }
            Some(Scope::Project { project, .. }) => say!("the {project} project's budget", "“{project}”项目的预算"),
        }
    }

    pub fn set_budget(&mut self, scope: Option<Scope>, limit: Money) {
        let text = say!("You set {} to {limit}.", "你把{}设为 {limit}。", self.budget_name(scope.as_ref()));
        self.log(EventKind::BudgetChanged, None, text, "");
        match scope {
            Some(scope) => {
                self.shared.books.set_limit(scope.clone(), Some(limit));
                self.shared.changes.limits.push((scope, Some(limit)));
            }
            None => self.goal_mut().budget = limit,
        }
        self.withdraw_outdated_budget_requests();
    }

    /// A request about a budget that has since been changed, here or for another goal, needs no answer.
    pub fn withdraw_outdated_budget_requests(&mut self) {
        let outdated = self.folder.open_sign_offs.iter().copied().find(|&id| match &self.sign_off(id).subject {
            Subject::Budget { scope: None, limit, .. } => self.goal().budget != *limit,
            Subject::Budget { scope: Some(scope), limit, .. } => self.shared.books.limit(scope) != Some(*limit),
            _ => false,
        });
        self.withdraw_sign_offs(|sign_off| Some(sign_off.id) == outdated);
    }

    /// For the whole goal, if every manager splits its task once and nothing is sent back.
    pub fn estimate(&self, root: TaskId, steps: &[Step]) -> Estimate {
        let mut callers = Vec::new();
        let lead = self.employee(root);
        callers.extend(self.chart().reviewers(&lead.id).chain((!self.has_small_model(lead)).then_some(lead)));
        for step in steps {
            self.add_callers(self.chart().employee(&step.assignee), 2, &mut callers);
        }
        let prices = callers.iter().filter_map(|employee| self.model_of(employee)?.price);
        let cost = prices.map(|price| price.of(USUAL_CALL)).reduce(|sum, cost| sum + cost);
        Estimate { calls: self.goal().calls + callers.len() as u32, cost: cost.map(|cost| cost + self.goal().spent) }
    }

    fn add_callers<'a>(&'a self, employee: &'a Employee, level: u32, callers: &mut Vec<&'a Employee>) {
        callers.extend(self.chart().reviewers(&employee.id));
        let may_split = self.limits().max_depth.is_none_or(|most| level < most);
        if !may_split || self.chart().assignees(&employee.id).next().is_none() {
            return callers.push(employee);
        }
        if !self.has_small_model(employee) {
            // A plan and a closing.
            callers.extend([employee; 2]);
        }
        for report in self.chart().assignees(&employee.id) {
            self.add_callers(report, level + 1, callers);
        }
    }
}
