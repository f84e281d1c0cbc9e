use std::sync::{Arc, Barrier};

use serde_json::json;

use crate::world::*;

fn sixteen_workers() -> World {
    let world = World::new();
    let staff = (2..16).map(|n| format!("    - {{id: w{n}, name: W{n}, role: Writer, reports_to: lead}}\n"));
    world.write("team.yaml", format!("{TEAM}{}", staff.collect::<String>()));
    world
}

#[test]
fn with_sixteen_calls_in_flight_the_budget_holds_and_yes_does_not_raise_it() {
    let world = sixteen_workers();
    let all_in_flight = Arc::new(Barrier::new(16));
    world.script(move |asked| {
        if !asked.is("Mara") {
            all_in_flight.wait();
        }
        usual(asked)
    });
    let paused = world.bureau("run team.yaml Tea MODEL --yes --json --price 0,10 --budget 1.40").exits(3).json();
    assert_eq!((&paused["status"], &paused["cost_usd"]), (&json!("paused"), &json!(1.39264)));

    // The price is remembered, so leaving it out does not get past the budget.
    world.bureau("resume MODEL --yes").exits(3);
    world.answer("budget", "approve", "--budget 2");
    assert_eq!(world.ok("resume MODEL --yes --json").json()["cost_usd"], 1.47456);
}

#[test]
fn a_projects_budget_holds_across_runs() {
    let world = World::new();
    world.ok("project team.yaml Spring --new");
    world.ok("budget 0.50 --company team.yaml --project Spring");
    world.ok("run Teahouse One MODEL --yes --formats md --price 0,10 --project spring");
    world.ok("run Teahouse Two MODEL --yes --formats md --price 0,10");
    world.bureau("run Teahouse Three MODEL --yes --price 0,10 --project Spring").exits(3);
    assert!(world.waiting("budget")["title"].as_str().unwrap().contains("Spring project"));
    assert!(world.ok("budgets Teahouse").out.contains("Project Spring: $0.49 spent of $0.50"));
}

#[test]
fn the_cap_on_calls_pauses_a_goal() {
    let world = World::new();
    assert_eq!(world.bureau("run team.yaml Tea MODEL --yes --json --max-calls 2").exits(3).json()["calls"], 2);
    world.answer("budget", "reject", "");
    assert_eq!(world.asked().len(), 2);
    assert!(world.ok("goals").out.contains("stopped"));
}

#[test]
fn a_call_that_never_ends_fails_its_task_at_the_time_limit() {
    let world = World::new();
    world.write("team.yaml", format!("{TEAM}  limits: {{call_seconds: 2}}"));
    world.script(|asked| if asked.is("Bob") { Say::Nothing } else { usual(asked) });
    let ran = world.ok("run team.yaml Tea MODEL --yes --json --formats md --budget 1");
    assert!(ran.json()["warnings"][0].as_str().unwrap().contains("failed") && ran.err.contains("No price is known"));
    let document = ran.document();
    assert!(
        document.contains("(Bob) failed: The model gave no answer within the time limit of 2 seconds"),
        "{document}"
    );
    world.wait_until(|seen| seen.hung_up == 2);
}
