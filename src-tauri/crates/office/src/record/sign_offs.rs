//! A sign-off in words.

use bureau_engine::prose::{bullets, numbered, paragraphs};
use bureau_engine::{CriterionStatus, Deliverable, Matter, SignOff, Subject};
use bureau_org::{Company, Step};
use bureau_words::{listed, pick, say};

use super::{describe_objections, under};
use crate::Claim;

/// All that the boss needs in order to answer.
pub fn describe_sign_off(sign_off: &SignOff, company: &Company) -> String {
    match &sign_off.subject {
        Subject::Plan { steps, estimate, ceiling, .. } => {
            let cost = estimate.cost.map_or_else(
                || pick("no known price", "价格未知").to_owned(),
                |cost| say!("about {cost}", "约 {cost}"),
            );
            let limits = say!(
                "Estimate: {} calls, {cost}. Ceiling: {} calls and {}.",
                "预计：调用 {} 次，{cost}。上限：调用 {} 次，{}。",
                estimate.calls,
                ceiling.calls,
                ceiling.budget
            );
            paragraphs([numbered(&steps.iter().map(|step| describe_step(step, company)).collect::<Vec<_>>()), limits])
        }
        Subject::Deliverable { deliverable } => describe_deliverable(deliverable),
        Subject::Decision { matter: Matter { question, evidence, risk, options, work, .. } } => paragraphs([
            question.clone(),
            under(pick("The work:", "相关工作："), work),
            under(pick("Evidence:", "依据："), evidence),
            under(pick("Risk:", "风险："), risk),
            under(pick("Options:", "选项："), &numbered(options)),
        ]),
        Subject::Action { assessment, interrupted, .. } => paragraphs([
            if *interrupted {
                pick(
                    "It may or may not have happened. Approving does it again.",
                    "这件事可能已经发生，也可能没有。批准后会再做一次。",
                )
                .into()
            } else {
                String::new()
            },
            say!("What will happen: {}", "将会发生：{}", assessment.description),
            assessment.caution.clone().unwrap_or_default(),
            under(pick("Exactly:", "具体内容："), &assessment.exact),
            pick("An approval is good for this, once.", "批准只对这件事有效，且仅限一次。").into(),
        ]),
        Subject::Budget { spent, limit, suggested, .. } => say!(
            "{spent} of {limit} is spent. Approving raises the budget to {suggested}, or to an amount that you give. \
             Rejecting stops the goal.",
            "预算 {limit}，已花费 {spent}。批准会把预算提高到 {suggested}，或你给出的金额；拒绝会停止目标。"
        ),
        Subject::CallCap { suggested, .. } => {
            say!(
                "Approving allows {suggested} calls in all. Rejecting stops the goal.",
                "批准后总共可调用 {suggested} 次；拒绝会停止目标。"
            )
        }
    }
}

fn describe_step(step: &Step, company: &Company) -> String {
    let after: Vec<&str> = step.after.iter().map(|id| company.name_of(id)).collect();
    let after = if after.is_empty() { String::new() } else { say!(", after {}", "（在{}之后）", listed(&after)) };
    let sign_off = if step.ask_boss {
        pick(" You sign this before it moves on.", " 这一步要你签批后才继续。")
    } else {
        ""
    };
    say!("{}{after}: {}{sign_off}", "{}{after}：{}{sign_off}", company.name_of(&step.assignee), step.task)
}

fn describe_deliverable(deliverable: &Deliverable) -> String {
    let criteria = deliverable.criteria.iter().map(|answer| {
        let status = match answer.status {
            CriterionStatus::Met => pick("Met", "已达到"),
            CriterionStatus::NotMet => pick("NOT MET", "未达到"),
            CriterionStatus::Unknown => pick("Unknown", "未知"),
        };
        let place = if answer.place.is_empty() { String::new() } else { format!(" ({})", answer.place) };
        format!("{status}: {}{place}", answer.criterion)
    });
    paragraphs([
        deliverable.markdown.to_string(),
        under(
            pick("Your criteria, as the lead sees them:", "负责人对验收标准的自评："),
            &numbered(&criteria.collect::<Vec<_>>()),
        ),
        describe_objections(&deliverable.objections),
        under(
            pick("Files written in the project's folder:", "写入项目文件夹的文件："),
            &bullets(&deliverable.files_written),
        ),
        under(pick("Left open for you:", "留给你定夺："), &bullets(&deliverable.open_points)),
    ])
}

/// Those with no source come first, each among the words around it in `markdown`.
pub fn describe_evidence(claims: &[Claim], markdown: &str) -> String {
    const AROUND: usize = 30;
    let units: Vec<u16> = markdown.encode_utf16().collect();
    let in_its_place = |claim: &Claim| {
        let around =
            &units[(claim.start as usize).saturating_sub(AROUND)..units.len().min(claim.end as usize + AROUND)];
        say!("{}, in “…{}…”", "{}，见“…{}…”", claim.text, String::from_utf16_lossy(around).replace('\n', " "))
    };
    let unsourced: Vec<String> = claims.iter().filter(|claim| claim.found.is_none()).map(in_its_place).collect();
    let sourced = claims.iter().filter_map(|claim| {
        let found = claim.found.as_ref()?;
        Some(format!("{}: {} {}", claim.text, found.name, found.place))
    });
    paragraphs([
        under(pick("NO SOURCE was found for:", "以下内容没有找到来源："), &bullets(&unsourced)),
        under(pick("Sources:", "来源："), &bullets(&sourced.collect::<Vec<_>>())),
    ])
}
