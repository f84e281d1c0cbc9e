//! Seeded streams in each of the four formats.

use std::sync::Mutex;

use fastrand::Rng;

use super::*;

const APIS: [Api; 4] = [Api::Chat, Api::Responses, Api::Messages, Api::Ollama];

fn any_text(dice: &mut Rng) -> String {
    let bits = ["tea", " ", "\n", "\"", "\\", "{", "}", "[", ":", ",", "茶", "😀", "\u{1}", "data:", "\\u12"];
    (0..dice.usize(1..30)).map(|_| bits[dice.usize(..bits.len())]).collect()
}

fn in_pieces(text: &str, dice: &mut Rng) -> Vec<String> {
    text.chars().collect::<Vec<_>>().chunks(dice.usize(1..20)).map(String::from_iter).collect()
}

/// The events in which a server reports this result, having read 11 tokens and written 7.
fn stream(api: Api, result: &str, dice: &mut Rng) -> Vec<Value> {
    let mut arguments = json!({ "result": result });
    if api == Api::Ollama {
        arguments = json!({ "move": "report", "result": result });
    }
    let piece = |text: String| match api {
        Api::Chat => json!({ "choices": [{ "delta": { "tool_calls": [{ "function": { "arguments": text } }] } }] }),
        Api::Responses => json!({ "type": "response.function_call_arguments.delta", "delta": text }),
        Api::Messages => json!({ "type": "content_block_delta", "delta": { "partial_json": text } }),
        Api::Ollama => json!({ "message": { "content": text } }),
    };
    let usage = json!({ "input_tokens": 11, "output_tokens": 7, "prompt_tokens": 11, "completion_tokens": 7 });
    let (first, last) = match api {
        Api::Chat => (
            json!({ "choices": [{ "delta": { "tool_calls": [{ "function": { "name": "report" } }] } }] }),
            json!({ "choices": [{ "finish_reason": "stop" }], "usage": usage }),
        ),
        Api::Responses => (
            json!({ "type": "response.output_item.added", "item": { "type": "function_call", "name": "report" } }),
            json!({ "type": "response.completed", "response": { "status": "completed", "usage": usage } }),
        ),
        Api::Messages => (
            json!({ "type": "content_block_start", "content_block": { "type": "tool_use", "name": "report" } }),
            json!({ "type": "message_delta", "delta": { "stop_reason": "tool_use" }, "usage": usage }),
        ),
        Api::Ollama => (json!({}), json!({ "done": true, "prompt_eval_count": 11, "eval_count": 7 })),
    };
    [first].into_iter().chain(in_pieces(&arguments.to_string(), dice).into_iter().map(piece)).chain([last]).collect()
}

/// The reply, and what the boss was shown meanwhile.
fn read(api: Api, events: &[Value]) -> Result<(Reply, String), Fault> {
    let offered = [MoveSpec { name: "report".into(), description: String::new(), parameters: json!({}).into() }];
    let shown = Mutex::new(String::new());
    let on_text = |piece: &str| shown.lock().unwrap().push_str(piece);
    let mut draft = Draft::new(&offered, Some(&on_text));
    draft.is_streamed = true;
    events.iter().try_for_each(|event| api.absorb(event.to_string().as_bytes(), &mut draft))?;
    Ok((draft.into_reply(), shown.into_inner().unwrap()))
}

fn spoil(value: &mut Value, dice: &mut Rng) {
    let mut inside: Vec<&mut Value> = match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    if !inside.is_empty() && dice.u8(..4) > 0 {
        return spoil(inside.swap_remove(dice.usize(..inside.len())), dice);
    }
    let odd = [json!(null), json!(-1), json!(u64::MAX), json!(1e300), json!([[]]), json!({}), json!(any_text(dice))];
    *value = dice.choice(odd).unwrap();
}

#[test]
fn a_move_is_the_same_however_its_stream_is_cut() {
    for (api, seed) in APIS.into_iter().cycle().zip(0..800) {
        let dice = &mut Rng::with_seed(seed);
        let result = any_text(dice);
        let Ok((reply, shown)) = read(api, &stream(api, &result, dice)) else { panic!("seed {seed} was not read") };
        assert_eq!(reply.moves, [Move { name: "report".into(), arguments: json!({ "result": result }) }], "{seed}");
        assert_eq!(
            (shown, reply.usage.map(|it| (it.input_tokens, it.output_tokens))),
            (result, Some((11, 7))),
            "{seed}"
        );
    }
}

#[test]
fn a_stream_with_odd_fields_gives_a_fault_or_only_moves_that_are_objects() {
    let mut faults = 0;
    for (api, seed) in APIS.into_iter().cycle().zip(0..4000) {
        let dice = &mut Rng::with_seed(seed);
        let mut events = stream(api, "Green tea", dice);
        for _ in 0..dice.usize(1..4) {
            let at = dice.usize(..events.len());
            spoil(&mut events[at], dice);
        }
        match read(api, &events) {
            Ok((reply, _)) => assert!(reply.moves.iter().all(|made| made.arguments.is_object()), "{seed}"),
            Err(_) => faults += 1,
        }
    }
    assert!((100..3900).contains(&faults), "{faults} faults: the spoiling tests little");
}
