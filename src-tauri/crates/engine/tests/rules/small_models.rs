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
    assert_eq!([0, 1].map(|call| firm.calls[call].text().matches(GOAL).count()), [1, 2]);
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
