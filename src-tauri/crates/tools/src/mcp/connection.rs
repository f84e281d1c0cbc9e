//! A live connection to one server. Dropping it ends the server's program.

use std::collections::HashMap;
use std::process::Command;
use std::time::Duration;

use bureau_calls::ToolOutput;
use bureau_system::Tethered;
use bureau_system::http::{client_for, excerpt};
use bureau_words::say;
use reqwest::header::{HeaderName, HeaderValue};
use reqwest::redirect::Policy;
use rmcp::model::{
    CallToolRequestParams, ClientCapabilities, ClientConfig, Implementation, JsonObject, ProtocolVersion,
};
use rmcp::service::{ClientInitializeError, ClientLifecycleMode, ClientServiceExt, RunningService};
use rmcp::transport::streamable_http_client::{StreamableHttpClientTransport, StreamableHttpClientTransportConfig};
use rmcp::{RoleClient, ServiceError};

use super::keys::Censor;
use super::output;
use crate::child::{self, Ends, Started};
use crate::web::parse_address;
use crate::{McpDraft, McpTool};

/// What a program needs to start, and to download itself from behind a company's proxy.
const INHERITED: &[&str] = &[
    "PATH",
    "HOME",
    "USER",
    "LANG",
    "TMPDIR",
    "TEMP",
    "TMP",
    "PATHEXT",
    "SYSTEMROOT",
    "SYSTEMDRIVE",
    "COMSPEC",
    "USERPROFILE",
    "APPDATA",
    "LOCALAPPDATA",
    "PROGRAMFILES",
    "HTTPS_PROXY",
    "NO_PROXY",
    "SSL_CERT_FILE",
    "NODE_EXTRA_CA_CERTS",
];
const MOST_PAGES_OF_TOOLS: usize = 100;

type Client = RunningService<RoleClient, ClientConfig>;

pub struct Connection {
    name: String,
    client: Client,
    censor: Censor,
    process: Option<Tethered>,
}

impl Connection {
    /// The handshake that nearly every server knows is tried first, since some stay silent at the newer one.
    pub async fn open(draft: &McpDraft) -> Result<Self, String> {
        let newer = ClientLifecycleMode::Discover { preferred_versions: vec![ProtocolVersion::V_2026_07_28] };
        match Self::open_with(draft, ClientLifecycleMode::Initialize).await {
            Err(first) => Self::open_with(draft, newer).await.map_err(|_| first),
            opened => opened,
        }
    }

    async fn open_with(draft: &McpDraft, handshake: ClientLifecycleMode) -> Result<Self, String> {
        let censor = Censor::of(draft);
        let (client, process) = match (&draft.command, &draft.url) {
            (Some(program), None) => {
                start(draft, program, handshake, &censor).await.map(|(client, process)| (client, Some(process)))?
            }
            (None, Some(address)) => (reach(draft, address, handshake).await?, None),
            _ => {
                return Err(say!(
                    "{} needs either a command or an address.",
                    "{} 需要命令或地址，二者选一。",
                    draft.name
                ));
            }
        };
        Ok(Self { name: draft.name.clone(), client, censor, process })
    }

    pub fn is_alive(&mut self) -> bool {
        !self.client.is_transport_closed() && self.process.as_mut().is_none_or(Tethered::is_alive)
    }

    /// The tools as the server defines them now, unclassed.
    pub async fn tools(&self) -> Result<Vec<McpTool>, String> {
        self.client.clear_response_cache().await;
        let listed = self.client.list_all_tools_with_max_pages(MOST_PAGES_OF_TOOLS).await;
        let tools = listed.map_err(|error| self.explain(error))?.items.into_iter().map(|tool| McpTool {
            name: tool.name.into(),
            description: self.censor.result(&tool.description.unwrap_or_default()),
            schema: self.censor.result(&serde_json::json!(tool.input_schema).to_string()),
            destructive: tool
                .annotations
                .is_some_and(|hints| hints.destructive_hint == Some(true) && hints.read_only_hint != Some(true)),
            level: None,
        });
        Ok(tools.collect())
    }

    pub async fn call(&self, tool: &str, arguments: JsonObject, page_bytes: usize) -> Result<ToolOutput, String> {
        let request = CallToolRequestParams::new(tool.to_string()).with_arguments(arguments);
        let result = self.client.peer().call_tool(request).await.map_err(|error| self.explain(error))?;
        output::of(result, &self.censor, page_bytes)
            .map_err(|words| say!("{} could not do it: {words}", "{} 未能完成：{words}", self.name))
    }

