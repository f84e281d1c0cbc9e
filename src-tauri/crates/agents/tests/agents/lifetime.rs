//! A session lasts as long as its appointment, and a process no longer than it is needed.

use std::sync::Arc;
use std::time::Duration;

use bureau_agents::{Agents, Appointment};
use serde_json::{Value, json};

use crate::boss::*;
use crate::child::{KillOnDrop, this_test_again};
use crate::fake::*;
use crate::isolation::*;

fn stuck_at_a_question() -> Value {
    json!({"steps": [{"start": "300"}, {"ask": {"title": "Anything"}}, {"wait": 300_000}]})
}

fn all_are_gone() -> bool {
    running("fake.mjs") + running("sleep 300") + running("read -r") == 0
}

fn sessions_worked_in() -> Vec<Value> {
    got("session/prompt").iter().map(|prompt| prompt["sessionId"].clone()).collect()
}

#[test]
fn an_appointment_keeps_its_session_and_does_one_thing_at_a_time() {
    isolated(async {
        let (agents, boss) = (Agents::new(), Boss::allowing());
        let script = json!({"steps": [{"say": "Begun. "}, {"wait": 100}, {"say": "Done."}]});
        let (one, two) = tokio::join!(work(&agents, script.clone(), &boss), work(&agents, script.clone(), &boss));
        assert_eq!([one.unwrap().text, two.unwrap().text], ["Begun. Done."; 2]);
        assert_eq!(got("started").len(), 1);
        let other = Appointment { key: "kim".into(), ..appointment() };
        agents.work(&fake(script.clone()), &other, &request("Hello."), boss).await.unwrap();
        agents.shut_down().await;
        assert!(all_are_gone());

        let boss = Boss::allowing();
        work_once(script, &boss).await.unwrap();
        assert_eq!(boss.heard(), "Begun. Done.", "the history is not said again");
        let [first, second, kims, restarted] = &sessions_worked_in()[..] else { panic!("{:?}", log()) };
        assert!(first == second && first == restarted && first != kims);
    });
}

#[test]
fn a_session_that_cannot_be_taken_up_is_replaced() {
    isolated(async {
        let error = json!({"error": {"code": -32002, "message": "Not found"}});
        for answers in
            [json!({}), json!({"session/load": error}), json!({"initialize": {"result": {"protocolVersion": 1}}})]
        {
            work_once(json!({"answers": answers}), &Boss::allowing()).await.unwrap();
        }
        assert_eq!((got("session/new").len(), got("session/load").len()), (3, 1));
        work_once(json!({"answers": {"session/prompt": error}}), &Boss::allowing()).await.unwrap_err();
        work_once(json!({}), &Boss::allowing()).await.unwrap();
        assert_eq!((got("session/new").len(), got("session/load").len()), (4, 2));
    });
}

#[test]
fn a_program_that_talks_on_after_its_work_is_ended_and_comes_back_to_its_session() {
    isolated(async {
        let agents = Agents::new();
        work(&agents, json!({"steps": [{"chatter": 100_000}]}), &Boss::allowing()).await.unwrap();
        until("all are gone", all_are_gone).await;
        let reply = work(&agents, json!({"steps": [{"say": "Done."}]}), &Boss::allowing()).await.unwrap();
        assert_eq!((reply.text.as_str(), got("session/load").len()), ("Done.", 1));
        agents.shut_down().await;
    });
}

#[test]
fn an_idle_program_is_ended_and_comes_back_to_its_session() {
    isolated(async {
        let agents = Agents::with_idle_limit(Duration::from_millis(50));
        for _ in 0..2 {
            work(&agents, json!({"steps": [{"start": "300"}]}), &Boss::allowing()).await.unwrap();
            until("all are gone", all_are_gone).await;
        }
        assert_eq!(sessions_worked_in()[0], sessions_worked_in()[1]);
    });
}

#[test]
fn dropping_the_work_cancels_it_and_ends_all_that_it_started() {
    isolated(async {
        let (agents, boss) = (Arc::new(Agents::new()), Boss::who(|_| None));
        let working = tokio::spawn({
            let (agents, boss) = (agents.clone(), boss.clone());
            async move { work(&agents, stuck_at_a_question(), &boss).await }
        });
        until("it asks", || boss.asked().len() == 1 && running("sleep 300") == 1).await;
        working.abort();
        until("all are gone", all_are_gone).await;
        assert_eq!((got("session/cancel").len(), verdicts()), (1, vec!["cancelled".into()]));
        work(&agents, json!({}), &boss).await.unwrap();
        assert_eq!(sessions_worked_in()[0], sessions_worked_in()[1]);
    });
}

#[test]
fn shutting_down_stops_the_work_and_takes_no_more() {
    isolated(async {
        let (agents, boss) = (Agents::new(), Boss::who(|_| None));
        let closing = async {
            until("it asks", || boss.asked().len() == 1).await;
            agents.shut_down().await;
            assert_eq!(running("fake.mjs"), 0);
            until("all are gone", all_are_gone).await;
        };
        assert_broken(tokio::join!(work(&agents, stuck_at_a_question(), &boss), closing).0, "was stopped");
        assert_broken(work(&agents, json!({}), &boss).await, "was stopped");
        assert_eq!(got("started").len(), 1);
    });
}

#[test]
fn killing_bureau_kills_the_program_and_all_that_it_started() {
    isolated(async {
        if std::env::var_os("IS_BUREAU").is_some() {
            panic!("{:?}", work_once(stuck_at_a_question(), &Boss::who(|_| None)).await);
        }
        let bureau = KillOnDrop(this_test_again().env("IS_BUREAU", "1").spawn().unwrap());
        until("both run", || running("sleep 300") == 1 && running("fake.mjs") == 1).await;
        drop(bureau);
        until("all are gone", all_are_gone).await;
    });
}
