//! A planted secret, with one server that stands for the cloud and one that the boss has marked as local.

use std::sync::Arc;

use bureau_office::models::ChildSpawner;
use bureau_office::{Office, Server};
use serde_json::json;

use crate::world::*;

const SECRET: &str = "QUOKKA";

/// The world whose server is the cloud and the default, and the one whose server is on this computer.
fn cloud_and_home() -> (World, World) {
    let (cloud, home) = (World::new(), World::new());
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let office = Office::open(&cloud.path("data"), Arc::new(ChildSpawner)).unwrap();
        office.save_server(Server::new("far", cloud.url(), "m").unwrap(), None).await.unwrap();
        office
            .save_server(Server { on_this_computer: true, ..Server::new("near", home.url(), "m").unwrap() }, None)
            .await
            .unwrap();
        office.set_default_model("far").await.unwrap();
        office.close().await;
    });
    (cloud, home)
}

fn was_sent_the_secret(world: &World) -> bool {
    world.asked().iter().any(|asked| asked.0.to_string().contains(SECRET))
}

#[test]
fn a_private_attachment_reaches_the_document_and_no_outbound_request_even_in_a_later_goal() {
    let (cloud, home) = cloud_and_home();
    cloud.write("team.yaml", TEAM.replace("role: B", "tools: [read_file, write_file, search], role: B"));
    cloud.write("QUOKKA-pay.txt", "Sam earns QUOKKA dollars.");
    cloud.write("open.txt", "Tea is nice.");
    let moves = vec![
        ("read_file", json!({ "path": "QUOKKA-pay.txt" })),
        ("write_file", json!({ "path": "copy.txt", "content": SECRET })),
    ];
    home.script(move |asked| match in_turn("Ann", moves.clone())(asked) {
        Say::Move("report", _) => Say::Move("report", json!({ "status": "done", "summary": SECRET, "result": SECRET })),
        tool => tool,
    });
    let ran = cloud.ok("run team.yaml Tea --yes --json --formats md --attach open.txt --attach-private QUOKKA-pay.txt");
    assert!(ran.document().contains(SECRET) && home.last_seen_by("Ann").contains("Sam earns"));
    assert!(
        cloud.last_seen_by("Mara").contains("open.txt")
            && home.asked().iter().all(|asked| asked.offer("search").is_none())
    );
    assert_eq!(cloud.ok("show 1").out.matches("\n- To ").count(), 2);

    let prying = vec![
        ("list_files", json!({})),
        ("search_files", json!({ "query": "Tea" })),
        ("read_file", json!({ "path": "copy.txt" })),
    ];
    cloud.script(in_turn("Bob", prying));
    cloud.ok("run team.yaml Again --yes --formats md");
    assert!(cloud.last_seen_by("Bob").contains("FAILED") && !was_sent_the_secret(&cloud));
}

#[test]
fn nothing_of_a_private_project_leaves_and_a_loopback_address_is_no_proof() {
    let (cloud, home) = cloud_and_home();
    cloud.ok("project team.yaml Vault --new --private true");
    let paused = cloud.bureau("run team.yaml QUOKKA --project Vault --yes MODEL").exits(3);
    assert!(paused.err.contains("must stay on this computer"), "{}", paused.err);
    cloud.ok("resume --yes --formats md");
    assert!(cloud.asked().is_empty() && was_sent_the_secret(&home));
    assert!(cloud.ok("show 1").out.contains("Nothing has left this computer."));
}

#[test]
fn nothing_private_may_lie_in_the_folder_of_an_open_project() {
    let world = World::new();
    world.write("mine/vault/pay.txt", SECRET);
    world.write("elsewhere.txt", SECRET);
    world.ok("project team.yaml General --folder mine");
    world.ok("project team.yaml Vault --new --private true");
    assert!(world.bureau("project team.yaml Vault --folder mine/vault").exits(2).err.contains("would share files"));
    let refused = world.bureau("run team.yaml Tea MODEL --project Vault --attach-private mine/vault/pay.txt").exits(2);
    assert!(refused.err.contains("other employees can read it"));

    let ran = world
        .ok("run team.yaml Tea MODEL --on-this-computer --yes --json --attach-private elsewhere.txt --out mine/out");
    assert!(ran.err.contains("was kept out of the folder") && !world.path("mine/out").exists());
    assert!(ran.json()["files"][0].as_str().unwrap().contains("/private/"));
}

#[test]
fn private_work_finds_its_own_files_and_unmarking_does_not_open_them() {
    let world = World::new();
    world.write("team.yaml", TEAM.replace("role: B", "tools: [read_file, write_file], role: B"));
    world.ok("project team.yaml General --private true");
    let (write, list) = (("write_file", json!({ "path": "QUOKKA.txt", "content": "" })), ("list_files", json!({})));
    world.script(in_turn("Ann", vec![write, list.clone()]));
    world.ok("run team.yaml Tea MODEL --on-this-computer --yes --formats md");
    assert!(world.last_seen_by("Ann").split_once("list_files").unwrap().1.contains(SECRET));

    world.ok("project team.yaml General --private false");
    world.script(in_turn("Bob", vec![list]));
    world.ok("run team.yaml Again MODEL --yes --formats md");
    assert!(!world.last_seen_by("Bob").contains(SECRET) && !world.last_seen_by("Bob").contains("1-tea"));
}

#[test]
fn a_file_from_a_private_projects_folder_stays_private_when_attached_elsewhere() {
    let (cloud, home) = cloud_and_home();
    cloud.write("team.yaml", TEAM);
    cloud.write("vault/pay.txt", "Sam earns QUOKKA dollars.");
    cloud.ok("project team.yaml Pay --new --private true --folder vault");
    home.script(in_turn("Ann", vec![("read_file", json!({ "path": "pay.txt" }))]));
    cloud.ok("run Teahouse Tea --yes --formats md --attach vault/pay.txt");
    assert!(was_sent_the_secret(&home) && !was_sent_the_secret(&cloud));
}
