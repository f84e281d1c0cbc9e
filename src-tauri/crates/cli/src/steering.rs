//! The subcommands with which the boss answers and steers. Only a conversation makes a call.

use std::collections::BTreeSet;

use bureau_office::prose::headline;
use bureau_office::{Answer, Error, Exchange, Feed, Goal, GoalId, Office, Order, Result, Scope};
use bureau_office::{is_project_named, org, project_in_words};
use bureau_words::{listed, pick, say};

use crate::arguments::{Budget, Direct, Model, Reply, Steer};
use crate::companies::Found;
use crate::output::{say, warn};
use crate::running::next_change;
use crate::setting_up::existing_project;
use crate::{Exit, caller, local_model};

pub async fn steer(office: &Office, steer: Steer) -> Result<Exit> {
    let answer = |Reply { id, comment, budget }, answer| {
        (Some(id.goal), Order::Answer { sign_off: id.number, answer: Answer { comment, budget, ..answer } })
    };
    let (goal, order) = match steer {
        Steer::Approve { reply, plan, option } => {
            let plan = plan.map(|path| org::read_plan(&path)).transpose()?;
            answer(reply, Answer { approve: true, plan, option, ..Answer::default() })
        }
        Steer::Reject { reply, section } => answer(reply, Answer { section, ..Answer::default() }),
        Steer::Pause { goal } => (goal, Order::Pause),
        Steer::Unpause { goal } => (goal, Order::Resume),
        Steer::Stop { goal } => (goal, Order::Stop),
        Steer::Direct(Direct { text, goal: Some(goal), .. }) => (Some(goal), Order::Direct { text }),
        Steer::Direct(direct) => return direct_project(office, direct).await,
        Steer::Reassign { goal, task, employee } => (Some(goal), Order::Reassign { task, employee }),
        Steer::Redo { goal, task, comment } => (Some(goal), Order::Redo { task, comment }),
        Steer::Budget(Budget { goal: Some(goal), amount, .. }) => {
            let budget = amount.0.ok_or_else(|| {
                Error::bad_input(pick("A goal always has a budget. Give an amount.", "目标必须有预算，请给出金额。"))
            })?;
            (Some(goal), Order::SetBudget { budget })
        }
        Steer::Budget(budget) => return set_budget(office, budget).await,
        Steer::Begin { goal, text, criteria, attach } => {
            return office.begin(goal, text, criteria, attach.given()).await.map(|()| done(recorded()));
        }
        Steer::Talk { goal, employee, text, model } => return talk(office, goal, &employee, text, &model).await,
        Steer::Think { company, text, model } => return think(office, &company, text, &model).await,
    };
    give(office, goal, order).await
}

fn recorded() -> &'static str {
    match caller::guest().map(|guest| guest.host_stays) {
        Some(true) => pick("The Bureau that is running has acted on it.", "运行中的 Bureau 已经照办。"),
        Some(false) => pick(
            "Recorded. A goal that is running acts on it now, and any other at `bureau resume`.",
            "已记录。正在运行的目标会立即照办，其他目标在 `bureau resume` 时照办。",
        ),
        None => pick("Recorded. `bureau resume` acts on it.", "已记录。`bureau resume` 会照此继续。"),
    }
}

fn done(words: &str) -> Exit {
    say(words);
    Exit::Done
}

async fn give(office: &Office, goal: Option<GoalId>, order: Order) -> Result<Exit> {
    let words = match order {
        Order::Pause => pick("Paused, until `bureau unpause`.", "已暂停，`bureau unpause` 可以继续。"),
        Order::Stop => pick("Stopped.", "已停止。"),
        _ => recorded(),
    };
    let mut feed = office.subscribe();
    office.give(goal, order).await?;
    // A goal that has just ended writes out its finished parts.
    let is_for_all = goal.is_none();
    for goal in feed.now().unwrap_or_default().goals {
        if is_for_all {
            name_goal(&goal);
        }
        while goal.phase.is_over() && office.goal_row(goal.id)?.unfiled {
            next_change(&mut feed).await?;
        }
    }
    Ok(done(words))
}