    fn explain(&self, error: ServiceError) -> String {
        match error {
            ServiceError::McpError(error) => {
                say!("{} refused: {}.", "{} 拒绝了：{}。", self.name, excerpt(&self.censor.error(&error.message)))
            }
            ServiceError::TransportClosed | ServiceError::TransportSend(_) => {
                say!("The connection to {} was lost before it answered.", "{} 还没有回应，连接就断了。", self.name)
            }
            _ => say!("{} gave an answer that Bureau cannot use.", "{} 的回应 Bureau 无法使用。", self.name),
        }
    }
}

/// Bureau offers a server nothing: no files, no model and no questions to the boss.
fn introduction() -> ClientConfig {
    ClientConfig::new(ClientCapabilities::default(), Implementation::new("bureau", env!("CARGO_PKG_VERSION")))
}

async fn start(
    draft: &McpDraft,
    program: &str,
    handshake: ClientLifecycleMode,
    censor: &Censor,
) -> Result<(Client, Tethered), String> {
    let name = &draft.name;
    // Never the project's folder, where `npx` would run whatever an employee had left in `node_modules`.
    let home = dirs::home_dir().filter(|home| home.is_dir()).unwrap_or_else(|| "/".into());
    let own_path = draft.env.iter().find(|(name, _)| name.eq_ignore_ascii_case("PATH")).map(|(_, path)| path.into());
    let found = which::which_in(program, own_path.or_else(|| std::env::var_os("PATH")), &home);
    let mut command = Command::new(found.map_err(|_| {
        say!(
            "{name} needs the program {program}, which is not on this computer.",
            "{name} 需要程序 {program}，但这台电脑上没有。"
        )
    })?);
    command.args(&draft.args).current_dir(home);
    command.env_clear().envs(bureau_system::inherit(INHERITED)).envs(draft.env.iter().cloned());

    let not_started = || say!("{name} could not be started.", "{name} 无法启动。");
    let (stdin, Started { process, output: stdout, complaints: stderr }) =
        child::start_with_input(command).map_err(|_| not_started())?;
    let complaints = tokio::spawn(async move {
        let mut complaints = Ends::new(64 << 10);
        complaints.listen(stderr).await;
        complaints.text()
    });
    if let Ok(client) = introduction().serve_with_lifecycle((stdout, stdin), handshake).await {
        return Ok((client, process));
    }
    drop(process);
    let complaints = tokio::time::timeout(Duration::from_secs(2), complaints).await.ok().and_then(Result::ok);
    let complaints = censor.error(&complaints.unwrap_or_default());
    let telling = complaints.lines().find(|line| line.to_lowercase().contains("error:")).or(complaints.lines().last());
    Err(telling
        .map_or_else(not_started, |line| say!("{name} would not start: {}.", "{name} 无法启动：{}。", excerpt(line))))
}

/// The boss gave this address, so it may be on this computer.
async fn reach(draft: &McpDraft, address: &str, handshake: ClientLifecycleMode) -> Result<Client, String> {
    let (name, address) = (&draft.name, parse_address(address)?);
    let mut headers = HashMap::new();
    for (header, value) in &draft.headers {
        let parsed = HeaderName::try_from(header.trim()).ok().zip(HeaderValue::try_from(value.trim()).ok());
        let (header, mut value) = parsed.ok_or_else(|| {
            say!("A header of {name} has characters that cannot be sent.", "{name} 的某个请求头含有无法发送的字符。")
        })?;
        value.set_sensitive(true);
        headers.insert(header, value);
    }
    let unreachable = || {
        say!(
            "{name} could not be reached, or is not an MCP server: check its address.",
            "连不上 {name}，或者它不是 MCP 服务器：请检查地址。"
        )
    };
    // A redirect could hand the keys to another host.
    let client = client_for(&address).redirect(Policy::none()).build().map_err(|_| unreachable())?;
    let config = StreamableHttpClientTransportConfig::with_uri(address.as_str()).custom_headers(headers);
    let connected = introduction()
        .serve_with_lifecycle(StreamableHttpClientTransport::with_client(client, config), handshake)
        .await;
    connected.map_err(|error| {
        if wants_a_key(&error) {
            say!("{name} wants a key, or refused the one given.", "{name} 需要密钥，或拒绝了所给的密钥。")
        } else {
            unreachable()
        }
    })
}

fn wants_a_key(error: &ClientInitializeError) -> bool {
    let words = error.to_string();
    ["Auth required", "Insufficient scope", "HTTP 401", "HTTP 403"].iter().any(|sign| words.contains(sign))
}
