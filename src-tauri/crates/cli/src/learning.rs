//! The subcommands for appointments, memory and scorecards.

use bureau_office::{Appointment, Error, FIRST_PROJECT, Memo, MemoId, MemoKind, MemoryEdit, Office, Result};
use bureau_office::{project_in_words, word_for};
use bureau_words::{pick, say};
use clap::Args;
use serde_json::json;

use crate::companies::Found;
use crate::output::{say, say_json};
use crate::setting_up::existing_project;

#[derive(Args)]
pub struct Appoint {
    company: String,
    project: String,
    /// The employee's id. With no flag, they work there as they do in the chart
    employee: String,
    #[arg(long, default_value = "", hide_default_value = true)]
    role: String,
    /// In place of their responsibilities and instructions
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    instructions: String,
    /// The only tools that they may use there
    #[arg(long, value_name = "LIST", value_delimiter = ',', num_args = 0..=1)]
    tools: Option<Vec<String>>,
    /// Whose work they review there
    #[arg(long, value_name = "LIST", value_delimiter = ',', num_args = 0..=1)]
    reviews: Option<Vec<String>>,
}

#[derive(Args)]
pub struct Memory {
    company: String,
    /// Show only this project's, or add to it
    #[arg(long, value_name = "NAME")]
    project: Option<String>,
    /// Add a standing remark, which always reaches the lead
    #[arg(long, value_name = "TEXT", group = "edit")]
    add: Option<String>,
    #[arg(long, value_name = "ID", group = "edit")]
    pin: Option<MemoId>,
    #[arg(long, value_name = "ID", group = "edit")]
    unpin: Option<MemoId>,
    #[arg(long, value_name = "ID", group = "edit")]
    forget: Option<MemoId>,
    /// Give one the words in --text
    #[arg(long, value_name = "ID", group = "edit", requires = "text")]
    reword: Option<MemoId>,
    #[arg(long, requires = "reword")]
    text: Option<String>,
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Scorecards {
    company: String,
    #[arg(long, value_name = "NAME")]
    project: Option<String>,
    #[arg(long)]
    json: bool,
}

pub async fn appoint(office: &Office, flags: Appoint) -> Result<()> {
    let Appoint { company, project, employee, role, instructions, tools, reviews } = flags;
    let company = Found::named(office, &company)?.save(office).await?;
    let project = existing_project(office, company, &project)?;
    office.appoint(company, &project, Appointment { employee, role, instructions, tools, reviews }).await?;
    say(pick("That holds for the project's goals from now on.", "这项任命对该项目今后的目标生效。"));
    Ok(())
}

pub async fn memory(office: &Office, flags: Memory) -> Result<()> {
    let company = Found::named(office, &flags.company)?.save(office).await?;
    let project = flags.project.map(|name| existing_project(office, company, &name)).transpose()?;
    if let Some(text) = flags.add {
        let edit = MemoryEdit::Add { kind: MemoKind::Preference, text, role: String::new() };
        office.edit_memory(company, project.as_deref().unwrap_or(FIRST_PROJECT), edit).await?;
    }
    if let Some(id) = flags.pin.or(flags.unpin).or(flags.forget).or(flags.reword) {
        let memo = office.memory(company)?.into_iter().find(|memo| memo.id == id);
        let memo = memo.ok_or_else(|| Error::bad_input(say!("There is no note {id}.", "没有编号为 {id} 的记忆。")))?;
        let edit = match flags.text {
            Some(text) => MemoryEdit::Reword { id, text },
            None if flags.forget.is_some() => MemoryEdit::Forget { id },
            None => MemoryEdit::Pin { id, pinned: flags.pin.is_some() },
        };
        office.edit_memory(company, &memo.project, edit).await?;
    }
    let mut memos = office.memory(company)?;
    memos.retain(|memo| project.as_ref().is_none_or(|name| memo.project == *name));
    match (flags.json, memos.is_empty()) {
        (true, _) => say_json(&json!(memos)),
        (false, true) => say(pick("Nothing is remembered yet.", "还没有任何记忆。")),
        (false, false) => memos.iter().for_each(|memo| say(&describe(memo))),
    }
    Ok(())
}

fn describe(memo: &Memo) -> String {
    let source = memo
        .goal
        .map_or_else(|| pick("from you", "你添加的").into(), |goal| say!("from goal {goal}", "来自目标 {goal}"));
    let state = match (memo.pinned, memo.retired) {
        (true, _) => pick(", pinned", "，已置顶"),
        (_, true) => pick(", retired", "，已停用"),
        _ => "",
    };
    let private = if memo.private { pick(", stays on this computer", "，只留在这台电脑上") } else { "" };
    format!(
        "{}  {}  {} ({source}{state}{private}): {}",
        memo.id,
        project_in_words(&memo.project),
        word_for(memo.kind),
        memo.text
    )
}

pub async fn scorecards(office: &Office, flags: Scorecards) -> Result<()> {
    let company = Found::named(office, &flags.company)?.save(office).await?;
    let project = flags.project.map(|name| existing_project(office, company, &name)).transpose()?;
    let (cards, names) = (office.scorecards(company, project.as_deref())?, office.names_on_scorecards(company)?);
    if flags.json {
        let mut rows = json!(cards);
        cards.iter().enumerate().for_each(|(at, card)| rows[at]["name"] = json!(names[&card.employee]));
        say_json(&rows);
        return Ok(());
    }
    if cards.is_empty() {
        say(pick("No goal has ended yet.", "还没有已结束的目标。"));
    }
    for card in cards {
        say(&say!(
            "{}: {} of {} accepted first time; reworks {}; failed {}; {}; {} s at work",
            "{}：一次通过 {}/{}；返工 {}；失败 {}；{}；用时 {} 秒",
            names[&card.employee],
            card.first_time,
            card.tasks,
            card.reworks,
            card.failed,
            card.spent,
            card.seconds
        ));
    }
    Ok(())
}