fn name_goal(goal: &Goal) {
    let (text, project) = (headline(&goal.text), project_in_words(&goal.project));
    say(&crate::progress::of_goal(goal.id, &format!("{text} ({project})")));
}

/// A project is a boundary for context, so one directive never reaches two.
async fn direct_project(office: &Office, Direct { text, project, company, .. }: Direct) -> Result<Exit> {
    let company = company.map(|name| Found::named(office, &name)?.saved()).transpose()?;
    let mut goals = office.live_goals()?;
    goals.retain(|goal| !goal.phase.is_over() && company.is_none_or(|company| goal.company == company));
    goals.retain(|goal| project.as_ref().is_none_or(|name| is_project_named(&goal.project, name)));
    let places: BTreeSet<_> = goals.iter().map(|goal| (goal.company, goal.project.as_str())).collect();
    if places.is_empty() {
        return Err(Error::bad_input(pick(
            "There is no unfinished goal for this directive to reach. `bureau goals` lists the goals.",
            "没有可以接收这条指示的未完成目标。`bureau goals` 会列出所有目标。",
        )));
    } else if places.len() > 1 {
        let name = |(id, project)| Ok(format!("{} / {}", office.company(id)?.company.name, project_in_words(project)));
        return Err(Error::bad_input(say!(
            "Several projects have unfinished goals: {}. Choose one with --project and --company, or give --goal.",
            "多个项目都有未完成的目标：{}。请用 --project 和 --company 选一个，或给出 --goal。",
            listed(&places.into_iter().map(name).collect::<Result<Vec<_>>>()?)
        )));
    }
    // One goal's refusal does not keep it from the others.
    let mut outcome = Ok(());
    for goal in &goals {
        let given = office.order(goal.id, Order::Direct { text: text.clone() }).await;
        outcome = outcome.and(given.inspect(|()| name_goal(goal)));
    }
    outcome.map(|()| done(recorded()))
}

async fn talk(office: &Office, goal: GoalId, employee: &str, text: String, model: &Model) -> Result<Exit> {
    let mut feed = with_model(office, model).await?;
    office.order(goal, Order::Talk { employee: employee.to_owned(), text }).await?;
    print_reply(office, &mut feed, goal, employee).await
}

async fn think(office: &Office, company: &str, text: String, model: &Model) -> Result<Exit> {
    let found = Found::named(office, company)?;
    let mut feed = with_model(office, model).await?;
    let (goal, lead) = (office.think_aloud(found.save(office).await?, text).await?, &found.chart.lead().id);
    let exit = print_reply(office, &mut feed, goal, lead).await;
    warn(&say!(
        "\nGo on with `bureau talk {goal} {lead} TEXT`, or make it a goal with `bureau begin {goal} TEXT`.",
        "\n用 `bureau talk {goal} {lead} TEXT` 接着聊，或用 `bureau begin {goal} TEXT` 把它定为目标。"
    ));
    exit
}

async fn with_model(office: &Office, model: &Model) -> Result<Feed> {
    local_model::choose(office, model).await?;
    local_model::download_if_needed(office, model).await?;
    Ok(office.subscribe())
}

async fn print_reply(office: &Office, feed: &mut Feed, goal: GoalId, employee: &str) -> Result<Exit> {
    loop {
        match office.conversation(goal, employee)?.pop() {
            Some(Exchange { reply: Some(reply), .. }) => return Ok(done(&reply)),
            Some(Exchange { failure: Some(failure), .. }) => {
                warn(&failure);
                return Ok(Exit::Failed);
            }
            _ => drop(next_change(feed).await?),
        }
    }
}

async fn set_budget(office: &Office, Budget { amount, company, project, employee, .. }: Budget) -> Result<Exit> {
    let company = Found::named(office, &company.unwrap_or_default())?.save(office).await?;
    let scope = match (project, employee) {
        (Some(project), _) => Scope::Project { company, project: existing_project(office, company, &project)? },
        (_, Some(employee)) => Scope::Employee { company, employee },
        _ => Scope::Month { company },
    };
    office.set_budget(scope, amount.0).await?;
    Ok(done(pick("The budget is set.", "预算已设置。")))
}
