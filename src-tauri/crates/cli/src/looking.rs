//! The subcommands that only read.

use std::path::Path;

use bureau_office::prose::{headline, paragraphs};
use bureau_office::{Company, describe_departures, describe_evidence};
use bureau_office::{Error, GoalId, GoalView, LogEntry, Reader, Result, Scope, SignOff, Subject, TaskId};
use bureau_office::{Readership, status_in_words, task_state_in_words};
use bureau_office::{describe_question, describe_sign_off, describe_task, local_time, org};
use bureau_words::{pick, say};
use serde_json::json;

use crate::arguments::{Look, SignOffId};
use crate::companies::{self, Found};
use crate::output::{say, say_json};

pub fn look(data: &Path, look: Look) -> Result<()> {
    let reader = Reader::open(data)?;
    let company = |name: &str| Found::named(&reader, name);
    match look {
        Look::Check { path, json } => companies::check(&reader, &path, json),
        Look::Export { company: name, out, package } => companies::export(&company(&name)?, &out, package),
        Look::Approvals { json } => approvals(&reader, json),
        Look::Plan { id } => plan(&reader, id),
        Look::Goals => goals(&reader),
        Look::Show { goal, task } => show(&reader, goal, task),
        Look::Log { goal, json } => log(&reader, goal, json),
        Look::Record { goal, out } => reader.export_record(goal, &out),
        Look::Budgets { company: name } => budgets(&reader, &company(&name)?),
        Look::Brief { html, json, company: name, days, no_private } => {
            let company = name.map(|name| company(&name)?.saved()).transpose()?;
            let readership = if no_private { Readership::Elsewhere } else { Readership::ThisComputer };
            match html {
                Some(file) => reader.export_brief(days, company, readership, &file),
                None if json => reader.brief_over(days, company, readership).map(|brief| say_json(&json!(brief))),
                None => reader.brief_over(days, company, readership).map(|brief| say(&brief.as_text())),
            }
        }
        Look::Routines { json } => crate::routines::list(&reader, json),
        Look::Queue { json } => crate::overnight::list(&reader, json),
    }
}

pub fn id_of(sign_off: &SignOff) -> SignOffId {
    SignOffId { goal: sign_off.goal, number: sign_off.id }
}

/// With the evidence check, where it is a deliverable.
pub fn in_full(reader: &Reader, sign_off: &SignOff, company: &Company) -> Result<String> {
    let evidence = match &sign_off.subject {
        Subject::Deliverable { deliverable } => {
            describe_evidence(&reader.evidence(sign_off.goal, sign_off.id)?, &deliverable.markdown)
        }
        _ => String::new(),
    };
    Ok(paragraphs([describe_sign_off(sign_off, company), evidence]))
}

fn approvals(reader: &Reader, as_json: bool) -> Result<()> {
    let mut rows = Vec::new();
    for sign_off in reader.waiting_in_full()? {
        let GoalView { goal, company, .. } = reader.goal(sign_off.goal)?;
        let (id, detail) = (id_of(&sign_off).to_string(), in_full(reader, &sign_off, &company)?);
        if !as_json {
            say(&say!(
                "{id}  {}\nGoal {}: {}\n\n{detail}\n",
                "{id}  {}\n目标 {}：{}\n\n{detail}\n",
                sign_off.title,
                goal.id,
                headline(&goal.text)
            ));
        }
        rows.push(json!({
            "id": id,
            "kind": sign_off.subject.kind(),
            "goal": goal.id.to_string(),
            "title": sign_off.title,
            "detail": detail,
            "subject": sign_off.subject,
        }));
    }
    match (as_json, rows.is_empty()) {
        (true, _) => say_json(&rows.into()),
        (false, true) => say(pick("Nothing waits for you.", "没有等你处理的事。")),
        (false, false) => say(pick(
            "Answer with `bureau approve ID` or `bureau reject ID --comment TEXT`, then `bureau resume`.",
            "用 `bureau approve ID` 或 `bureau reject ID --comment TEXT` 答复，然后运行 `bureau resume`。",
        )),
    }
    Ok(())
}

