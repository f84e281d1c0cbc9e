//! Goals that a command in another process gives, on a server that it names for them alone.

use std::collections::HashMap;

use bureau_engine::{GoalId, Input, NewGoal};
use bureau_models::{GuestModel, Server};

use crate::{Given, Office, Result};

impl Office {
    /// `variables` are the command's own, and are searched for the server's key.
    pub async fn guest_model(&self, mut server: Server, variables: HashMap<String, String>) -> Result<GuestModel> {
        self.with_clerk(move |clerk| {
            clerk.recall_price(&mut server)?;
            // Commands that name the same server share its slots, and no model that is set up has this name.
            server.name = format!("{} at {}", server.model, server.base_url);
            Ok(clerk.models.guest(server, &variables))
        })
        .await
    }

    /// After a restart, or once it has ended, a goal with a `model` of its own has the usual ones.
    pub async fn start_goals(
        &self,
        goals: Vec<(NewGoal, Vec<Given>)>,
        model: Option<GuestModel>,
    ) -> Result<Vec<GoalId>> {
        self.start_goals_and(goals, move |clerk, goal| {
            let Some(model) = &model else { return Ok(()) };
            clerk.guest_models.insert(goal, model.clone());
            clerk.apply(Input::OwnModel { goal, model: model.profile() })
        })
        .await
    }
}
