//! Secrets go to a real keyring, and into no setting, answer or error.

use bureau_calls::ToolCall;
use bureau_tools::{McpDraft, SearchService, ToolSettings};
use serde_json::{Value, json};
use wiremock::matchers::{any, header, method, query_param};
use wiremock::{Mock, MockServer, Request, ResponseTemplate};

use crate::child::is_child;
use crate::keyring::{KEY, run_again};
use crate::project::*;

fn with_keys(project: &Project) -> McpDraft {
    let mut draft = project.fickle(json!([{"name": "compare"}, {"name": "refuse"}]));
    draft.env.push(("API_KEY".into(), KEY.into()));
    draft.args.extend(["--token".into(), KEY.into()]);
    draft
}

#[tokio::test]
async fn a_programs_keys_reach_it_and_nothing_else() {
    if !is_child() {
        return run_again(true, &[]);
    }
    let project = Project::new();
    let server = project.add(with_keys(&project)).await;
    assert!(!json!(server).to_string().contains(KEY));
    assert_eq!(project.approved(use_tool("compare", json!({}))).await.unwrap().text, "true ••••");
    assert_refused(project.approved(use_tool("refuse", json!({}))).await, "Bad key ••••.");
    let failing = McpDraft { command: Some("sh -c 'echo Bad $API_KEY >&2'".into()), ..with_keys(&project) };
    assert_refused(project.tools.add_mcp(failing).await, "Bad ••••.");

    let mut altered = server.clone();
    altered.args.push("--other".into());
    assert_refused(project.tools.refresh_mcp(&altered).await, "were not found");
    project.tools.forget_mcp(&server).await.unwrap();
    assert_refused(project.approved(use_tool("compare", json!({}))).await, "were not found");
}

fn as_a_server(request: &Request) -> ResponseTemplate {
    let message: Value = request.body_json().unwrap();
    let result = match message["method"].as_str().unwrap() {
        "initialize" => {
            json!({"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": {"name": "a", "version": "1"}})
        }
        "tools/list" => json!({"tools": [{"name": "look", "inputSchema": {"type": "object"}}]}),
        "tools/call" => json!({"content": [{"type": "text", "text": format!("Hello, {KEY}")}]}),
        _ => return ResponseTemplate::new(202),
    };
    ResponseTemplate::new(200).set_body_json(json!({"jsonrpc": "2.0", "id": message["id"], "result": result}))
}

#[tokio::test]
async fn an_addresss_keys_reach_it_and_no_other_host() {
    if !is_child() {
        return run_again(true, &[]);
    }
    let (project, own, redirecting) = (Project::new(), MockServer::start().await, MockServer::start().await);
    let with_both =
        Mock::given(method("POST")).and(header("authorization", format!("Bearer {KEY}"))).and(query_param("k", KEY));
    with_both.respond_with(as_a_server).mount(&own).await;
    Mock::given(any()).respond_with(ResponseTemplate::new(401)).mount(&own).await;
    let draft = |host: &MockServer, key: &str| McpDraft {
        name: "server".into(),
        url: Some(format!("{}/mcp?k={KEY}", host.uri())),
        headers: vec![("Authorization".into(), format!("Bearer {key}"))],
        ..McpDraft::default()
    };
    let onward = ResponseTemplate::new(307).insert_header("location", own.uri());
    Mock::given(any()).respond_with(onward).mount(&redirecting).await;
    assert_refused(project.tools.add_mcp(draft(&redirecting, KEY)).await, "could not be reached");
    assert!(own.received_requests().await.unwrap().is_empty());
    assert_refused(project.tools.add_mcp(draft(&own, "wrong")).await, "wants a key");

    assert!(!json!(project.add(draft(&own, KEY)).await).to_string().contains(KEY));
    assert_eq!(project.approved(use_tool("look", json!({}))).await.unwrap().text, "Hello, ••••");
}

#[tokio::test]
async fn the_keyring_is_needed_only_for_secrets() {
    if !is_child() {
        return run_again(false, &[]);
    }
    let project = Project::new();
    assert_refused(project.tools.add_mcp(with_keys(&project)).await, "no keyring");
    let server = project.add(project.fickle(json!([{"name": "look"}]))).await;
    assert_eq!(project.approved(use_tool("look", json!({}))).await.unwrap().text, "Done");
    project.tools.forget_mcp(&server).await.unwrap();

    let project = Project::with(ToolSettings { search: SearchService::Brave, ..ToolSettings::default() });
    assert_refused(project.unasked(ToolCall::Search { query: "tea".into() }).await, "Brave needs a key");
}

#[tokio::test]
async fn each_search_service_has_its_own_key() {
    if !is_child() {
        return run_again(true, &[]);
    }
    assert_refused(SearchService::Wikipedia.save_key(KEY).await, "needs no key");
    SearchService::Brave.save_key(&format!(" {KEY}\n")).await.unwrap();
    assert!(SearchService::Brave.has_key().await && !SearchService::Tavily.has_key().await);
    SearchService::Brave.forget_key().await.unwrap();
    assert!(!SearchService::Brave.has_key().await);
}
