//! A small model is asked small questions, and code does its managing.

use bureau_calls::{ModelProfile, Reply};
use bureau_engine::*;

use crate::firm::*;

const PLAYBOOK: &str = "
playbook:
  - {assignee: ann, title: Leaves, task: List three teas., keep: true}
  - {assignee: bob, title: Brewing, task: Pick one., after: [ann]}
";

fn small_firm(company: &str) -> Firm {
    let mut firm = Firm::new(company, ModelProfile { small: true, slots: 1, ..model() });
    firm.start(NewGoal::default());
    firm
}

fn write_everything(firm: &mut Firm) {
    while let Some(employee) = firm.in_flight.first().map(|call| call.employee.clone()) {
        assert_eq!(firm.reply(&employee, says(&format!("Prose of {employee}."))).sees(GOAL).offers(), [""; 0]);
    }
}

#[test]
fn the_playbook_is_the_plan_and_a_newcomer_gets_a_share_too() {
    let mut firm = small_firm(&format!("{TEAM}{PLAYBOOK}"));
    let Subject::Plan { source, steps, estimate, .. } = firm.sign_off().subject else { panic!() };
    assert_eq!((source, steps.len(), estimate.calls, firm.calls.len()), (PlanSource::Playbook, 3, 3, 0));
    firm.answer(yes());
    write_everything(&mut firm);
    firm.calls[1].sees("Prose of ann.").sees("Pick one.").never_sees("<paper>");
    assert_eq!([0, 1].map(|call| firm.calls[call].text().matches(GOAL).count()), [1, 1]);
    let titles: Vec<String> = firm.deliverable().sections.into_iter().map(|section| section.title).collect();
    assert_eq!(titles, ["Leaves", "Brewing", "Taster"]);
}

#[test]
fn the_playbook_follows_an_employee_who_was_moved() {
    let mut firm = small_firm(&format!(
        "{}{PLAYBOOK}",
        TEAM.replace("role: Brewer, reports_to: lead", "role: Brewer, reports_to: cy")
    ));
    firm.answer(yes());
    write_everything(&mut firm);
    assert!(firm.deliverable().markdown.contains("Taster\n\n### Brewing\n\nProse of bob."));
    assert_eq!(firm.task("cy").report.as_ref().unwrap().summary, "- Brewing");
}

#[test]
fn the_bosss_comments_reach_those_who_write() {
    let mut firm = small_firm(&format!("{TEAM}{PLAYBOOK}"));
    firm.answer(no("Only green tea"));
    firm.answer(yes());
    firm.call("ann").sees("Only green tea");
    write_everything(&mut firm);
    firm.answer(no("Mention prices"));
    let before = firm.calls.len() - 1;
    write_everything(&mut firm);
    assert_eq!(firm.calls[before..].iter().filter(|call| call.text().contains("Mention prices")).count(), 3);
    assert_eq!(firm.deliverable().sections.len(), 3);
}

#[test]
fn prose_that_runs_on_twice_ends_at_a_whole_sentence_and_says_so() {
    let mut firm = small_firm(TEAM);
    firm.answer(yes());
    for _ in 0..2 {
        firm.reply("ann", Reply { cut_off: true, ..says("One. Two. Thr") });
    }
    let report = firm.task("ann").report.clone().unwrap();
    assert!(report.result == "One. Two." && report.notes.contains("length limit") && firm.logged("length limit"));
}

#[test]
fn no_document_is_made_of_nothing() {
    let mut firm = small_firm(TEAM);
    firm.answer(yes());
    while let Some(call) = firm.in_flight.first().cloned() {
        firm.end(&call, Ok(says(" ")));
    }
    assert!(firm.goal().failure.as_ref().unwrap().starts_with("Every part of the work failed."));
}

#[test]
fn a_manager_makes_no_call_and_the_document_holds_only_what_the_team_wrote() {
    let mut firm = small_firm(&format!("{TEAM}{PLAYBOOK}"));
    firm.answer(yes());
    write_everything(&mut firm);
    assert_eq!(firm.calls.iter().map(|call| call.employee.as_str()).collect::<Vec<_>>(), ["ann", "bob", "cy"]);
    let markdown = firm.deliverable().markdown;
    let parts = "## 1. Leaves\n\nProse of ann.\n\n## 2. Brewing\n\nProse of bob.\n\n## 3. Taster\n\nProse of cy.\n";
    assert_eq!(markdown.split_once("\n\n").unwrap().1, parts);
    assert_eq!(firm.task("lead").report.as_ref().unwrap().summary, "Prose of cy.");
}

fn hand_out(firm: &mut Firm, text: &str) {
    firm.order(Order::Direct { text: text.into() });
    write_everything(firm);
}

#[test]
fn a_request_on_the_side_is_no_summary_of_the_whole() {
    let mut firm = small_firm(TEAM);
    firm.answer(yes());
    write_everything(&mut firm);
    hand_out(&mut firm, "@ann: Check the date");
    assert_eq!(firm.deliverable().sections.len(), 4);
    assert_eq!(firm.task("lead").report.as_ref().unwrap().summary, "Prose of cy.");
}

#[test]
fn a_request_on_the_side_does_not_replace_what_the_lead_wrote_alone() {
    let mut firm = small_firm(&format!("{TEAM}limits: {{max_depth: 1}}"));
    write_everything(&mut firm);
    hand_out(&mut firm, "@ann: Add prices");
    let markdown = firm.deliverable().markdown;
    assert!(markdown.contains("Prose of lead.") && markdown.contains("Prose of ann."), "{markdown}");
}

#[test]
fn a_comment_reaches_the_team_of_a_manager_who_starts_over() {
    let mut firm = small_firm(&format!(
        "{TEAM}  - {{id: di, role: Clerk, reports_to: bob}}{PLAYBOOK}limits: {{smallest_split_words: 1}}"
    ));
    firm.answer(yes());
    write_everything(&mut firm);
    firm.answer(no("Mention prices"));
    write_everything(&mut firm);
    firm.calls.iter().rfind(|call| call.employee == "di").unwrap().sees("Mention prices");
}

#[test]
fn steering_back_reaches_those_who_write() {
    let mut firm = small_firm(&format!("{TEAM}limits: {{drift_rounds: 1}}"));
    firm.answer(yes());
    for employee in ["ann", "bob", "cy"] {
        firm.reply(employee, says("Cakes are good."));
    }
    firm.reply("lead", verdict(false, "It is about cakes"));
    firm.answer(no("Tea only"));
    firm.call("ann").sees("It is about cakes").sees("Tea only");
}

#[test]
fn a_lesson_for_the_lead_goes_to_those_who_write() {
    let mut firm = small_firm(TEAM);
    firm.answer(yes());
    write_everything(&mut firm);
    firm.answer(no("Too formal"));
    write_everything(&mut firm);
    firm.answer(yes());
    firm.start(NewGoal::default());
    firm.answer(yes());
    firm.call("ann").sees("A lesson from the boss: Too formal").sees("working on this goal").never_sees("Delivered on");
}
