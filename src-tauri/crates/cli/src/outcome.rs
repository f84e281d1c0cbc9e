//! Telling the boss where a goal stands.

use std::path::Path;

use bureau_office::{CriterionStatus, Goal, Office, Result, Status, Subject};
use bureau_words::{pick, say};
use serde_json::json;

use crate::Exit;
use crate::output::{say, say_json, warn, warn_of};
use crate::progress::of_goal;

pub fn report(office: &Office, goal: &Goal, as_json: bool) -> Result<Exit> {
    let is_delivered = goal.status == Status::Delivered;
    let warnings = if is_delivered { shortcomings(office, goal)? } else { Vec::new() };
    if as_json {
        say_json(&json!({
            "goal": goal.id.to_string(),
            "status": goal.status,
            "calls": goal.calls,
            "cost_usd": goal.spent,
            "files": goal.files,
            "text": goal.text,
            "reason": goal.failure.as_ref().or(goal.trouble.as_ref()),
            "warnings": warnings,
        }));
    }
    let words = of_goal(goal.id, &outcome_in_words(goal));
    match (is_delivered, as_json) {
        (true, true) => {}
        (true, false) => say(&words),
        (false, _) => warn(&words),
    }
    warn_of(&warnings);
    Ok(match goal.status {
        Status::Delivered => Exit::Done,
        Status::Failed | Status::Stopped => Exit::Failed,
        _ => Exit::Waiting,
    })
}

/// What the sign-off showed, which nobody has read if `--yes` signed it.
fn shortcomings(office: &Office, goal: &Goal) -> Result<Vec<String>> {
    let mut found: Vec<String> = goal.trouble.iter().cloned().collect();
    if let Some(Subject::Deliverable { deliverable }) = office.last_sign_off_in_brief(goal.id)?.map(|last| last.subject)
    {
        let failed =
            deliverable.failed.iter().map(|part| say!("“{}” failed: {}", "“{}”失败了：{}", part.title, part.reason));
        let unmet = deliverable.criteria.iter().filter(|answer| answer.status == CriterionStatus::NotMet);
        let unanswered = deliverable.objections.iter().filter(|objection| objection.answer.is_none());
        found.extend(failed.chain(unmet.map(|answer| say!("Not met: {}", "未达到：{}", answer.criterion))));
        found.extend(unanswered.map(|objection| say!("{} objects: {}", "{}有异议：{}", objection.by, objection.text)));
        found.extend(deliverable.open_points);
    }
    Ok(found)
}

/// Where a goal stands, and what the boss can do next.
pub fn outcome_in_words(goal: &Goal) -> String {
    let kept = goal
        .folder
        .as_ref()
        .map(|folder| say!("\nThe finished parts are in {folder}", "\n已完成的部分在 {folder}"))
        .unwrap_or_default();
    match (goal.status, &goal.trouble) {
        (Status::Delivered, _) => {
            let is_document = |file: &&String| Path::new(file).parent() == goal.folder.as_deref().map(Path::new);
            let files: String = goal.files.iter().filter(is_document).map(|file| format!("\n{file}")).collect();
            say!(
                "delivered, after {} calls costing {}. The document is at{files}",
                "已交付，共调用 {} 次，花费 {}。成果文档在{files}",
                goal.calls,
                goal.spent
            )
        }
        (Status::Failed, _) => {
            let (cause, id, root) = (goal.failure.as_deref().unwrap_or_default(), goal.id, goal.root.unwrap_or(1));
            say!(
                "failed. {cause}\nTo try again: `bureau redo {id} {root}`, then `bureau resume`.{kept}",
                "失败了。{cause}\n要重试：先 `bureau redo {id} {root}`，再 `bureau resume`。{kept}"
            )
        }
        (Status::Stopped, _) => say!("stopped.{kept}", "已停止。{kept}"),
        (Status::Paused, _) if goal.paused_by_boss => {
            say!("paused by you, until `bureau unpause {}`.", "你已暂停，`bureau unpause {}` 可以继续。", goal.id)
        }
        (Status::Paused, Some(trouble)) => {
            say!(
                "paused. {trouble}\nOnce that is mended, `bureau resume` carries on.",
                "已暂停。{trouble}\n解决之后，`bureau resume` 会继续。"
            )
        }
        (Status::Paused, None) => {
            pick("paused at a limit. See `bureau approvals`.", "到达上限，已暂停。请看 `bureau approvals`。").into()
        }
        (Status::Waiting, _) => {
            pick("waiting for you. See `bureau approvals`.", "等你处理。请看 `bureau approvals`。").into()
        }
        (Status::Queued, _) => pick("in the overnight queue.", "在夜间任务队列中。").into(),
        (Status::Working, _) => pick("under way.", "进行中。").into(),
        (Status::Talking, _) => say!(
            "still a conversation. `bureau begin {} TEXT` makes it a goal.",
            "还在讨论。`bureau begin {} TEXT` 可以把它定为目标。",
            goal.id
        ),
    }
}
