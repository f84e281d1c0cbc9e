use bureau_office::{Days, Given, MemoKind, MemoryEdit, NewGoal, Office, Phase, RoutineTerms, Scope, SignOffKind};
use serde_json::json;

use super::*;
use crate::machine::*;
use crate::world::*;

const PLANTED: &str = "quokka";

fn places_with(word: &str, world: &World) -> Vec<PathBuf> {
    let files = files_in(&world.path("data")).into_iter();
    files
        .filter(|(path, bytes)| path.to_string_lossy().contains(word) || holds(bytes, word))
        .map(|(path, _)| path)
        .collect()
}

/// Whoever is shown the word repeats it, and Ann writes it in a file, twice.
fn echoing_world() -> World {
    let world = World::new();
    world.write("team.yaml", TEAM.replace("role: Buyer", "role: Buyer, tools: [write_file]"));
    world.write("given.txt", "A quokka smiles.");
    let write = |content| ("write_file", json!({ "path": "quokka.txt", "content": content }));
    let writing = in_turn("Ann", vec![write("First quokka"), write("Second quokka")]);
    world.script(move |asked| match (asked.text().contains(PLANTED), writing(asked)) {
        (false, _) => usual(asked),
        (true, Say::Move("report", _)) => done("All about the quokka."),
        (true, other) => other,
    });
    world
}

/// Approves the plan, and gives the deliverable's sign-off.
async fn until_handed_in(office: &Office, goal: NewGoal, attach: Vec<Given>) -> (u32, u32) {
    let goal =
        office.start_goal(NewGoal { formats: Some(vec![bureau_office::Format::Md]), ..goal }, attach).await.unwrap();
    let open = |kind| office.waiting().unwrap().into_iter().find(|row| row.goal == goal && row.kind == kind);
    until("the plan waits", || open(SignOffKind::Plan).is_some()).await;
    approve(office, goal, open(SignOffKind::Plan).unwrap().id, "").await;
    until("the deliverable waits", || open(SignOffKind::Deliverable).is_some()).await;
    (goal, open(SignOffKind::Deliverable).unwrap().id)
}

async fn deliver(office: &Office, goal: NewGoal, attach: Vec<Given>, comment: &str) -> u32 {
    let (goal, sign_off) = until_handed_in(office, goal, attach).await;
    approve(office, goal, sign_off, comment).await;
    until("it is delivered", || office.goal_row(goal).unwrap().phase == Phase::Delivered).await;
    goal
}

