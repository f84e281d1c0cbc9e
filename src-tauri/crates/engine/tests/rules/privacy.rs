//! Tiers, fallbacks, and what stays on this computer.

use bureau_calls::{Failure, Level, ModelProfile, MoveSpec};
use bureau_engine::*;
use serde_json::json;

use crate::firm::*;

/// The default model is in the cloud, and there is one on this computer.
fn firm_of(company: &str) -> Firm {
    let mut firm = Firm::new(company, cloud_model());
    firm.models.push(model());
    firm.restart();
    firm
}

fn planned(mut firm: Firm, reply: bureau_calls::Reply) -> Firm {
    firm.start(NewGoal::default());
    firm.reply("lead", reply);
    firm.answer(yes());
    firm
}

fn with_private_ann() -> String {
    TEAM.replace(
        "role: Buyer",
        "role: Buyer, private: true, tools: [search, fetch_page, write_file, 'mcp:far', 'mcp:near']",
    )
}

fn secret_report(redacted_summary: &str) -> bureau_calls::Reply {
    let report = json!({ "status": "done", "summary": "SECRET", "result": "# SECRET\nSECRET", "notes": "SECRET", "redacted_summary": redacted_summary });
    act("report", report)
}

#[track_caller]
fn assert_nothing_left(firm: &Firm) {
    for call in firm.calls.iter().filter(|call| call.start.recipient.is_some()) {
        assert!(!call.never_sees("SECRET").request().private);
    }
}

#[test]
fn an_employee_names_a_tier() {
    let mut firm = Firm::new(&TEAM.replace("role: Buyer", "role: Buyer, model: Fast"), cloud_model());
    firm.models.push(ModelProfile { tiers: vec!["fast".into()], ..model() });
    firm.restart();
    let firm = planned(firm, plan(&["ann", "bob"]));
    assert_eq!([&firm.call("ann").start.model, &firm.call("bob").start.model], ["big", "cloud"]);
}

#[test]
fn a_small_model_that_stands_in_for_a_manager_elsewhere_passes_on_no_private_summary() {
    let mut firm = firm_of(&with_private_ann());
    firm.models[0].fallback = Some("starter".into());
    firm.models.push(ModelProfile { name: "starter".into(), small: true, ..model() });
    firm.restart();
    let mut firm = planned(firm, plan(&["bob", "ann"]));
    firm.reply("ann", secret_report(""));
    firm.reply("bob", done("Brew it."));
    for _ in 0..2 {
        firm.reply("lead", says("Hm"));
    }
    assert!(firm.deliverable().markdown.contains("SECRET"));
    assert_eq!(firm.task("lead").report.as_ref().unwrap().summary, firm.task("bob").report.as_ref().unwrap().summary);
}

#[test]
fn after_one_repair_the_fallback_gets_one_try_and_then_the_task_fails() {
    let mut firm = firm_of(TEAM);
    firm.models[0].fallback = Some("big".into());
    firm.restart();
    let mut firm = planned(firm, plan(&["ann", "bob"]));
    let models: Vec<String> = (0..3).map(|_| firm.reply("ann", says("Hm")).start.model.clone()).collect();
    assert_eq!(
        (models, firm.task("ann").state),
        (["cloud", "cloud", "big"].map(String::from).into(), TaskState::Failed)
    );

    firm.end(&firm.call("bob"), Err(Failure::Unavailable("No credit.".into())));
    assert_eq!(firm.call("bob").start.model, "big");
}

#[test]
fn a_fallback_never_turns_local_into_cloud() {
    let mut firm = Firm::new(TEAM, ModelProfile { fallback: Some("cloud".into()), ..model() });
    firm.models.push(cloud_model());
    firm.restart();
    firm.start(NewGoal::default());
    firm.end(&firm.call("lead"), Err(Failure::Unavailable("Out of memory.".into())));
    assert_eq!((firm.goal().status, firm.calls.len()), (Status::Paused, 1));
}

#[test]
fn a_private_attachment_is_read_only_on_this_computer_and_still_reaches_the_document() {
    let mut firm = firm_of(TEAM);
    firm.attachments = vec![attachment("open.docx"), Attachment { private: true, ..attachment("SECRET.xlsx") }];
    let subtasks = json!([
        { "assignee": "ann", "task": "Read", "attachments": ["private-file-2"] },
        { "assignee": "bob", "task": "Polish", "attachments": [], "after": ["ann"] },
        { "assignee": "cy", "task": "Other", "attachments": ["open.docx"] },
    ]);
    let mut firm = planned(firm, act("delegate", json!({ "subtasks": subtasks })));
    firm.reply("ann", secret_report("")).sees("SECRET.xlsx");
    firm.restart();
    assert_eq!(firm.reply("bob", secret_report("")).sees("SECRET").start.model, "big");
    assert_eq!(firm.reply("cy", done("Open text")).start.model, "cloud");
    firm.reply("lead", act("read_file", json!({ "path": "bob-3.md" })));
    assert_eq!(firm.reply("lead", done("Opening")).sees("you may not read it").start.model, "cloud");

    assert!(firm.deliverable().markdown.contains("SECRET"));
    firm.answer(no("Do not mention SECRET"));
    firm.reply("lead", done("Opening"));
    firm.answer(yes());
    assert_nothing_left(&firm);
    assert!(firm.files.unwrap().private);
}