fn plan(reader: &Reader, id: SignOffId) -> Result<()> {
    let sign_off = reader.goal(id.goal)?.sign_offs.into_iter().find(|one| one.id == id.number);
    let Some(Subject::Plan { steps, .. }) = sign_off.map(|one| one.subject) else {
        return Err(Error::bad_input(say!("{id} is not a plan.", "{id} 不是计划。")));
    };
    say(org::plan_to_yaml(&steps).trim_end());
    Ok(())
}

fn goals(reader: &Reader) -> Result<()> {
    for company in reader.companies()? {
        say(&company.name);
        let mut page = reader.goals(company.id, None)?;
        while let Some(oldest) = page.last().map(|goal| goal.id) {
            for goal in &page {
                let (status, spent) = (status_in_words(goal.status), goal.spent.to_string());
                let text = if goal.text.is_empty() {
                    pick("(thinking aloud)", "（正在讨论）").into()
                } else {
                    headline(&goal.text)
                };
                say(&format!("{:>5}  {status:<9}  {spent:>8}  {text}", goal.id));
            }
            page = reader.goals(company.id, Some(oldest))?;
        }
    }
    Ok(())
}

fn show(reader: &Reader, goal: GoalId, task: Option<TaskId>) -> Result<()> {
    let view = reader.goal(goal)?;
    if let Some(task) = task {
        say(&describe_task(&reader.task(goal, task)?, &view.company));
        return Ok(());
    }
    say(&format!("{}\n\n{}\n", view.goal.text, crate::outcome::outcome_in_words(&view.goal)));
    for task in &view.tasks {
        let under = task.parent.map(|parent| say!(", for task {parent}", "，属于任务 {parent}")).unwrap_or_default();
        say(&format!(
            "{:>5}  {:<9}  {} ({}{under})",
            task.id,
            task_state_in_words(task.state),
            task.title,
            task.employee
        ));
    }
    view.questions.iter().for_each(|question| say(&format!("\n{}", describe_question(question, &view.company))));
    say(&format!("\n{}", describe_departures(&reader.departures(goal)?)));
    Ok(())
}

fn log(reader: &Reader, goal: Option<GoalId>, as_json: bool) -> Result<()> {
    let print = |LogEntry { seq, event }: &LogEntry| {
        if !as_json {
            let detail: String = event.detail.lines().map(|line| format!("\n        {line}")).collect();
            return say(&say!(
                "{}  goal {}  {}{detail}",
                "{}  目标 {}  {}{detail}",
                local_time(event.at),
                event.goal,
                event.text
            ));
        }
        say_json(&json!({
            "seq": seq,
            "at": jiff::Timestamp::from_millisecond(event.at.0).unwrap_or_default().to_string(),
            "goal": event.goal.to_string(),
            "kind": event.kind,
            "task": event.task,
            "employee": event.employee,
            "text": event.text,
            "detail": event.detail,
        }));
    };
    if let Some(goal) = goal {
        reader.log(goal)?.iter().for_each(print);
        return Ok(());
    }
    let mut page = reader.log_after(0)?;
    while let Some(last) = page.last().map(|entry| entry.seq) {
        page.iter().for_each(print);
        page = reader.log_after(last)?;
    }
    Ok(())
}

fn budgets(reader: &Reader, company: &Found) -> Result<()> {
    say(&say!(
        "Each goal: {}, unless it is given a budget of its own",
        "每个目标：{}，另设了预算的除外",
        company.chart.company().limits.goal_budget
    ));
    for row in reader.budgets(company.saved()?)? {
        let what = match &row.scope {
            Scope::Month { .. } => pick("This month", "本月").to_owned(),
            Scope::Project { project, .. } => say!("Project {project}", "项目 {project}"),
            Scope::Employee { employee, .. } => {
                say!("{} ({employee}), this month", "{}（{employee}），本月", company.chart.name(employee))
            }
        };
        let limit = row.limit.map_or_else(
            || pick(", with no budget", "，未设预算").to_owned(),
            |limit| say!(" of {limit}", "，预算 {limit}"),
        );
        say(&say!("{what}: {} spent{limit}", "{what}：已花费 {}{limit}", row.spent));
    }
    Ok(())
}