fn goal(company: u32, text: &str, project: Option<&str>) -> NewGoal {
    NewGoal {
        company,
        text: text.into(),
        project: project.map(Into::into),
        budget: Some(dollars(99)),
        ..NewGoal::default()
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_goal_leaves_no_byte_of_its_text_and_its_numbers_are_not_used_again() {
    let (world, machine) = (echoing_world(), FakeMachine::at("2031-03-10T12:00[UTC]"));
    let office = machine.start(&world).await;
    let company = hire(&office, &world).await;
    let kept = deliver(&office, goal(company, "Tea", None), vec![], "").await;
    let attach = vec![Given { path: world.path("given.txt"), private: false }];
    let deleted = deliver(&office, goal(company, "Tea for a quokka", None), attach, "Always name the quokka.").await;
    office.note_sent_to_phone("Telegram", &[(deleted, PLANTED.into())]).await.unwrap();
    let found =
        || async { json!(office.library(company, PLANTED, None).await.unwrap()).to_string().contains("General") };
    assert!(found().await && office.memory(company).unwrap().iter().any(|memo| memo.text.contains(PLANTED)));
    let before = places_with(PLANTED, &world);
    assert!(["attachments", "history", "projects"].iter().all(|top| before.iter().any(|path| path.starts_with(top))));
    let (costs, last_event) = (json!(office.costs(company, None).unwrap()), office.last_event().unwrap());

    office.delete_goal(deleted).await.unwrap();
    assert_eq!(places_with(PLANTED, &world), [""; 0].map(PathBuf::from));
    assert!(!found().await && json!(office.costs(company, None).unwrap()) == costs);
    assert!(Path::new(&office.goal_row(kept).unwrap().files[0]).exists());

    // The engine has forgotten too, or the next goal would be told.
    let later = deliver(&office, goal(company, "Tea for all", None), vec![], "").await;
    assert!(places_with(PLANTED, &world).is_empty() && office.log(later).unwrap()[0].seq > last_event);
    office.delete_goal(later).await.unwrap();
    office.close().await;
    world.bureau("run team.yaml Milk MODEL --budget 99").exits(3);
    assert!(world.ok("show 4").out.contains("Milk"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_deleted_project_takes_its_work_memory_routines_and_name_but_not_the_bosss_folder() {
    let (world, machine) = (echoing_world(), FakeMachine::at("2031-03-10T12:00[UTC]"));
    let office = machine.start(&world).await;
    let (company, project) = (hire(&office, &world).await, "Save the quokka");
    let scope = || Scope::Project { company, project: project.into() };
    deliver(&office, goal(company, "One quokka", Some(project)), vec![], "").await;
    world.write("mine/own.txt", "Mine");
    office.set_project_folder(company, project, Some(&world.path("mine"))).await.unwrap();
    office.set_budget(scope(), Some(dollars(500))).await.unwrap();
    let remark = MemoryEdit::Add { kind: MemoKind::Preference, text: "Feed the quokka".into(), role: String::new() };
    office.edit_memory(company, project, remark).await.unwrap();
    let terms =
        RoutineTerms { project: Some(project.into()), ..routine(company, PLANTED, Days::Month { on: 1 }, "09:00") };
    office.save_routine(None, terms, Default::default()).await.unwrap();
    until_handed_in(&office, goal(company, "Two quokkas", Some(project)), vec![]).await;
    world.script(|_| Say::Nothing);
    office.start_goal(goal(company, "Three quokkas", Some(project)), vec![]).await.unwrap();
    until("a call hangs", || world.asked().last().unwrap().text().contains("Three quokkas")).await;
    let spent = office.costs(company, None).unwrap().total;

    office.delete_project(company, "save the QUOKKA").await.unwrap();
    world.wait_until(|seen| seen.hung_up == 1);
    assert_eq!(places_with(PLANTED, &world), [""; 0].map(PathBuf::from));
    assert_eq!([world.read("mine/own.txt"), world.read("mine/quokka.txt")], ["Mine", "Second quokka"]);
    assert!(office.waiting().unwrap().is_empty() && office.routines(None).unwrap().is_empty());
    let costs = office.costs(company, None).unwrap();
    let by_project: u32 = costs.projects.iter().map(|line| line.spending.calls).sum();
    assert_eq!([costs.total.spending.calls, by_project], [spent.spending.calls + 1; 2]);

    // A new project of the same name starts with no memory, and with nothing spent against a budget.
    world.script(usual);
    office.set_budget(scope(), Some(dollars(5))).await.unwrap();
    deliver(&office, goal(company, "Tea", Some(project)), vec![], "").await;
    assert!(!world.last_seen_by("Mara").contains("Feed the"));
    office.close().await;
}

#[test]
fn the_command_asks_first_and_a_deletion_that_was_cut_off_is_finished_at_the_next_start() {
    let world = echoing_world();
    world.ok("run team.yaml quokka Tea MODEL --yes --formats md --project Zoo");
    assert!(world.bureau("delete 1").exits(2).err.contains("Nothing was deleted"));
    assert!(world.bureau("delete 9 --yes").exits(2).err.contains("There is no goal 9"));
    world.ok("delete --company Teahouse --project Zoo --yes");
    assert!(places_with(PLANTED, &world).is_empty());
    world.bureau("show 2").exits(2);

    world.ok("run team.yaml quokka MODEL --yes --formats md");
    let files = ["projects/teahouse", "history/teahouse", "../given.txt"].map(PathBuf::from);
    bureau_store::Store::open(&world.path("data")).unwrap().delete_goals(&[3], files.into()).unwrap();
    assert!(!places_with(PLANTED, &world).is_empty());
    world.ok(RESUME);
    assert!(places_with(PLANTED, &world).is_empty() && world.path("given.txt").exists());
}

#[test]
fn attachments_of_a_goal_that_never_began_go_at_the_next_start() {
    let world = World::new();
    world.write("pay.txt", "Salaries");
    world.ok("run team.yaml Tea MODEL --yes --formats md --attach pay.txt");
    let kept = files_in(&world.path("data/attachments"));
    ["2.db", ".tmpAb12Cd"].iter().for_each(|name| world.write(&format!("data/attachments/{name}"), "Salaries"));
    world.ok(RESUME);
    assert!(kept.len() == 1 && files_in(&world.path("data/attachments")) == kept);
}

#[test]
fn attachments_stay_while_their_records_are_away() {
    let world = World::new();
    world.write("pay.txt", "Salaries");
    world.ok("run team.yaml Tea MODEL --yes --formats md --attach pay.txt");
    let kept = files_in(&world.path("data/attachments"));
    fs::rename(world.path("data/bureau.db"), world.path("away.db")).unwrap();
    assert!(world.bureau(RESUME).exits(1).err.contains("damaged"));
    fs::rename(world.path("away.db"), world.path("data/bureau.db")).unwrap();
    assert!(world.ok("goals").out.contains("Tea") && files_in(&world.path("data/attachments")) == kept);
}
