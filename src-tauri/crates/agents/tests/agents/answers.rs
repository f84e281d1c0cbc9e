//! What is sent, what counts as the answer, and what is told when there is none.

use bureau_agents::{Agents, Program};
use bureau_calls::{Move, MoveSpec, Picture, Request};
use serde_json::{Value, json};

use crate::boss::*;
use crate::fake::*;
use crate::isolation::*;

fn plan(status: &str) -> Value {
    json!({"update": {"sessionUpdate": "plan", "entries": [{"content": "Add\nup", "priority": "high", "status": status}]}})
}

#[test]
fn the_answer_is_the_last_words_and_the_steps_go_on_the_timeline() {
    isolated(async {
        let text = json!({"type": "text", "text": "Hmm."});
        let steps = json!([
            {"say": "Let me look."}, plan("in_progress"), plan("in_progress"), did("read", "a.md"),
            {"update": {"sessionUpdate": "agent_thought_chunk", "content": text}},
            {"update": {"sessionUpdate": "agent_message_chunk", "content": text, "_meta": {"parentToolCallId": "1"}}},
            {"update": {"sessionUpdate": "something_from_next_year"}},
            {"request": "fs/read_text_file"},
            {"say": "It is "}, {"say": "42."}, plan("completed"),
        ]);
        let boss = Boss::allowing();
        let reply = work_once(json!({"steps": steps}), &boss).await.unwrap();
        assert_eq!((reply.text.as_str(), reply.cut_off), ("It is 42.", false));
        assert_eq!(boss.heard(), "Let me look.\n\nIt is 42.");
        assert_eq!(boss.timeline(), ["started on a step: Add up.", "read a.md."]);
        assert!(got("session/prompt")[0]["prompt"][0]["text"].as_str().unwrap().ends_with("You are Sam.\n\nTidy up."));
        assert!(log().iter().any(|message| message["error"]["code"] == -32601), "files are not offered");
    });
}

#[test]
fn moves_are_described_and_read_back_and_pictures_go_only_to_who_can_see() {
    isolated(async {
        let parameters = json!({"type": "object", "properties": {"passed": {"type": "boolean"}}});
        let review = Request {
            moves: vec![MoveSpec {
                name: "verdict".into(),
                description: "Judge the work.".into(),
                parameters: parameters.into(),
            }],
            pictures: vec![Picture { media_type: "image/png".into(), base64: "AAAA".into() }],
            ..request("Review it.")
        };
        for sees in [false, true] {
            let greeting = json!({"protocolVersion": 1, "agentCapabilities": {"promptCapabilities": {"image": sees}}});
            let program = fake(json!({
                "answers": {"initialize": {"result": greeting}},
                "steps": [{"say": "Here:\n```json\n{\"move\": \"verdict\", \"passed\": true}\n```"}],
            }));
            let reply = Agents::new().work(&program, &appointment(), &review, Boss::allowing()).await.unwrap();
            assert_eq!(reply.moves, [Move { name: "verdict".into(), arguments: json!({"passed": true}) }]);
            let sent = got("session/prompt").pop().unwrap().to_string();
            assert!(sent.contains("verdict: Judge the work."));
            assert_eq!((sent.contains("AAAA"), sent.contains("cannot be shown")), (sees, !sees));
        }
    });
}

#[test]
fn a_flood_of_words_or_steps_is_capped() {
    isolated(async {
        let mut steps: Vec<Value> = (0..100).map(|n| did("read", &format!("{n}.md"))).collect();
        steps.extend((0..100).map(|n| did("edit", &format!("/elsewhere/{n}.md"))));
        steps.extend(vec![json!({"say": "字".repeat(200_000)}); 3]);
        let boss = Boss::allowing();
        let reply = work_once(json!({"steps": steps}), &boss).await.unwrap();
        assert_eq!((reply.text.len(), reply.cut_off), ((1 << 20) - 1, true));
        assert_eq!(boss.timeline().len(), 41);
        assert_eq!(boss.timeline()[8], "wrote /elsewhere/0.md.");
        assert_eq!(boss.timeline()[40], "went on with more steps than are listed here.");
    });
}

#[test]
fn each_way_of_stopping_has_its_outcome() {
    isolated(async {
        let agents = Agents::new();
        let stop = async |why| work(&agents, json!({"steps": [{"say": "So"}], "stop": why}), &Boss::allowing()).await;
        assert!(stop("max_tokens").await.unwrap().cut_off);
        assert!(stop("max_turn_requests").await.unwrap().cut_off);
        assert_broken(stop("refusal").await, "declined");
        assert_broken(stop("cancelled").await, "was stopped");
    });
}

#[test]
fn what_the_boss_must_mend_is_told_apart_from_a_crash() {
    isolated(async {
        let boss = Boss::allowing();
        let answering = async |method: &str, answer| work_once(json!({"answers": {method: answer}}), &boss).await;
        let signed_out = json!({"error": {"code": -32000, "message": "Authentication required"}});
        assert_unavailable(answering("session/new", signed_out.clone()).await, "sign in");
        assert_unavailable(answering("session/prompt", signed_out).await, "sign in");
        assert_unavailable(answering("initialize", json!({"result": {"protocolVersion": 9}})).await, "update it");
        let failed = json!({"error": {"code": -32603, "message": "Internal error", "data": {"details": "Too\nbusy."}}});
        assert_broken(answering("session/prompt", failed).await, "It said: Too busy.");
        for steps in [json!([{"say": "Nearly"}, {"exit": 1}]), json!([{"start": "301"}, {"exit": 0}])] {
            assert_broken(work_once(json!({"steps": steps}), &boss).await, "closed unexpectedly");
        }
        until("what it started is gone", || running("sleep 301") == 0).await;

        for (command, args, words) in [
            ("no-such-program", vec![], "not installed"),
            ("false", vec![], "did not answer"),
            ("false", vec!["--yolo".into()], "without asking"),
        ] {
            let program = Program { name: "Coder".into(), command: command.into(), args };
            assert_unavailable(Agents::new().work(&program, &appointment(), &request(""), boss.clone()).await, words);
        }
    });
}

#[test]
fn the_program_finds_its_home_and_folder_but_no_key() {
    isolated(async {
        work_once(json!({}), &Boss::allowing()).await.unwrap();
        let started = &got("started")[0];
        assert_eq!((&started["env"]["HOME"], &started["cwd"]), (&json!(home()), &json!(appointment().folder)));
        assert_eq!(std::env::var("BUREAU_API_KEY").unwrap(), PLANTED_KEY);
        assert!(!started.to_string().contains(PLANTED_KEY));
    });
}
