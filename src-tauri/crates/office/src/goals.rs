//! Giving goals and steering them.

use std::sync::Arc;

use bureau_engine::{Attachment, CompanyId, Format, GoalId, Input, NewGoal, Order, Phase};
use bureau_org::Chart;

use crate::clerk::Clerk;
use crate::{Given, Office, Result, attachments};

impl Office {
    /// With no model yet, the goal waits, and starts by itself once there is one.
    /// If any attachment cannot be read, no goal is started.
    pub async fn start_goal(&self, goal: NewGoal, attach: Vec<Given>) -> Result<GoalId> {
        self.start_goal_and(goal, attach, |_, _| Ok(())).await
    }

    /// `also` is done in the goal's first step, before any call.
    pub(crate) async fn start_goal_and(
        &self,
        goal: NewGoal,
        attach: Vec<Given>,
        also: impl Fn(&mut Clerk, GoalId) -> Result<()> + Send + 'static,
    ) -> Result<GoalId> {
        Ok(self.start_goals_and(vec![(goal, attach)], also).await?[0])
    }

    /// All begin in one step.
    pub(crate) async fn start_goals_and(
        &self,
        goals: Vec<(NewGoal, Vec<Given>)>,
        also: impl Fn(&mut Clerk, GoalId) -> Result<()> + Send + 'static,
    ) -> Result<Vec<GoalId>> {
        let admit = |clerk: &mut Clerk| {
            let admit = |(mut goal, attach)| clerk.admit(&mut goal).map(|(id, chart)| (id, goal, chart, attach));
            goals.into_iter().map(admit).collect::<Result<Vec<_>>>()
        };
        let mut ready = Vec::new();
        for (id, goal, chart, attach) in self.with_clerk(admit).await? {
            ready.push((id, goal, chart, self.store_attachments(id, attach).await?));
        }
        self.with_clerk(move |clerk| {
            let start = |(id, goal, chart, attachments): (_, NewGoal, _, _)| {
                // Its project may have been deleted while the files were read.
                clerk.recall_project(goal.company, goal.project.as_deref().unwrap_or_default())?;
                clerk.set_going(id, Input::Start { id, goal, chart }, attachments)?;
                also(clerk, id).map(|()| id)
            };
            ready.into_iter().map(start).collect()
        })
        .await
    }

    /// Opens a conversation with the lead, which [`Office::begin`] turns into a goal.
    pub async fn think_aloud(&self, company: CompanyId, text: String) -> Result<GoalId> {
        let mut goal = NewGoal { company, text, ..NewGoal::default() };
        self.with_clerk(|clerk| {
            let (id, chart) = clerk.admit(&mut goal)?;
            clerk.set_going(id, Input::ThinkAloud { id, goal, chart }, Vec::new()).map(|()| id)
        })
        .await
    }

    /// [`Order::Begin`], with attachments.
    pub async fn begin(&self, goal: GoalId, text: String, criteria: Vec<String>, attach: Vec<Given>) -> Result<()> {
        // The engine refuses a goal that has begun, whose own attachments must stay as they are.
        let attach = if self.goal_row(goal)?.phase == Phase::Talking { attach } else { Vec::new() };
        let attachments = self.store_attachments(goal, attach).await?;
        self.with_clerk(move |clerk| {
            clerk.load(goal)?;
            clerk.set_going(goal, Input::Order { goal, order: Order::Begin { text, criteria } }, attachments)
        })
        .await
    }

    async fn store_attachments(&self, goal: GoalId, mut given: Vec<Given>) -> Result<Vec<Attachment>> {
        for one in &mut given {
            one.private |=
                self.read(|records| crate::projects::touches_private_folder(records, &self.data, &one.path))?;
        }
        self.read(|records| attachments::check_out_of_reach(records, &self.data, &given))?;
        attachments::store(attachments::library_path(&self.data, goal), given).await
    }

    /// Lets every unfinished goal go ahead, from now on. What the boss has paused stays paused.
    pub async fn carry_on(&self) -> Result<Vec<GoalId>> {
        self.carry_on_into(None, None).await
    }

    /// The same, with the goals' files going to `out`, in `formats`, where those are given.
    pub async fn carry_on_into(&self, out: Option<String>, formats: Option<Vec<Format>>) -> Result<Vec<GoalId>> {
        self.with_clerk(move |clerk| {
            clerk.attends_to_all = true;
            let goals: Vec<GoalId> = clerk.engine.goals().map(|goal| goal.id).collect();
            for &goal in &goals {
                clerk.apply(Input::Attend { goal, out: out.clone(), formats: formats.clone() })?;
            }
            Ok(goals)
        })
        .await
    }

    pub async fn order(&self, goal: GoalId, order: Order) -> Result<()> {
        self.with_clerk(move |clerk| {
            clerk.load(goal)?;
            clerk.apply(Input::Order { goal, order })
        })
        .await
    }

    /// To one goal or, with none, to all.
    pub async fn give(&self, goal: Option<GoalId>, order: Order) -> Result<()> {
        match goal {
            Some(goal) => self.order(goal, order).await,
            None => self.order_all(order).await,
        }
    }

    /// Gives an order to every unfinished goal. One goal's refusal does not keep it from the others.
    pub async fn order_all(&self, order: Order) -> Result<()> {
        self.with_clerk(move |clerk| {
            let unfinished = clerk.engine.goals().filter(|goal| !goal.phase.is_over());
            let goals: Vec<GoalId> = unfinished.map(|goal| goal.id).collect();
            let outcomes: Vec<_> =
                goals.into_iter().map(|goal| clerk.apply(Input::Order { goal, order: order.clone() })).collect();
            outcomes.into_iter().collect()
        })
        .await
    }
}

impl Clerk {
    /// Checks a goal, and gives it its project and its number.
    fn admit(&mut self, goal: &mut NewGoal) -> Result<(GoalId, Arc<Chart>)> {
        let chart = self.staff(goal)?;
        self.last_goal += 1;
        Ok((self.last_goal, Arc::new(chart)))
    }

    /// All in one step, so that no call is made before the marks and the attachments are there.
    fn set_going(&mut self, goal: GoalId, beginning: Input, attachments: Vec<Attachment>) -> Result<()> {
        self.apply(beginning)?;
        if !attachments.is_empty() {
            self.apply(Input::Attach { goal, attachments })?;
        }
        self.mark_if_private(goal)?;
        if self.attends_to_all {
            self.apply(Input::Attend { goal, out: None, formats: None })?;
        }
        Ok(())
    }
}
