//! A goal's records as text that a person can read: for the command, and for exporting the whole record.

mod sign_offs;
mod work;

use std::path::Path;

use bureau_engine::prose::{bullets, labelled, numbered, paragraphs};
use bureau_engine::{GoalId, Objection, SignOff};
use bureau_store::Records;
use bureau_words::{pick, say};
use serde_json::json;

pub use self::sign_offs::{describe_evidence, describe_sign_off};
pub use self::work::{describe_departures, describe_question, describe_task};
use crate::reader::{goal_view, task_view};
use crate::wording::{sign_off_state_in_words, status_in_words};
use crate::{GoalView, Reader, Result, writing};

impl Reader {
    /// As Markdown or, where the path ends in `.json`, as the stored rows themselves.
    pub fn export_record(&self, goal: GoalId, path: &Path) -> Result<()> {
        let as_rows = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        let text = self.read(|records| if as_rows { rows(records, goal) } else { story(records, goal) })?;
        let departures = if as_rows { String::new() } else { describe_departures(&self.departures(goal)?) };
        writing::export(path, &(paragraphs([text, departures]) + "\n"))
    }
}

fn rows(records: &Records, goal: GoalId) -> Result<String> {
    let (mut record, tasks) = (json!(goal_view(records, goal)?), records.tasks(goal)?);
    let calls = tasks.iter().map(|task| records.calls(goal, task.id)).collect::<Result<Vec<_>, _>>()?;
    record["calls"] = json!(calls.concat());
    record["actions"] = json!(records.actions(goal)?);
    record["tasks"] = json!(tasks);
    Ok(format!("{record:#}"))
}

fn story(records: &Records, id: GoalId) -> Result<String> {
    let GoalView { goal, company, sign_offs, questions, log, .. } = goal_view(records, id)?;
    let tasks = records.tasks(id)?.into_iter().map(|task| Ok(describe_task(&task_view(records, task)?, &company)));
    let timeline = log.iter().map(|entry| format!("{} {}", crate::local_time(entry.event.at), entry.event.text));
    let answered = |sign_off: &SignOff| {
        let answer = labelled([
            (pick("Answer", "答复"), sign_off_state_in_words(sign_off.state)),
            (pick("Comment", "意见"), &sign_off.comment),
        ]);
        paragraphs([format!("### {}", sign_off.title), answer, quoted(&describe_sign_off(sign_off, &company))])
    };
    let facts = [
        say!("Company: {}, project {}", "公司：{}，项目：{}", company.name, goal.project),
        say!("Status: {}", "状态：{}", status_in_words(goal.status)),
        say!("Calls: {}, costing {}", "调用：{} 次，花费 {}", goal.calls, goal.spent),
    ];
    Ok(paragraphs([
        say!("# The record of goal {id}", "# 目标 {id} 的记录"),
        bullets(&facts),
        under(pick("## The goal", "## 目标"), &quoted(&goal.text)),
        under(pick("## Criteria", "## 验收标准"), &numbered(&goal.criteria)),
        under(pick("## Directives", "## 指示"), &bullets(&goal.directives)),
        under(pick("## Timeline", "## 时间线"), &bullets(&timeline.collect::<Vec<_>>())),
        under(pick("## Sign-offs", "## 签批"), &paragraphs(sign_offs.iter().map(answered))),
        under(
            pick("## Questions", "## 请示"),
            &paragraphs(questions.iter().map(|question| describe_question(question, &company))),
        ),
        under(pick("## Tasks", "## 任务"), &paragraphs(tasks.collect::<Result<Vec<_>>>()?)),
    ]))
}

fn describe_objections(objections: &[Objection]) -> String {
    let lines = objections.iter().map(|Objection { by, to, text, answer }| match answer {
        Some(answer) => say!("{by}: {text} {to} answered: {answer}", "{by}：{text} {to}答复：{answer}"),
        None => say!("{by}: {text} NOT ANSWERED by {to}.", "{by}：{text} {to}没有答复。"),
    });
    under(pick("Objections:", "异议："), &bullets(&lines.collect::<Vec<_>>()))
}

/// Nothing, if there is no text.
fn under(heading: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{heading}\n\n{text}") }
}

/// Keeps someone's own headings and code from mixing with the record's.
fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}")).collect::<Vec<_>>().join("\n")
}
