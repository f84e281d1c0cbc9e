use serde_json::json;

use super::chat::Shown;
use super::feishu::{APP_ID, Feishu, SECRET};
use super::{BOSS, STRANGER, Serving};
use crate::world::*;

const STALE: &str = "That button is out of date. Nothing was changed.";

fn paired(world: &World, flags: &str, language: &str) -> (Feishu, Serving) {
    let feishu = Feishu::start();
    let bot = format!("feishu --app-id {APP_ID} --address {}", feishu.address);
    assert!(world.add_bot(&bot, "wrong").contains("Copy the App ID and the App Secret again"));
    assert_eq!(world.add_bot(&bot, SECRET), "");
    world.ok("import team.yaml");
    let serving = world.serve_bots(flags, language);
    feishu.write(&world.pairing_code("feishu"));
    feishu.read("/morning");
    (feishu, serving)
}

#[test]
fn work_is_sent_back_with_a_comment_across_a_lost_connection_a_lapsed_token_and_a_rate_limit() {
    let world = World::new();
    // Short enough to go as text, but more bytes than one card may have.
    let long = format!("<at user_id=\"all\"></at>{}", "茶\"".repeat(4500));
    let written = long.clone();
    world.script(move |asked| match asked.is("Ann") {
        true if asked.text().contains("Say far more") => done(&"Tea is nice. ".repeat(2000)),
        true => done(&written),
        false => usual(asked),
    });
    let (feishu, _serving) = paired(&world, "", "en");
    feishu.write_as(STRANGER, json!({ "content": r#"{"text":"A goal of a stranger"}"# }));
    feishu.write_as(BOSS, json!({ "chat_type": "group", "content": r#"{"text":"A goal in a group"}"# }));
    feishu.write_as(BOSS, json!({ "message_type": "image", "content": r#"{"image_key":"img_1"}"# }));
    feishu.read("Only text can be read here");

    feishu.with(|state| (state.service.tokens, state.is_busy) = (100, true));
    let rich =
        json!({ "title": "", "content": [[{ "tag": "text", "text": "A guide " }, { "tag": "a", "text": "to tea" }]] });
    let goal = feishu.write_as(BOSS, json!({ "message_type": "post", "content": rich.to_string() }));
    feishu.read("Goal 1: A guide to tea");
    let first_plan = feishu.read("Your answer on goal 1?");
    feishu.hang_up();
    feishu.deliver("im.message.receive_v1", &goal);

    assert_eq!(feishu.press(STRANGER, &first_plan.button("Approve")), "");
    feishu.press(BOSS, &first_plan.button("Send back"));
    let question = feishu.read("what shall I tell the team?");
    feishu.press(BOSS, &question.button("Cancel"));
    assert_eq!(feishu.press(BOSS, &question.button("no comment")), STALE);
    feishu.press(BOSS, &first_plan.button("Send back"));
    assert_eq!(feishu.press(BOSS, &first_plan.button("Send back")), STALE);
    feishu.write("Begin with green tea");
    feishu.read("Goal 1: you said no.");
    let second_plan = feishu.read("Your answer on goal 1?");
    assert!(world.last_seen_by("Mara").contains("Begin with green tea"));
    assert_eq!(feishu.press(BOSS, &first_plan.button("Approve")), STALE);
    feishu.press(BOSS, &second_plan.button("Approve"));

    let document = feishu.read("Your answer on goal 1?");
    assert!(feishu.text().contains(&long), "all of the document came before its button");
    feishu.press(BOSS, &document.button("Send back"));
    feishu.write("Say far more in section 1");
    assert_eq!(feishu.read("goal-1-sign-off-4.txt").file.unwrap().matches("Tea is nice.").count(), 2000);
    let accept = feishu.read("Your answer on goal 1?").button("Accept");
    world.answer("deliverable", "approve", "");
    assert!(feishu.read(".pdf").file.unwrap().starts_with("%PDF"));
    assert_eq!(feishu.press(BOSS, &accept), STALE);

    let answers = world.audit("sign_off_answered");
    assert_eq!(answers[0], "You sent the plan back. (From your phone, on Feishu.) Begin with green tea");
    assert_eq!((answers.len(), answers[3].trim()), (4, "You accepted the document."));
    assert_eq!(world.audit("goal_set").len(), 1);
    assert_eq!(feishu.with(|state| state.turned_away), 1);
    let has_gone = |one: &Shown| !one.labels().contains(&"Accept");
    feishu.until("the buttons to go", |state| state.shown.iter().all(has_gone).then_some(()));
    feishu.assert_no_faults();
}

#[test]
fn a_risky_action_is_allowed_only_in_full_view_and_its_command_never_sees_a_key() {
    let world = World::new();
    world.write("team.yaml", TEAM.replace("role: Buyer", "role: Buyer, tools: [run_command]"));
    world.write("mine/old.txt", "");
    world.ok("project team.yaml General --folder mine");
    let commands =
        ["rm old.txt; env > seen.txt #\u{202e}".into(), format!("rm {}", "x".repeat(11_000)), "rm audited".into()];
    world.script(in_turn("Ann", commands.map(|line: String| ("run_command", json!({ "command": line }))).into()));
    let (feishu, _serving) = paired(&world, "", "en");
    feishu.with(|state| state.forbidden = Some("audited"));
    feishu.write("Tidy up");
    feishu.press(BOSS, &feishu.button("Approve"));

    feishu.read("rm old.txt; env > seen.txt #<U+202E>");
    let allow = feishu.read("Your answer on goal 1?").button("Allow once");
    assert!(world.path("mine/old.txt").exists());
    feishu.press(BOSS, &allow);
    // One is too long to be shown, and the service refuses to show the other.
    for _ in 0..2 {
        let unseen = feishu.read("can be approved only in Bureau");
        assert_eq!(unseen.labels(), ["Do not allow"]);
        feishu.press(BOSS, &unseen.button("Do not allow"));
        feishu.press(BOSS, &feishu.read("what shall I tell the team?").button("no comment"));
    }
    feishu.read("Text by Ann");
    assert!(!world.path("mine/old.txt").exists() && world.read("mine/seen.txt").contains("PATH="));
    world.assert_no_file_holds(SECRET);
    feishu.assert_no_faults();
}

#[test]
fn questions_and_limits_are_answered_and_trouble_is_told() {
    let world = World::new();
    world.script(|asked| {
        let is_undecided =
            !asked.text().contains("Decision by") && (asked.is("Ann") || asked.offer("decide").is_some());
        let question = json!({ "question": "Green or black?", "options": ["Green", "Black"] });
        if is_undecided { Say::Move("escalate", question) } else { usual(asked) }
    });
    let (feishu, _serving) = paired(&world, "--yes", "en");
    feishu.write("Pick a tea");
    feishu.press(BOSS, &feishu.button("2. Black"));
    feishu.read("Goal 1 is delivered.");
    assert!(world.ok("show 1").out.contains("Decided by the boss:\n\nBlack"));
    feishu.write("Pick another");
    feishu.press(BOSS, &feishu.button("Answer in words"));
    feishu.write("Neither: oolong");
    feishu.read("Goal 2 is delivered.");
    assert!(world.last_seen_by("Ann").contains("Neither: oolong"));

    world.script(usual);
    world.bureau("run Teahouse Capped --max-calls 2").exits(3);
    feishu.press(BOSS, &feishu.button("Go on"));
    feishu.read("Goal 3 is delivered.");
    world.script(|_| Say::Refusal(401));
    feishu.write("With a bad key");
    feishu.read("Goal 4 is paused until this is mended.");
    feishu.assert_no_faults();
}

#[test]
fn the_commands_switch_steer_report_queue_and_stop() {
    let world = World::new();
    world.ok("project team.yaml Shop --new");
    world.script(
        |asked| {
            if asked.is("Bob") && !asked.text().contains("Count the cups") { Say::Nothing } else { usual(asked) }
        },
    );
    let (feishu, _serving) = paired(&world, "", "en");
    feishu.write("/project nowhere");
    let shop = feishu.read("No project of that name").button("Teahouse / Shop");
    feishu.press(BOSS, &shop);
    feishu.read("From now on your goals go to Teahouse / Shop.");
    assert_eq!(feishu.press(BOSS, &shop), STALE);
    feishu.write("Stock the shelves");
    feishu.read("Goal 1 has started in Teahouse / Shop.");
    feishu.press(BOSS, &feishu.button("Approve"));

    let mention = json!([{ "key": "@_user_1", "name": "Bob" }]);
    feishu.write_as(BOSS, json!({ "content": r#"{"text":"@_user_1: Count the cups"}"#, "mentions": mention }));
    feishu.read("passed on in goal 1");
    world.wait_until(|seen| seen.asked.iter().any(|asked| asked.is("Bob") && asked.text().contains("Count the cups")));
    eventually(|| world.audit("task_done").iter().any(|line| line.contains("Ann")));
    feishu.write("/task");
    feishu.press(BOSS, &feishu.read("Pick a task").button("Ann"));
    assert!(feishu.read("Goal 1, task 2").text.ends_with("Result:\nText by Ann."));
    feishu.write("/task 1 99");
    feishu.read("has no task 99");
    feishu.write("/morning");
    assert!(feishu.read("Goal 1 · Shop").text.contains("Stock the shelves"));
    feishu.write("/view");
    assert!(feishu.read(".html").file.unwrap().contains("Stock the shelves"));

    feishu.write("/overnight Compare the suppliers");
    feishu.read("Goal 2 is queued for the night in Teahouse / Shop.");
    assert_eq!(world.ok("queue --json").json()["queue"][0]["text"], "Compare the suppliers");
    feishu.write("/stop");
    let stop = feishu.read("Which goal?").button("Stop 2: Compare the suppliers");
    feishu.press(BOSS, &stop);
    assert_eq!(feishu.press(BOSS, &stop), STALE);
    feishu.write("/stop");
    feishu.read("Goal 1 is stopped.");
    assert_eq!(world.audit("stopped").len(), 2);

    world.ok("phone follow feishu given");
    world.bureau("run Teahouse 'At the desk'").exits(3);
    feishu.write("From the phone");
    feishu.read("Your answer on goal 4?");
    assert_eq!(feishu.count("At the desk"), 0);
    feishu.assert_no_faults();
}

#[test]
fn of_private_work_the_service_learns_only_that_it_waits_and_in_chinese() {
    let world = World::new();
    world.write("pay.txt", "Sam earns QUOKKA dollars.");
    world.write("lab.yaml", TEAM.replace("Teahouse", "Lab").replace("role: Buyer", "role: Buyer, private: true"));
    world.ok("project team.yaml QUOKKA --new --private true");
    world.ok("project team.yaml Later --new");
    world.script(|asked| if asked.is("Ann") { done("QUOKKA") } else { usual(asked) });
    let (feishu, _serving) = paired(&world, "--on-this-computer", "zh");
    world.ok("run Teahouse QUOKKA --project QUOKKA --yes --formats md");
    feishu.read("目标 1 已交付。\n\n其中有只留在你电脑上的内容");
    world.bureau("run Teahouse QUOKKA --attach-private pay.txt").exits(3);
    world.bureau("run lab.yaml QUOKKA").exits(3);
    for goal in [2, 3] {
        assert!(feishu.read(&format!("目标 {goal} 在等你签批")).buttons.is_empty());
    }

    feishu.write("/project Teahouse/Later");
    feishu.write("写一份茶叶指南");
    let approve = feishu.read("目标 4：你的答复是？").button("批准");
    world.ok("project Teahouse Later --private true");
    assert_eq!(feishu.press(BOSS, &approve), "这个按钮已失效，没有任何改动。");
    feishu.write("再写一份");
    feishu.read("不能从手机使用");
    for command in ["/task 1", "/task 1 2", "/task 2", "/task 3 1", "/morning", "/project", "/stop", "/view"] {
        feishu.write(command);
    }
    assert_eq!(feishu.read("停止哪个目标").labels(), ["停止 4：私密", "停止 3：私密", "停止 2：私密"]);
    feishu.read(".html");
    assert!(
        feishu.with(
            |state| !state.received.contains("QUOKKA") && state.shown.iter().flat_map(|one| &one.file).count() == 1
        )
    );
    feishu.assert_no_faults();
}
