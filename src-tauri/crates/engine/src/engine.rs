use std::collections::BTreeMap;

use bureau_calls::ModelProfile;
use bureau_words::say;

use crate::case::Case;
use crate::folder::{Attention, Folder, Shared};
use crate::input::refuse;
use crate::memory::Memory;
use crate::rules::goals::new_rows;
use crate::{Books, Changes, Clock, CompanyId, Goal, GoalId, Input, Refusal};

/// Every goal that has something left to do, and the budgets that they share.
#[derive(Debug, Default)]
pub struct Engine {
    folders: BTreeMap<GoalId, Folder>,
    shared: Shared,
}

impl Engine {
    pub fn new(books: Books) -> Self {
        Self { shared: Shared { books, ..Shared::default() }, ..Self::default() }
    }

    pub fn goal(&self, id: GoalId) -> Option<&Goal> {
        self.folders.get(&id).map(|folder| &folder.rows.goal)
    }

    pub fn goals(&self) -> impl Iterator<Item = &Goal> {
        self.folders.values().map(|folder| &folder.rows.goal)
    }

    pub fn model_in_call(&self, goal: GoalId, task: crate::TaskId) -> Option<&str> {
        let task = self.folders.get(&goal)?.rows.tasks.get(crate::folder::index(task))?;
        Some(&task.flight.as_ref()?.model)
    }

    pub fn knows_project(&self, company: CompanyId, project: &str) -> bool {
        self.shared.memories.contains_key(&(company, project.to_owned()))
    }

    pub fn books(&self) -> &Books {
        &self.shared.books
    }

    /// Takes in one input. What follows from it comes out of [`Engine::finish_step`].
    pub fn apply(&mut self, input: Input, clock: &Clock) -> Result<(), Refusal> {
        self.shared.clock.clone_from(clock);
        match input {
            Input::Models(models) => self.replace_models(|old| !old.agent, models),
            Input::Agents(agents) => self.replace_models(|old| old.agent, agents),
            Input::Outfit(outfit) => self.shared.outfit = outfit,
            Input::Load(rows) => self.add(Folder::new(*rows)).recover(),
            Input::Attend { goal, out, formats } => self.case(goal)?.attend(out, formats),
            Input::Attach { goal, attachments } => self.case(goal)?.attach(attachments),
            Input::Start { id, goal, chart } => {
                let rows = new_rows(id, &goal, chart, &self.shared)?;
                self.add(Folder::new(rows)).start(&goal.text, &goal.criteria);
            }
            Input::ThinkAloud { id, goal, chart } => {
                let rows = new_rows(id, &goal, chart, &self.shared)?;
                self.add(Folder::new(rows)).think_aloud(&goal.text);
            }
            Input::Order { goal, order } => self.case(goal)?.obey(order)?,
            Input::SetLimit { scope, limit } => {
                self.shared.books.set_limit(scope.clone(), limit);
                self.shared.changes.limits.push((scope, limit));
            }
            Input::LoneCallStarted(call) => self.shared.reserve_for(&call),
            Input::LoneCallEnded { call, cost } => self.shared.settle(call, cost),
            Input::Project { company, project, brief, memos, last_memo } => {
                self.shared.last_memo = self.shared.last_memo.max(last_memo);
                self.shared.memories.insert((company, project), Memory::new(brief, memos));
            }
            Input::SetBrief { company, project, brief } => self.shared.memory(company, &project).brief = brief,
            Input::EditMemory { company, project, edit } => self.shared.edit_memory(company, &project, edit)?,
            Input::ChangeLead { goal, lead, former_reviews } => self.case(goal)?.change_lead(*lead, former_reviews)?,
            Input::CallEnded { goal, task, call, outcome } => self.case(goal)?.call_ended(task, call, outcome),
            Input::Assessed { goal, action, outcome } => self.case(goal)?.action_assessed(action, outcome),
            Input::Performed { goal, action, outcome } => self.case(goal)?.action_performed(action, outcome),
            Input::Overnight { goal, place } => self.case(goal)?.set_overnight(place),
            Input::OwnModel { goal, model } => self.case(goal)?.folder.own_model = Some(model),
            Input::MakePrivate { goal } => self.case(goal)?.make_private(),
            Input::AgentProgressed { goal, task, call, sentence } => {
                self.case(goal)?.agent_progressed(task, call, &sentence)
            }
            Input::AgentAsks { goal, task, call, assessment } => self.case(goal)?.agent_asks(task, call, assessment),
            Input::Reachable { goal } => self.case(goal)?.try_again_if_attended(),
            Input::Woke => self.each_case(|case| case.forgive_broken_calls()),
            Input::Crashed { goal, suspect } => self.case(goal)?.count_crash(suspect),
            Input::Discard { goal } => self.case(goal)?.discard()?,
            Input::Deleted { company, project, goal } => self.shared.forget_deleted(company, project, goal),
            Input::Filed { goal, outcome } => self.case(goal)?.filed(outcome),
        }
        if !self.shared.changes.limits.is_empty() {
            self.each_case(|case| case.withdraw_outdated_budget_requests());
        }
        Ok(())
    }

    /// Starts whatever can start, and hands over all that has changed since the last time.
    pub fn finish_step(&mut self) -> Changes {
        self.each_case(|case| case.dispatch());
        self.folders.retain(|_, folder| {
            folder.hand_in(&mut self.shared);
            folder.rows.goal.live
        });
        std::mem::take(&mut self.shared.changes)
    }

    fn replace_models(&mut self, is_replaced: fn(&ModelProfile) -> bool, new: Vec<ModelProfile>) {
        self.shared.models.retain(|old| !is_replaced(old));
        self.shared.models.extend(new);
        self.each_case(|case| case.try_again_if_attended());
    }

    fn add(&mut self, folder: Folder) -> Case<'_> {
        let folder = self.folders.entry(folder.rows.goal.id).or_insert(folder);
        Case { folder, shared: &mut self.shared }
    }

    fn case(&mut self, id: GoalId) -> Result<Case<'_>, Refusal> {
        match self.folders.get_mut(&id) {
            Some(folder) => Ok(Case { folder, shared: &mut self.shared }),
            None => refuse(say!("There is no goal {id}.", "没有目标 {id}。")),
        }
    }

    fn each_case(&mut self, mut act: impl FnMut(&mut Case)) {
        for folder in self.folders.values_mut() {
            act(&mut Case { folder, shared: &mut self.shared });
        }
    }
}

impl Case<'_> {
    fn try_again_if_attended(&mut self) {
        if self.folder.attention == Attention::Full {
            self.clear_trouble();
        }
    }
}