#[test]
fn the_mark_follows_reviews_questions_and_conversations() {
    let company = with_private_ann() + "  - {id: rev, role: Checker, reports_to: lead, reviews: [ann]}";
    let mut firm = planned(firm_of(&company), plan(&["ann"]));
    firm.reply("ann", act("escalate", json!({ "question": "SECRET?" })));
    firm.reply("lead", says("SECRET it is"));
    firm.reply("ann", secret_report(""));
    firm.reply("rev", verdict(true, "SECRET"));
    firm.order(Order::Talk { employee: "rev".into(), text: "Why?".into() });
    firm.call("rev").sees("SECRET");
    assert_eq!(firm.call("lead").start.model, "cloud");
    assert_nothing_left(&firm);
}

#[test]
fn a_private_question_is_private_before_anyone_has_taken_it_up() {
    let mut firm = planned(firm_of(&with_private_ann()), plan(&["ann"]));
    firm.order(Order::Pause);
    firm.reply("ann", act("escalate", json!({ "question": "SECRET?" })));
    firm.order(Order::Talk { employee: "lead".into(), text: "What is up?".into() });
    firm.call("lead").sees("SECRET?");
    assert_nothing_left(&firm);
}

#[test]
fn a_redacted_summary_leaves_only_after_the_boss_has_read_it() {
    let in_other_words = Answer { comment: "It is fine".into(), ..yes() };
    for (answer, seen) in
        [(yes(), "Costs are down"), (in_other_words, "It is fine"), (no(""), "you may not read it.\n")]
    {
        let mut firm = planned(firm_of(&with_private_ann()), plan(&["ann"]));
        firm.reply("ann", secret_report("Costs are down"));
        assert!(firm.thinking().is_empty() && firm.matter().question.contains("Cloud Inc"));
        assert_eq!((firm.matter().kind, firm.matter().work.as_str()), (MatterKind::Release, "Costs are down"));
        firm.answer(answer);
        assert_eq!(firm.call("lead").sees(seen).text().contains("Costs"), seen.contains("Costs"));
        assert_nothing_left(&firm);
    }
}

#[test]
fn private_work_has_no_tool_that_reaches_outside_and_writes_apart() {
    let mut firm = firm_of(&with_private_ann());
    firm.outfit.mcp_tools = [("far", true), ("near", false)]
        .map(|(server, remote)| {
            let offer =
                MoveSpec { name: format!("mcp_{server}"), description: String::new(), parameters: json!({}).into() };
            McpOffer { server: server.into(), tool: "tool".into(), remote, offer }
        })
        .into();
    firm.restart();
    let mut firm = planned(firm, plan(&["ann"]));
    let call = firm.reply("ann", act("write_file", json!({ "path": "a", "content": "SECRET" })));
    assert_eq!(call.offers(), ["report", "escalate", "write_file", "mcp_near"]);
    firm.run_tools(&assessed(Level::Write, None), &shows(""));
    assert!(firm.performed[0].private);
    firm.reply("ann", act("mcp_near", json!({})));
    firm.run_tools(&assessed(Level::Read, None), &shows(""));
    assert_eq!(firm.sign_off().subject.kind(), SignOffKind::Action);
}

#[test]
fn marking_a_project_holds_back_even_what_was_about_to_leave() {
    let mut firm = planned(firm_of(&TEAM.replace("role: Buyer", "role: Buyer, tools: [search]")), plan(&["ann"]));
    firm.reply("ann", act("search", json!({ "query": "tea" })));
    firm.step(Input::MakePrivate { goal: 1 }).unwrap();
    firm.run_tools(&assessed(Level::Read, None), &shows(""));
    assert!(firm.performed.is_empty());
    assert_eq!(firm.call("ann").start.model, "big");
}

#[test]
fn with_no_model_on_this_computer_private_work_waits() {
    let firm =
        planned(Firm::new(&TEAM.replace("role: Buyer", "role: Buyer, model: private"), cloud_model()), plan(&["ann"]));
    assert!(firm.goal().trouble.as_ref().unwrap().contains("must stay on this computer") && firm.calls.len() == 1);
}
