//! Projects, their appointments and what they learn, across separate runs of the command.

use serde_json::Value;

use crate::world::*;

const RUN: &str = "MODEL --formats md --json";

/// The requests that one command line makes.
fn asked_by(world: &World, line: &str) -> Vec<String> {
    let before = world.asked().len();
    world.ok(line);
    world.asked()[before..].iter().map(|asked| asked.0.to_string()).collect()
}

#[test]
fn one_employee_leads_one_project_and_reviews_in_another_and_nothing_crosses() {
    let world = World::new();
    world.write("team.yaml", TEAM);
    world.ok("project team.yaml Alpha --new --brief 'ALPHA brief'");
    world.ok("project Teahouse Beta --new");
    world.ok("memory Teahouse --project Alpha --add 'ALPHA remark'");
    world.ok("appoint Teahouse Alpha bob --instructions 'ALPHA ways' --tools write_file");
    let refused = world.bureau("appoint Teahouse Beta lead --reviews bob").exits(2);
    assert!(refused.err.contains("Choose another lead first"), "{}", refused.err);
    world.write("papers/beta/note.txt", "");
    world.ok("project Teahouse Alpha --folder papers");
    assert!(world.bureau("project Teahouse Beta --folder papers/beta").exits(2).err.contains("would share files"));
    world.ok("project Teahouse Beta --lead ann");
    world.ok("appoint Teahouse Beta lead --role Auditor --reviews bob");

    let alpha = asked_by(&world, &format!("run Teahouse 'Tea for ALPHA' --project alpha --yes {RUN}"));
    assert!(alpha.iter().all(|asked| asked.contains("ALPHA brief") && asked.contains("ALPHA remark")));
    assert!(alpha[0].contains("You are Mara, the Lead") && world.last_seen_by("Bob").contains("ALPHA ways"));

    let beta = asked_by(&world, &format!("run Teahouse 'Tea for others' --project Beta --yes {RUN}"));
    assert!(beta.iter().all(|asked| !asked.contains("ALPHA") && !asked.contains("write_file")));
    assert!(beta[0].contains("You are Ann") && beta[2].contains("You are Mara, the Auditor"), "{beta:#?}");
}

#[test]
fn a_waiting_plan_carries_on_under_a_new_lead() {
    let world = World::new();
    world.write("team.yaml", TEAM);
    world.bureau(&format!("run team.yaml Tea {RUN}")).exits(3);
    let waiting = world.waiting("plan");
    world.ok("project Teahouse General --lead bob");
    assert_eq!(world.waiting("plan")["id"], waiting["id"]);
    let document = world.ok(&format!("resume --yes {RUN}")).document();
    assert!(document.find("Text by Bob").unwrap() < document.find("Text by Mara").unwrap(), "{document}");
    assert!(world.ok("log 1").out.contains("Bob took over from Mara"));
}

#[test]
fn a_send_back_is_remembered_scored_and_forgotten_and_the_plan_is_reused() {
    let world = World::new();
    world.write("team.yaml", TEAM);
    world.bureau(&format!("run team.yaml 'A buying guide to green tea' {RUN}")).exits(3);
    world.answer("plan", "approve", "");
    world.bureau(&format!("resume {RUN}")).exits(3);
    world.answer("deliverable", "reject", "--section 1 --comment 'Quote prices per kilo'");
    world.ok(&format!("resume --yes {RUN}"));

    let memory = world.ok("memory Teahouse --json").json();
    let memo = |kind: &str| -> &Value { memory.as_array().unwrap().iter().find(|one| one["kind"] == kind).unwrap() };
    assert!(memo("lesson")["role"] == "Buyer" && memo("lesson")["goal"] == 1);
    assert!(world.ok("scorecards Teahouse").out.contains("Ann: 0 of 1 accepted first time; reworks 1"));

    let next = format!("run Teahouse 'A buying guide to black tea' --yes {RUN}");
    let planned = world.ok(&next);
    let offer = format!("--playbook {}", memo("playbook")["id"]);
    assert!(planned.err.contains(&offer) && world.last_seen_by("Ann").contains("per kilo"), "{}", planned.err);

    world.ok(&format!("memory Teahouse --forget {}", memo("lesson")["id"]));
    let reused = asked_by(&world, &format!("{next} {offer}"));
    assert_eq!((planned.json()["calls"].as_u64(), reused.len()), (Some(4), 3));
    assert!(reused.iter().all(|asked| !asked.contains("per kilo")));
}

