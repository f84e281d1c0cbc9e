//! "Describe the team you need": one call to the default model, whose answer becomes a chart for the boss to edit.

use bureau_calls::{Failure, ModelProfile, MoveSpec, Reply, Request};
use bureau_engine::{CompanyId, cost_of, most_input_tokens};
use bureau_org::{Chart, Company, Employee, Limits, make_up_ids, slug};
use bureau_system::suspension::within;
use bureau_words::{one_line, pick, say};
use serde::Deserialize;
use serde_json::json;

use crate::reader::company_in;
use crate::{Error, Office, Result};

const LONGEST_DESCRIPTION: usize = 2000;
const MOST_MEMBERS: usize = 15;
const LONGEST_TITLE: usize = 60;
const LONGEST_DUTIES: usize = 600;
const LONGEST_ANSWER_TOKENS: u32 = 4096;

const INSTRUCTIONS: &str = "You design small teams of office workers who research, analyse and write. List the team \
    that the description asks for, the lead first. Use three to six people unless it asks for more. Give each a job \
    title, and one or two sentences that say what to do. Write in the language of the description.";

/// All that is taken from the answer, so a model can grant no tool.
#[derive(Deserialize)]
struct Team {
    #[serde(default)]
    team_name: String,
    members: Vec<Member>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Member {
    job_title: String,
    duties: String,
    manager: Option<String>,
}

impl Office {
    /// Saves nothing, and names nobody. The call is paid for from `payer`'s budget for the month. Before the first
    /// company is made, there is no payer and no budget.
    pub async fn draft_team(&self, payer: Option<CompanyId>, description: &str) -> Result<Company> {
        let no_model = pick(
            "Drafting a team needs a model. Set one up under Models, then try again.",
            "起草团队需要一个模型。请先在“模型”中设置，然后再试。",
        );
        let model = self.0.models.profiles().into_iter().next().ok_or_else(|| Error::bad_input(no_model))?;
        let request = request_for(description.trim(), &model)?;
        let worst_case =
            model.price.unwrap_or_default().at_most(most_input_tokens(&request), request.max_output_tokens);
        let (mut reservation, seconds) = match payer {
            Some(payer) => {
                let model = model.name.clone();
                let reserving = self.with_clerk(move |clerk| {
                    let seconds = company_in(&clerk.store, payer)?.limits.call_seconds;
                    Ok((Some(clerk.reserve(payer, model, worst_case)?), seconds))
                });
                reserving.await?
            }
            None => (None, Limits::default().call_seconds),
        };
        // It holds if the call is given up halfway.
        reservation.iter_mut().for_each(|one| one.cost = worst_case);

        let too_slow = say!("The model gave no answer within {seconds} seconds.", "模型在 {seconds} 秒内没有回答。");
        let call = within(seconds, self.0.models.call(&model.name, &request));
        let outcome = call.await.unwrap_or(Err(Failure::Broken(too_slow)));
        if let Some(mut reservation) = reservation {
            reservation.cost = cost_of(&outcome, model.price, worst_case);
            drop(reservation);
            // Waits for the charge to be saved. If the disk is full it is held, and the draft is still good.
            let _is_held = self.with_clerk(|_| Ok(())).await;
        }
        company_from(outcome.map_err(Error::bad_input)?).ok_or_else(|| {
            Error::bad_input(pick(
                "The model's answer was not a team. Try again with the jobs named one by one, or choose a stronger \
                 model under Models.",
                "模型的回答不是一个团队。请把需要的岗位逐个写出来再试，或在“模型”中换一个更强的模型。",
            ))
        })
    }
}

fn request_for(description: &str, model: &ModelProfile) -> Result<Request> {
    if !(1..=LONGEST_DESCRIPTION).contains(&description.chars().count()) {
        return Err(Error::bad_input(say!(
            "Describe the team in a few sentences, of {LONGEST_DESCRIPTION} characters at most.",
            "请用几句话描述团队，最多 {LONGEST_DESCRIPTION} 个字。"
        )));
    }
    let text = |most: usize| json!({ "type": "string", "maxLength": most });
    let manager = json!({ "type": "string", "maxLength": LONGEST_TITLE, "description": "Their manager's job title. Empty for the lead." });
    let member = json!({
        "type": "object",
        "properties": { "job_title": text(LONGEST_TITLE), "duties": text(LONGEST_DUTIES), "manager": manager },
        "required": ["job_title", "duties", "manager"],
    });
    let members = json!({ "type": "array", "items": member, "minItems": 2, "maxItems": MOST_MEMBERS });
    let parameters = json!({
        "type": "object",
        "properties": { "team_name": text(LONGEST_TITLE), "members": members },
        "required": ["team_name", "members"],
    });
    Ok(Request {
        system: INSTRUCTIONS.into(),
        user: format!("The description:\n{description}"),
        moves: vec![MoveSpec {
            name: "team".into(),
            description: "The team, the lead first.".into(),
            parameters: parameters.into(),
        }],
        max_output_tokens: LONGEST_ANSWER_TOKENS.min(model.max_output_tokens),
        ..Request::default()
    })
}

fn company_from(reply: Reply) -> Option<Company> {
    let team: Team = serde_json::from_value(reply.moves.into_iter().next()?.arguments).ok()?;
    let mut employees: Vec<Employee> = Vec::new();
    for member in team.members.iter().take(MOST_MEMBERS) {
        let (role, responsibilities) = (line(&member.job_title, LONGEST_TITLE), line(&member.duties, LONGEST_DUTIES));
        let is_repeated = employees.iter().any(|one| one.role == role && one.responsibilities == responsibilities);
        // A small model may repeat itself until the list is full.
        if slug(&role).is_empty() || is_repeated {
            continue;
        }
        // Only someone listed earlier can be the manager, so there is no loop. Failing that, it is the lead.
        let named = member.manager.as_deref().map(slug);
        let manager = employees.iter().find(|one| Some(slug(&one.role)) == named).or(employees.first());
        let reports_to = manager.map(|one| one.id.clone());
        employees.push(Employee { role, reports_to, responsibilities, ..Employee::default() });
        make_up_ids(&mut employees);
    }
    let name = Some(line(&team.team_name, LONGEST_TITLE)).filter(|name| !name.is_empty());
    let company =
        Company { name: name.unwrap_or(pick("New team", "新团队").into()), employees, ..Company::default() };
    Chart::new(company).ok().map(|chart| chart.company().clone())
}

fn line(text: &str, most_characters: usize) -> String {
    one_line(text).chars().take(most_characters).collect()
}
