//! What the org chart editor asks of the office: edits, versions, departments and drafts.

use bureau_office::chart::CompanyEdit;
use bureau_office::{Company, CompanyId, Employee, Machine, Money, NewGoal, Office, Scope};
use jiff::ToSpan;
use serde_json::json;

use crate::machine::{FakeMachine, until};
use crate::world::{Say, World};

const NOW: &str = "2027-03-10T09:00[Europe/Berlin]";

fn person(id: &str, role: &str) -> Employee {
    Employee { id: id.into(), role: role.into(), ..Employee::default() }
}

async fn found(office: &Office, name: &str) -> CompanyId {
    let employees = vec![person("a", "First"), person("b", "Second")];
    office.add_company(Company { name: name.into(), employees, ..Company::default() }).await.unwrap().id
}

fn changing(employee: Employee) -> CompanyEdit {
    CompanyEdit { employees: vec![employee], ..CompanyEdit::default() }
}

fn renaming(name: &str) -> CompanyEdit {
    CompanyEdit { settings: Some(Company { name: name.into(), ..Company::default() }), ..CompanyEdit::default() }
}

fn roles(company: &Company) -> String {
    company.employees.iter().map(|one| one.role.as_str()).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn a_spell_of_edits_leaves_one_version_and_a_removal_always_leaves_one() {
    let (world, machine) = (World::new(), FakeMachine::at(NOW));
    let office = machine.open(&world).await;
    let id = found(&office, "Shop").await;
    let edit = async |edit| office.edit_company(id, edit).await.unwrap();
    let versions = || office.chart_versions(id).unwrap();
    let kept = || versions().iter().map(|one| roles(&office.chart_version(id, one.id).unwrap())).collect::<Vec<_>>();

    edit(renaming("Store")).await;
    assert!(office.edit_company(id, changing(person("a", " "))).await.is_err());
    assert!(kept().is_empty(), "neither a setting nor a refused edit is a version of the chart");

    edit(changing(person("a", "B"))).await;
    edit(changing(person("a", "Buyer"))).await;
    machine.set_clock(machine.now() + 11.minutes());
    edit(changing(person("c", "Third"))).await;
    edit(CompanyEdit { removed: vec!["a".into()], ..CompanyEdit::default() }).await;
    assert_eq!(kept(), ["Buyer Second Third", "Buyer Second", "First Second"]);

    let order = Some(["a", "b", "c"].map(String::from).into());
    edit(CompanyEdit { order, ..changing(person("a", "Back")) }).await;
    edit(renaming("Market")).await;
    let restored = office.restore_chart(id, versions()[2].id).await.unwrap().company;
    assert_eq!((roles(&restored).as_str(), restored.name.as_str()), ("First Second", "Market"));
    assert_eq!(kept()[0], "Back Second Third");

    let oldest = versions().pop().unwrap().id;
    for turn in 0..50 {
        machine.set_clock(machine.now() + 1.hour());
        edit(changing(person("a", &format!("Turn{turn}")))).await;
    }
    assert_eq!((kept().len(), kept()[0].as_str()), (50, "Turn48 Second"));
    assert!(office.restore_chart(id, oldest).await.unwrap_err().message.contains("no longer kept"));
}

#[tokio::test]
async fn a_department_follows_a_rename_and_cannot_contain_the_company_that_it_is_in() {
    let (world, machine) = (World::new(), FakeMachine::at(NOW));
    let office = machine.open(&world).await;
    let [group, sales, shop] =
        [found(&office, "Group").await, found(&office, "Sales").await, found(&office, "Shop").await];
    let placing = |name: &str| changing(Employee { department: Some(name.into()), ..person("b", "Head") });
    office.edit_company(group, placing("sales")).await.unwrap();
    office.edit_company(sales, placing("Shop")).await.unwrap();
    office.edit_company(sales, renaming("Selling")).await.unwrap();
    assert_eq!(office.company(group).unwrap().company.employees[1].department.as_deref(), Some("Selling"));
    let refusal = office.edit_company(shop, placing("Group")).await.unwrap_err().message;
    assert!(refusal.contains("\"Shop\" would be a department of itself"), "{refusal}");
}

#[tokio::test]
async fn a_draft_has_no_loop_repeat_or_tool_and_is_paid_for_even_if_it_is_no_use() {
    let (world, machine) = (World::new(), FakeMachine::at(NOW));
    let office = machine.open(&world).await;
    let company = found(&office, "Shop").await;
    let draft = async |members: serde_json::Value| {
        world.script(move |_| Say::Move("team", json!({ "members": members })));
        office.draft_team(Some(company), "A newspaper.").await
    };

    let team = draft(json!([
        { "job_title": "Editor", "duties": "Edit.", "manager": "Writer", "tools": ["run_command"] },
        { "job_title": " Writer\n", "duties": "Write news.", "manager": "Nobody known" },
        { "job_title": "Writer", "duties": "Write news.", "manager": "Editor" },
        { "job_title": "Writer", "duties": "Write features.", "manager": null },
        { "job_title": "?", "duties": "Nothing." },
        { "job_title": "校对", "manager": "WRITER" },
    ]));
    let team = team.await.unwrap().employees;
    let lines: Vec<_> = team.iter().map(|one| (&*one.id, one.reports_to.as_deref())).collect();
    let editor = Some("editor");
    assert_eq!(lines, [("editor", None), ("writer", editor), ("writer-2", editor), ("校对", Some("writer"))]);
    assert!(team.iter().all(|one| one.tools.is_empty()));

    let spent = || office.budgets(company).unwrap()[0].spent;
    let one = spent();
    for members in [json!([]), json!("Editor"), json!([{}])] {
        assert!(draft(members).await.unwrap_err().message.contains("was not a team"));
    }
    assert!(one > Money::ZERO && spent() == one + one + one + one);
    office.set_budget(Scope::Month { company }, Some(spent() + Money::from_cents(1))).await.unwrap();
    assert!(draft(json!([])).await.unwrap_err().message.contains("month's budget"));
    assert!(office.draft_team(None, &"long ".repeat(500)).await.unwrap_err().message.contains("2000"));
    assert_eq!(world.asked().len(), 4);
}

#[tokio::test]
async fn a_draft_in_flight_holds_its_worst_case_and_is_charged_that_if_its_end_is_never_heard() {
    let (world, machine) = (World::new(), FakeMachine::at(NOW));
    let office = machine.open(&world).await;
    let company = found(&office, "Shop").await;
    world.script(|_| Say::Nothing);
    let hanging_draft = async |office: &Office| {
        let (office, before) = (office.clone(), world.asked().len());
        let draft = tokio::spawn(async move { office.draft_team(Some(company), "A newspaper.").await });
        until("the draft was asked for", || world.asked().len() > before).await;
        draft.abort_handle()
    };
    let spent = |office: &Office| office.budgets(company).unwrap()[0].spent;

    hanging_draft(&office).await.abort();
    until("a draft that was given up is charged", || spent(&office) > Money::ZERO).await;
    let one = spent(&office);
    office.set_budget(Scope::Month { company }, Some(one + one + Money::from_cents(1))).await.unwrap();
    let _cut_off = hanging_draft(&office).await;
    assert!(office.draft_team(Some(company), "A newspaper.").await.unwrap_err().message.contains("month's budget"));
    office.carry_on().await.unwrap();
    let goal = office.start_goal(NewGoal { company, text: "Tea".into(), ..NewGoal::default() }, Vec::new());
    assert_eq!(office.goal_row(goal.await.unwrap()).unwrap().calls_in_flight, 0);
    assert_eq!(spent(&office), one);

    office.close().await;
    for _start in 0..2 {
        let office = machine.open(&world).await;
        assert_eq!(spent(&office), one + one);
        office.close().await;
    }
}