#[test]
fn a_saved_company_works_as_a_department_and_a_missing_one_is_named() {
    let world = World::new();
    world.write("team.yaml", TEAM.replace("role: Brewer", "role: Brewer, department: Studio"));
    let missing = world.bureau(&format!("run team.yaml Tea --yes {RUN}")).exits(2);
    assert!(missing.err.contains("Bob coordinates the department \"Studio\""), "{}", missing.err);

    world.write("studio.yaml", "name: Studio\nagents:\n  - {id: ann, name: Iris, role: Painter}");
    world.ok("import studio.yaml");
    let ran = world.ok(&format!("run team.yaml 'A SECRET blend' --yes {RUN}"));
    let iris = world.last_seen_by("Iris");
    assert!(ran.document().contains("Text by Iris") && iris.contains("Company: Studio") && !iris.contains("SECRET"));
    let cards = world.ok("scorecards Teahouse").out;
    assert!(cards.contains("Iris (Studio): 1 of 1") && !cards.contains("bob/ann"), "{cards}");
}

#[test]
fn a_scorecard_names_someone_who_was_only_in_a_goals_own_chart() {
    let world = World::new();
    world.ok(&format!("run team.yaml Tea --yes {RUN}"));
    world.write("team.yaml", TEAM.replace("id: bob, name: Bob", "id: cy, name: Cy").replace("Ann", "Annie"));
    let cards = world.ok("scorecards team.yaml --json").json();
    let names: Vec<&Value> = cards.as_array().unwrap().iter().map(|card| &card["name"]).collect();
    assert_eq!(names, ["Annie", "Bob", "Mara"]);
}

#[test]
fn a_mistyped_name_makes_no_project() {
    let world = World::new();
    world.ok("project team.yaml Payroll --new");
    for line in [
        "project Teahouse Payrol --private true",
        "appoint Teahouse Payrol bob --role Clerk",
        "memory Teahouse --project Payrol --add Hush",
        "scorecards Teahouse --project Payrol",
        "budget 5 --company Teahouse --project Payrol",
    ] {
        let said = world.bureau(line).exits(2).err;
        assert!(said.contains("no project \"Payrol\". The projects are: General, Payroll."), "{line}: {said}");
    }
    assert!(world.bureau("project Teahouse payroll --new").exits(2).err.contains("of that name already"));
}

#[test]
fn a_directive_never_reaches_two_projects() {
    let world = World::new();
    world.write("other.yaml", TEAM.replace("Teahouse", "Roastery"));
    assert!(world.bureau("direct 'Use euros'").exits(2).err.contains("no unfinished goal"));
    for goals in ["team.yaml Tea Cups --project Shop", "team.yaml Pay", "other.yaml Beans --project Shop"] {
        world.bureau(&format!("run {goals} {RUN}")).exits(3);
    }
    let refused = |flags: &str| world.bureau(&format!("direct 'Use euros' {flags}")).exits(2).err;
    assert!(refused("").contains("Teahouse / General, Teahouse / Shop, Roastery / Shop."));
    assert!(refused("--project shop").contains(": Teahouse / Shop, Roastery / Shop."));
    world.ok("direct 'Use euros' --project shop --company Teahouse");
    let log = world.ok("log --json").lines();
    let mut reached: Vec<String> =
        log.iter().filter(|line| line.to_string().contains("Use euros")).map(|line| line["goal"].to_string()).collect();
    reached.dedup();
    assert_eq!(reached.concat().replace('"', ""), "12");
}
