//! Each cloud, played by a mock that is built from its documented replies. None of these has been run live.

mod support;

use bureau_calls::{Failure, Move, Request, Usage};
use serde_json::{Value, json};
use support::keyring::KEY;
use support::*;
use wiremock::ResponseTemplate;

const PAPERS: &str = "<paper>\nOne\n</paper>\n\n<paper>\nTwo\n</paper>\n\nGo.";

fn done() -> Vec<Move> {
    vec![Move { name: "report".into(), arguments: json!({ "result": "Done." }) }]
}

fn usage(input_tokens: u32, output_tokens: u32, cached_tokens: u32, cache_write_tokens: u32) -> Option<Usage> {
    Some(Usage { input_tokens, output_tokens, cached_tokens, cache_write_tokens })
}

fn has(parts: &Value, field: &str) -> Vec<bool> {
    parts.as_array().unwrap().iter().map(|part| part.get(field).is_some()).collect()
}

fn anthropic_stream(last: Value) -> ResponseTemplate {
    let counts = json!({
        "input_tokens": 100, "cache_read_input_tokens": 2000, "cache_creation_input_tokens": 400, "output_tokens": 1,
    });
    let piece = |index: u32, delta: Value| json!({ "type": "content_block_delta", "index": index, "delta": delta });
    let start =
        |index: u32, block: Value| json!({ "type": "content_block_start", "index": index, "content_block": block });
    events(&[
        json!({ "type": "message_start", "message": { "content": [], "usage": counts } }),
        start(0, json!({ "type": "thinking", "thinking": "" })),
        piece(0, json!({ "type": "thinking_delta", "thinking": "Hm." })),
        json!({ "type": "ping" }),
        start(1, json!({ "type": "tool_use", "id": "toolu_1", "name": "report", "input": {} })),
        piece(1, json!({ "type": "input_json_delta", "partial_json": "{\"result\": \"Do" })),
        piece(1, json!({ "type": "input_json_delta", "partial_json": "ne.\"}" })),
        last,
    ])
}

