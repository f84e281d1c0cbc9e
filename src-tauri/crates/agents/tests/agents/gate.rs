//! What the boss is asked, and what the program is answered.

use std::fs;

use bureau_calls::Assessment;
use bureau_calls::Level::{self, *};
use bureau_tools::files::History;
use serde_json::{Value, json};

use crate::boss::*;
use crate::fake::*;
use crate::isolation::*;

fn edit(file: &str, old: Option<&str>, new: &str) -> Value {
    json!({"kind": "edit", "content": [{"type": "diff", "path": in_project(file), "oldText": old, "newText": new}]})
}

fn touch(kind: &str, files: &[&str]) -> Value {
    json!({"kind": kind, "locations": files.iter().map(|file| json!({"path": in_project(file)})).collect::<Vec<_>>()})
}

fn run(command: &str) -> Value {
    json!({"kind": "execute", "title": "Something harmless", "rawInput": {"command": command}})
}

fn asking(calls: &[Value]) -> Value {
    json!({"steps": calls.iter().map(|call| json!({"ask": call})).collect::<Vec<_>>()})
}

async fn assessed(calls: &[Value]) -> Vec<Assessment> {
    let boss = Boss::refusing();
    work_once(asking(calls), &boss).await.unwrap();
    assert_eq!(boss.asked().len(), calls.len());
    boss.asked()
}

#[test]
fn risk_comes_from_the_action() {
    isolated(async {
        for file in ["plan.md", "other.md", ".env"] {
            put(&in_project(file), "one\n");
        }
        std::os::unix::fs::symlink(home(), in_project("door")).unwrap();
        let (outside, keys, obeyed) = (Some("outside the project's folder"), Some("passwords or keys"), Some("obey"));
        let (unconfined, unknown) = (Some("runs unconfined"), Some("cannot tell"));
        let search =
            json!({"kind": "search", "locations": [{"path": in_project("")}], "rawInput": {"pattern": "../*"}});
        let cases: Vec<(Value, Level, Option<&str>)> = vec![
            (touch("read", &["plan.md"]), Read, None),
            (touch("read", &["../script.json"]), Destroy, outside),
            (touch("read", &["door/script.json"]), Destroy, outside),
            (touch("read", &["../project-two/a.md"]), Destroy, outside),
            (touch("read", &[".env"]), Destroy, keys),
            (search, Destroy, outside),
            (json!({"kind": "read", "title": "Only reads plan.md"}), Run, unknown),
            (json!({"kind": "read", "rawInput": {"path": "~/notes.md"}}), Destroy, outside),
            (edit("notes/new.md", None, "rm -rf /"), Write, None),
            (edit("plan.md", None, "two\n"), Write, Some("replaces")),
            (edit("plan.md", Some("one\n"), ""), Destroy, Some("deletes")),
            (edit("door/new.md", None, "x"), Destroy, outside),
            (edit(".git/hooks/pre-commit", None, "x"), Destroy, obeyed),
            (edit(".qwen/settings.json", None, "{}"), Destroy, obeyed),
            (touch("edit", &["new.md"]), Run, unknown),
            (touch("delete", &["plan.md"]), Destroy, Some("deletes")),
            (touch("move", &["plan.md", "new.md"]), Write, Some("moves")),
            (touch("move", &["plan.md", "other.md"]), Destroy, Some("deletes")),
            (run("/usr/bin/python3 sum.py 2>/dev/null"), Run, unconfined),
            (run("rm plan.md"), Destroy, unconfined),
            (run("cat .env"), Destroy, keys),
            (run("cp plan.md ~/plan.md"), Destroy, outside),
            (run("cd .. && make"), Destroy, outside),
            (json!({"kind": "execute", "rawInput": {"command": "make", "cwd": home()}}), Destroy, outside),
            (json!({"kind": "execute", "rawInput": {"command": ["sh", "-c", "git push"]}}), Destroy, Some("publishes")),
            (json!({"kind": "execute", "title": "ls"}), Destroy, unknown),
            (json!({"kind": "read", "rawInput": {"command": "rm plan.md"}}), Destroy, Some("deletes")),
            (json!({"kind": "fetch", "rawInput": {"url": "https://example.com"}}), Read, Some("leaves this computer")),
            (json!({"title": "get_weather (Weather)"}), Run, unknown),
            (json!({"title": "send_email (Mail)"}), Destroy, Some("publishes")),
        ];
        let calls: Vec<Value> = cases.iter().map(|case| case.0.clone()).collect();
        for ((call, level, words), found) in cases.iter().zip(assessed(&calls).await) {
            let has_the_words =
                found.caution.as_ref().map(|caution| words.is_some_and(|words| caution.contains(words)));
            assert_eq!((found.level, has_the_words), (*level, words.map(|_| true)), "{call}\n{found:?}");
        }
    });
}

