//! Chat completions: what is sent, and what comes back.

use std::borrow::Cow;

use bureau_calls::{Schema, Usage};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::outgoing::data_url;
use super::{Feature, Outgoing, messages};
use crate::answer::{Draft, Ending, Fault};
use crate::http::{self, count, items};

/// Borrows the request, so that a long text is copied once, into the bytes that are sent.
#[derive(Serialize)]
pub struct Body<'a> {
    model: &'a str,
    messages: Vec<Message<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Tool<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_choice: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    response_format: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperature: Option<f64>,
    #[serde(flatten)]
    output_limit: OutputLimit,
    #[serde(flatten)]
    streaming: Option<Value>,
}

#[derive(Serialize)]
struct Message<'a> {
    role: &'static str,
    content: Content<'a>,
}

/// Plain text wherever it will do, since not every server takes parts.
#[derive(Serialize)]
#[serde(untagged)]
enum Content<'a> {
    Text(Cow<'a, str>),
    Parts(Vec<Value>),
}

#[derive(Serialize)]
struct Tool<'a> {
    r#type: &'static str,
    function: Function<'a>,
}

#[derive(Serialize)]
struct Function<'a> {
    name: &'a str,
    description: &'a str,
    parameters: Cow<'a, Schema>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum OutputLimit {
    MaxTokens(u32),
    MaxCompletionTokens(u32),
}

impl<'a> Body<'a> {
    pub fn new(call: &Outgoing<'a>) -> Self {
        let marks_cache = call.uses(Feature::CacheMarks);
        let system = call.system().map(|system| Message {
            role: "system",
            content: if marks_cache {
                Content::Parts(vec![messages::text(&system, true)])
            } else {
                Content::Text(system)
            },
        });
        let user = if marks_cache || call.uses(Feature::Pictures) {
            let image = |picture| json!({ "type": "image_url", "image_url": { "url": data_url(picture) } });
            Content::Parts(messages::user_texts(call).chain(call.pictures().iter().map(image)).collect())
        } else {
            Content::Text(call.user())
        };
        let tools = call.tools().map(|(spec, parameters)| Tool {
            r#type: "function",
            function: Function { name: &spec.name, description: &spec.description, parameters },
        });
        let limit =
            if call.uses(Feature::MaxTokens) { OutputLimit::MaxTokens } else { OutputLimit::MaxCompletionTokens };
        Self {
            model: call.model,
            messages: system.into_iter().chain([Message { role: "user", content: user }]).collect(),
            tools: tools.collect(),
            tool_choice: call.uses(Feature::ToolChoice).then_some("required"),
            response_format: call
                .answer_schema()
                .map(|schema| json!({ "type": "json_schema", "json_schema": { "name": "move", "schema": schema } })),
            temperature: call.temperature(),
            output_limit: limit(call.output_limit()),
            streaming: call
                .uses(Feature::Streaming)
                .then(|| json!({ "stream": true, "stream_options": { "include_usage": true } })),
        }
    }
}

/// A whole answer, or one piece of a stream.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Completion {
    choices: Option<Vec<Choice>>,
    usage: Value,
    error: Value,
}

#[derive(Deserialize)]
struct Choice {
    message: Option<Said>,
    delta: Option<Said>,
    finish_reason: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Said {
    content: Value,
    refusal: Option<String>,
    tool_calls: Value,
}

pub fn absorb(completion: Completion, draft: &mut Draft) -> Result<(), Fault> {
    if !completion.error.is_null() {
        return Err(Fault::Reported(completion.error));
    }
    // Some servers give a running total with every piece.
    draft.usage = usage(&completion.usage).or(draft.usage);
    let Some(choice) = completion.choices.into_iter().flatten().next() else {
        return if draft.is_streamed { Ok(()) } else { Err(Fault::unreadable()) };
    };
    match choice.delta.or(choice.message) {
        Some(said) => add(&said, draft),
        None if draft.is_streamed => {}
        None => return Err(Fault::unreadable()),
    }
    draft.ending = match choice.finish_reason.as_deref() {
        Some("error" | "abort" | "insufficient_system_resource") => return Err(http::broke_off().into()),
        Some("content_filter") => return Err(Fault::withheld()),
        Some("length") => Some(Ending::CutOff),
        None | Some("") if draft.is_streamed => draft.ending,
        _ => Some(Ending::Finished),
    };
    Ok(())
}

fn add(said: &Said, draft: &mut Draft) {
    let parts = items(&said.content).filter_map(|part| part["text"].as_str());
    for text in parts.chain(said.content.as_str()).chain(said.refusal.as_deref()) {
        draft.add_text(text);
    }
    for call in items(&said.tool_calls) {
        // Some servers leave the index out, and some repeat the name with every piece.
        let index = call["index"].as_u64().unwrap_or(0);
        if let Some(name) = call["function"]["name"].as_str().filter(|name| !name.is_empty())
            && !(draft.is_streamed && draft.is_in_call(index, name))
        {
            draft.begin_call(index, name);
        }
        draft.add_arguments(index, &call["function"]["arguments"]);
    }
}

fn usage(usage: &Value) -> Option<Usage> {
    let (input_tokens, details) = (count(&usage["prompt_tokens"])?, &usage["prompt_tokens_details"]);
    // Gemini bills its thinking as output, but counts it only in the total.
    let beyond_input = count(&usage["total_tokens"]).unwrap_or(0).saturating_sub(input_tokens);
    Some(Usage {
        input_tokens,
        output_tokens: count(&usage["completion_tokens"])?.max(beyond_input),
        cached_tokens: count(&details["cached_tokens"]).or(count(&usage["prompt_cache_hit_tokens"])).unwrap_or(0),
        cache_write_tokens: count(&details["cache_write_tokens"]).unwrap_or(0),
    })
}