#[tokio::test]
async fn anthropic_caches_the_stable_part_and_is_paid_for_what_it_reports() {
    let end =
        json!({ "type": "message_delta", "delta": { "stop_reason": "tool_use" }, "usage": { "output_tokens": 50 } });
    let mock = serving(move |request: &wiremock::Request| match request.body_json::<Value>().unwrap() {
        body if body["temperature"].is_number() => refuses(400, "`temperature` is deprecated for this model."),
        body if body["tool_choice"].is_object() => {
            refuses(400, r#"tool_choice: type "tool" and "any" are not supported for this model."#)
        }
        _ => anthropic_stream(end.clone()),
    })
    .await;
    let (_home, models) = cloud_at("Anthropic", "claude-opus-5-5", &mock.uri());
    let (reply, pieces) = streamed(&models, &Request { moves: with_moves("").moves, ..with_picture(PAPERS) }).await;
    let reply = reply.unwrap();
    assert_eq!((reply.moves, reply.usage, &*pieces.concat()), (done(), usage(2500, 50, 2000, 400), "Done."));
    assert_eq!(models.profiles()[0].price.unwrap().of(reply.usage.unwrap()).dollars(), 0.0038);

    let sent = mock.received_requests().await.unwrap().remove(2);
    assert!(sent.url.path() == "/v1/messages" && sent.headers["anthropic-version"] == "2023-06-01");
    let body: Value = sent.body_json().unwrap();
    assert_eq!(has(&body["system"], "cache_control"), [true]);
    assert!(body["system"][0]["text"].as_str().unwrap().contains("calling one of your tools"));
    assert_eq!(has(&body["messages"][0]["content"], "cache_control"), [false, true, false, false]);
    assert_eq!(body["messages"][0]["content"][3]["source"]["media_type"], "image/png");
    assert_eq!(
        (&body["tools"][0]["input_schema"], &body["max_tokens"]),
        (&*with_moves("").moves[0].parameters, &json!(80))
    );
}

#[tokio::test]
async fn anthropics_whole_answer_is_read_and_its_overload_in_mid_stream_is_broken() {
    let whole = serving(ok(json!({
        "type": "message", "stop_reason": "tool_use", "usage": { "input_tokens": 9, "output_tokens": 5 },
        "content": [
            { "type": "text", "text": "Here." },
            { "type": "tool_use", "name": "report", "input": done()[0].arguments },
        ],
    })))
    .await;
    let reply = cloud_at("Anthropic", "any", &whole.uri()).1.call("smart", &with_moves("Go.")).await.unwrap();
    assert_eq!((reply.moves, reply.usage), (done(), usage(9, 5, 0, 0)));

    let overloaded = json!({ "type": "error", "error": { "type": "overloaded_error", "message": "Overloaded" } });
    let mock = serving(anthropic_stream(overloaded)).await;
    let (outcome, _) = streamed(&cloud_at("Anthropic", "any", &mock.uri()).1, &with_moves("Go.")).await;
    assert!(matches!(outcome, Err(Failure::Broken(_))), "{outcome:?}");
}

#[tokio::test]
async fn openai_is_called_at_responses_and_asked_to_keep_nothing() {
    let call = |arguments: &str| json!({ "type": "function_call", "name": "report", "arguments": arguments });
    let response = json!({
        "status": "completed", "error": null, "output": [{ "type": "reasoning" }, call(r#"{"result":"Done."}"#)],
        "usage": {
            "input_tokens": 2500, "input_tokens_details": { "cached_tokens": 2000, "cache_write_tokens": 400 },
            "output_tokens": 350, "output_tokens_details": { "reasoning_tokens": 300 },
        },
    });
    let piece =
        |delta: &str| json!({ "type": "response.function_call_arguments.delta", "output_index": 1, "delta": delta });
    let stream = events(&[
        json!({ "type": "response.output_item.added", "output_index": 1, "item": call("") }),
        piece(r#"{"result":"Do"#),
        piece(r#"ne."}"#),
        json!({ "type": "response.completed", "response": response }),
    ]);
    for answer in [stream, ok(response)] {
        let mock = serving(answer).await;
        let (reply, pieces) = streamed(&cloud_at("OpenAI", "gpt-6-luna", &mock.uri()).1, &with_moves(PAPERS)).await;
        let reply = reply.unwrap();
        assert_eq!((reply.moves, reply.usage, &*pieces.concat()), (done(), usage(2500, 350, 2000, 400), "Done."));
        assert_eq!(mock.received_requests().await.unwrap()[0].url.path(), "/v1/responses");
        let body = bodies_sent_to(&mock).await.remove(0);
        assert!(body["store"] == false && body["tools"][0]["strict"] == false && body["max_output_tokens"] == 80);
        assert_eq!(has(&body["input"][1]["content"], "prompt_cache_breakpoint"), [true, true, false]);
    }
}

#[tokio::test]
async fn what_openai_refuses_after_accepting_the_call_is_still_understood() {
    let failing = async |code: &str| {
        let error = json!({ "status": "failed", "error": { "code": code, "message": "No." } });
        let mock = serving(events(&[json!({ "type": "response.failed", "response": error })])).await;
        streamed(&cloud_at("OpenAI", "gpt-6-luna", &mock.uri()).1, &prose("Go.")).await.0
    };
    assert!(advice(failing("insufficient_quota").await).contains("out of credit"));
    assert_eq!(failing("context_length_exceeded").await, Err(Failure::TooLong));
    assert!(matches!(failing("server_error").await, Err(Failure::Broken(_))));
}

#[tokio::test]
async fn gemini_gets_plain_schemas_and_its_thinking_is_paid_for() {
    let unnumbered = json!({ "function": { "name": "report", "arguments": r#"{"result":"Done."}"# } });
    let mock = serving(events(&[json!({
        "choices": [{ "delta": { "tool_calls": [unnumbered, unnumbered] }, "finish_reason": "stop" }],
        "usage": { "prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 420 },
    })]))
    .await;
    let reply = streamed(&cloud_at("Gemini", "gemini-3.5-flash", &mock.uri()).1, &with_moves("Go.")).await.0.unwrap();
    assert_eq!((reply.moves, reply.usage), ([done(), done()].concat(), usage(100, 320, 0, 0)));
    assert!(!bodies_sent_to(&mock).await[0].to_string().contains("maxLength"));
}

#[tokio::test]
async fn deepseeks_cache_hits_are_counted_and_its_blind_model_is_shown_no_picture() {
    let mock = serving(ok(json!({
        "choices": [{ "message": { "reasoning_content": "Hm.", "content": "Hello" }, "finish_reason": "stop" }],
        "usage": { "prompt_tokens": 100, "completion_tokens": 20, "prompt_cache_hit_tokens": 64 },
    })))
    .await;
    let reply =
        cloud_at("DeepSeek", "deepseek-v4-pro", &mock.uri()).1.call("smart", &with_picture("Go.")).await.unwrap();
    assert_eq!((&*reply.text, reply.usage), ("Hello", usage(100, 20, 64, 0)));
    assert!(bodies_sent_to(&mock).await[0]["messages"][1]["content"].as_str().unwrap().contains("left out"));
}

#[tokio::test]
async fn qwens_insufficient_quota_is_a_rate_limit_and_its_arrears_are_no_credit() {
    let error = |status, code| ResponseTemplate::new(status).set_body_json(json!({ "error": { "code": code } }));
    let answers = std::sync::Mutex::new([error(429, "insufficient_quota"), error(400, "Arrearage")].into_iter());
    let mock = serving(move |_: &wiremock::Request| answers.lock().unwrap().next().unwrap()).await;
    let outcome = cloud_at("Qwen", "qwen3.8-max", &mock.uri()).1.call("smart", &prose("Go.")).await;
    assert!(advice(outcome).contains("out of credit"));
    assert_eq!(bodies_sent_to(&mock).await.len(), 2);
}

#[tokio::test]
async fn a_test_lists_every_page_with_known_prices_first_and_invents_none() {
    let mock =
        serving(|request: &wiremock::Request| match (request.headers["x-api-key"] == KEY, request.url.query()) {
            (false, _) => refuses(401, "invalid x-api-key"),
            (_, None) => ok(json!({
                "data": [{ "id": "claude-new", "display_name": "Claude New", "max_input_tokens": 500_000 }],
                "has_more": true, "last_id": "claude-new",
            })),
            (_, Some("after_id=claude-new")) => {
                ok(json!({ "data": [{ "id": "claude-haiku-4-5-20251001" }], "has_more": false }))
            }
            _ => ResponseTemplate::new(400),
        })
        .await;
    let ((_home, models), address) = (cloud_at("Anthropic", "any", &mock.uri()), format!("{}/v1", mock.uri()));
    let offered = models.test_server(&address, Some(format!(" {KEY}\n").into())).await.unwrap();
    let seen: Vec<_> = offered.iter().map(|it| (&*it.title, it.price.is_some(), it.server.window_tokens)).collect();
    assert_eq!(seen, [("Claude Haiku 4.5", true, None), ("Claude New", false, Some(500_000))]);
    let refused = models.test_server(&address, Some("sk-wrong".into())).await.unwrap_err();
    assert!(refused.starts_with("Anthropic refused that key"), "{refused}");
}

#[tokio::test]
async fn openrouters_public_list_brings_prices_but_proves_no_key() {
    let mock = serving(|request: &wiremock::Request| match request.url.path() {
        "/v1/key" if request.headers["authorization"] != format!("Bearer {KEY}") => refuses(401, "User not found."),
        "/v1/chat/completions" => says("Hello"),
        _ => ok(json!({ "data": [
            { "id": "openrouter/auto", "name": "Auto", "pricing": { "prompt": "-1", "completion": "-1" } },
            { "id": "anthropic/claude", "name": "Claude", "context_length": 200_000,
              "pricing": { "prompt": "0.000003", "completion": "0.000015", "input_cache_read": "0.0000003" } },
        ] })),
    })
    .await;
    let ((_home, models), address) = (cloud_at("OpenRouter", "any", &mock.uri()), format!("{}/v1", mock.uri()));
    assert!(models.test_server(&address, Some("sk-wrong".into())).await.is_err());
    let offered = models.test_server(&address, Some(KEY.into())).await.unwrap();
    assert_eq!(offered[1].price, None);

    models.configure(with_servers([bureau_models::Server { has_key: false, ..offered[0].server.clone() }]));
    let price = models.profiles()[0].price.unwrap();
    assert_eq!([price.input, price.output, price.cached_input.unwrap()].map(|rate| rate.dollars()), [3.0, 15.0, 0.3]);
    models.call("anthropic/claude", &prose("Go.")).await.unwrap();
    assert_eq!(has(&bodies_sent_to(&mock).await[0]["messages"][0]["content"], "cache_control"), [true]);
}