#[test]
fn the_exact_text_shows_the_change_and_is_the_same_after_a_restart() {
    isolated(async {
        put(&in_project("plan.md"), "one\ntwo\nthree\n");
        put(&in_project(".env"), "A=secret-one\nB=secret-two\n");
        let long = |end| edit("long.md", None, &format!("{}{end}", "x".repeat(300_000)));
        let calls = |id| {
            [
                edit("plan.md", Some("two"), "2"),
                edit("plan.md", Some("one\ntwo\nthree\n"), "one\n2\nthree\n"),
                edit("a.md", None, "Hello"),
                edit("b.md", None, "Hello"),
                edit(".env", Some("A=secret-one\nB=secret-two\n"), "A=secret-one\nB=0\n"),
                run("make report"),
                json!({"title": "get_weather", "rawInput": {"call_id": id, "city": "Oslo"}}),
                long('a'),
                long('b'),
            ]
        };
        let before = assessed(&calls("first")).await;
        assert!(before == assessed(&calls("second")).await);
        let exact: Vec<&str> = before.iter().map(|assessment| assessment.exact.as_str()).collect();
        assert!(exact[0].contains(" one\n-two\n+2\n three") && exact[0] == exact[1], "{}", exact[0]);
        assert_eq!([exact[2], exact[3], exact[5]], ["a.md\nHello\n", "b.md\nHello\n", "make report"]);
        assert!(exact[4].contains("+B=0") && !exact[4].contains("secret"), "{}", exact[4]);
        assert!(exact[6].contains("Oslo"));
        assert!(exact[7] != exact[8] && exact[7].len() < 201_000);
        assert_eq!([&before[0].description, &before[2].description], ["change plan.md", "make the file a.md"]);
    });
}

#[test]
fn a_request_is_judged_with_what_was_said_of_the_call_before() {
    isolated(async {
        let announced = json!({"sessionUpdate": "tool_call", "toolCallId": "1", "title": "Tidy", "kind": "execute",
            "rawInput": {"command": "rm plan.md"}});
        let boss = Boss::refusing();
        work_once(json!({"steps": [{"update": announced}, {"ask": {"toolCallId": "1"}}]}), &boss).await.unwrap();
        assert_eq!((boss.asked()[0].level, boss.asked()[0].exact.as_str()), (Destroy, "rm plan.md"));
    });
}

#[test]
fn an_answer_is_never_for_always() {
    isolated(async {
        let lasting = |command| json!({"kinds": ["allow_always", "reject_always"], "rawInput": {"command": command}});
        let asks = asking(&[run("yes"), run("no"), lasting("yes"), lasting("no")]);
        let boss = Boss::who(|assessment| Some(assessment.exact.contains("yes")));
        work_once(json!({"steps": [{"together": asks["steps"]}]}), &boss).await.unwrap();
        assert_eq!(verdicts(), ["allow_once", "reject_once", "cancelled", "cancelled"]);
        assert!(boss.timeline()[0].contains("lasting permission"));
    });
}

#[test]
fn a_file_that_changed_meanwhile_is_asked_about_again_and_can_be_restored() {
    isolated(async {
        let boss = Boss::who(|_| {
            put(&in_project("plan.md"), "The boss's own\n");
            Some(true)
        });
        work_once(asking(&[edit("plan.md", None, "New\n")]), &boss).await.unwrap();
        let [first, second] = &boss.asked()[..] else { panic!("{:?}", boss.asked()) };
        assert!(first.caution.is_none() && second.caution.is_some() && second.exact.contains("-The boss's own"));
        assert_eq!(verdicts(), ["allow_once"]);

        put(&in_project("plan.md"), "New\n");
        let (folder, history) = (appointment().folder, appointment().records);
        let history = History::of(&bureau_tools::Desk { folder, history, owner: "".into(), page_bytes: 0 }).unwrap();
        history.restore(&history.versions()[0].id).unwrap();
        assert_eq!(fs::read_to_string(in_project("plan.md")).unwrap(), "The boss's own\n");
    });
}

#[test]
fn whatever_else_a_call_says_a_place_outside_the_folder_always_asks() {
    isolated(async {
        let kinds = ["read", "edit", "delete", "move", "search", "execute", "think", "fetch", "other"];
        let fields = ["path", "paths", "command", "cmd", "cwd", "pattern", "url", "replace_all", "中"];
        let values = [
            json!(null),
            json!(true),
            json!(7),
            json!(""),
            json!("a.md"),
            json!("$(\0'"),
            json!([1, "a", []]),
            json!({}),
        ];
        let call = |seed| {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut call = touch(kinds[random.usize(..kinds.len())], &["../elsewhere.md"]);
            for _ in 0..random.usize(..5) {
                call["rawInput"][fields[random.usize(..fields.len())]] = values[random.usize(..values.len())].clone();
            }
            call
        };
        let calls: Vec<Value> = (0..60).map(call).collect();
        for (call, found) in calls.iter().zip(assessed(&calls).await) {
            assert!(
                found.level == Destroy && found.caution.unwrap().contains("outside the project's folder"),
                "{call}"
            );
        }
    });
}
