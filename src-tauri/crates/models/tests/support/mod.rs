//! What the test binaries share. Each uses a part of it.
#![allow(dead_code)]

pub mod child;
pub mod fake_ollama;
pub mod keyring;
pub mod llama_server;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use bureau_calls::{Failure, MoveSpec, Picture, Reply, Request};
use bureau_models::{ChildSpawner, ModelSettings, Models, Server, Setup};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use wiremock::{MockServer, ResponseTemplate};

/// A computer with nothing on it: no runtime, no Ollama of the user's, no hub.
pub fn bare_setup(home: &Path) -> Setup {
    Setup {
        home: home.into(),
        catalogue: None,
        hub: "no hub".into(),
        program: Some(home.join("no-runtime")),
        users_ollama: None,
        look_at: Vec::new(),
        ..Setup::from_environment()
    }
}

pub fn real_runtime() -> PathBuf {
    let installed = || bureau_models::home().join("runtime/bin/ollama");
    let program = Setup::from_environment().program.unwrap_or_else(installed);
    assert!(program.is_file(), "{} is missing: `cargo xtask test` installs it", program.display());
    program
}

pub fn models_with(setup: Setup) -> Arc<Models> {
    Models::with_setup(Arc::new(ChildSpawner), ModelSettings::default(), setup)
}

pub fn server_at(base_url: &str) -> Server {
    Server::new("smart", format!("{base_url}/v1"), "big-model").unwrap()
}

pub fn with_servers(servers: impl Into<Vec<Server>>) -> ModelSettings {
    ModelSettings { servers: servers.into(), ..ModelSettings::default() }
}

/// Calls "smart", and gives the pieces of text that were shown too.
pub async fn streamed(models: &Models, request: &Request) -> (Result<Reply, Failure>, Vec<String>) {
    streamed_from(models, "smart", request).await
}

pub async fn streamed_from(models: &Models, name: &str, request: &Request) -> (Result<Reply, Failure>, Vec<String>) {
    let pieces = Mutex::new(Vec::new());
    let outcome = models.call_streaming(name, request, &|piece| pieces.lock().unwrap().push(piece.into())).await;
    (outcome, pieces.into_inner().unwrap())
}

pub fn event_text(events: &[Value]) -> String {
    events.iter().map(|event| format!(": keep alive\r\ndata: {event}\r\n\r\n")).collect()
}

pub fn events(events: &[Value]) -> ResponseTemplate {
    ResponseTemplate::new(200).set_body_raw(event_text(events), "text/event-stream")
}

pub fn delta(delta: Value) -> Value {
    json!({ "choices": [{ "delta": delta, "finish_reason": null }] })
}

pub fn ok(body: Value) -> ResponseTemplate {
    ResponseTemplate::new(200).set_body_json(body)
}

pub fn with_picture(user: &str) -> Request {
    Request { pictures: vec![Picture { media_type: "image/png".into(), base64: "AAAA".into() }], ..prose(user) }
}

/// Moves a provider to a mock, by the file that a user would write, and sets up one of its models as "smart".
pub fn cloud_at(provider: &str, model: &str, address: &str) -> (TempDir, Arc<Models>) {
    let home = tempfile::tempdir().unwrap();
    let moved = json!({ "providers": { provider: { "base_url": format!("{address}/v1") } } });
    std::fs::write(home.path().join("providers.json"), moved.to_string()).unwrap();
    let models = models_with(bare_setup(home.path()));
    models.configure(with_servers([Server { model: model.into(), ..server_at(address) }]));
    (home, models)
}

pub fn models_calling(server: Server) -> Arc<Models> {
    let models = models_with(bare_setup(Path::new("/nowhere")));
    models.configure(with_servers([server]));
    models
}

pub fn prose(user: &str) -> Request {
    Request {
        system: "You are a writer. Be brief.".into(),
        user: user.into(),
        temperature: Some(0.0),
        max_output_tokens: 80,
        ..Request::default()
    }
}

pub fn with_moves(user: &str) -> Request {
    let spec = |name: &str, description: &str, field: &str| MoveSpec {
        name: name.into(),
        description: description.into(),
        parameters: json!({
            "type": "object",
            "properties": { field: { "type": "string", "maxLength": 100 } },
            "required": [field],
        })
        .into(),
    };
    let moves = vec![spec("report", "Give the answer.", "result"), spec("escalate", "Ask the boss.", "question")];
    Request { moves, ..prose(user) }
}

pub fn completion(message: Value, finish_reason: &str) -> ResponseTemplate {
    ResponseTemplate::new(200).set_body_json(json!({
        "choices": [{ "message": message, "finish_reason": finish_reason }],
        "usage": { "prompt_tokens": 11, "completion_tokens": 7 },
    }))
}

pub fn says(content: &str) -> ResponseTemplate {
    completion(json!({ "content": content }), "stop")
}

pub fn refuses(status: u16, message: &str) -> ResponseTemplate {
    ResponseTemplate::new(status).set_body_json(json!({ "error": { "message": message } }))
}

pub async fn serving(respond: impl wiremock::Respond + 'static) -> MockServer {
    let server = MockServer::start().await;
    wiremock::Mock::given(wiremock::matchers::any()).respond_with(respond).mount(&server).await;
    server
}

pub async fn bodies_sent_to(server: &MockServer) -> Vec<Value> {
    server.received_requests().await.unwrap().iter().filter_map(|request| request.body_json().ok()).collect()
}

/// The sentence of an `Unavailable`, checked to be fit for a manager.
#[track_caller]
pub fn advice(outcome: Result<Reply, Failure>) -> String {
    let Err(Failure::Unavailable(sentence) | Failure::Unreachable(sentence)) = outcome else {
        panic!("expected Unavailable, got {outcome:?}")
    };
    for jargon in ["token", "prompt", "json", "endpoint", "agent"] {
        assert!(!sentence.to_lowercase().contains(jargon), "{sentence}");
    }
    sentence
}

/// For the servers that must misbehave in ways that wiremock cannot.
pub async fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    (listener, address)
}

/// Accepts one request and reads all of it. Returns the connection and the request's head, in lower case.
pub async fn accept(listener: &TcpListener) -> (TcpStream, String) {
    let mut stream = BufReader::new(listener.accept().await.unwrap().0);
    let mut head = String::new();
    while stream.read_line(&mut head).await.unwrap_or(0) > 2 {}
    let head = head.to_lowercase();
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).map_or(0, |n| n.parse().unwrap());
    stream.read_exact(&mut vec![0; length]).await.unwrap();
    (stream.into_inner(), head)
}

pub fn sha256(bytes: &[u8]) -> String {
    hex::encode(ring::digest::digest(&ring::digest::SHA256, bytes))
}

/// Writes a catalogue of one model, `tiny`, from this source.
pub fn catalogue_in(home: &Path, source: Value) -> Option<PathBuf> {
    let entry = json!({
        "id": "tiny", "name": "Tiny", "description": "For a test.", "offer": "regular", "memory_gb": 1, "small": true,
        "window_tokens": 2048, "max_output_tokens": 200, "sampling": { "temperature": 0.5, "repeat_penalty": 1.25 },
        "source": source,
    });
    let file = home.join("catalogue.json");
    std::fs::write(&file, json!([entry]).to_string()).unwrap();
    Some(file)
}
