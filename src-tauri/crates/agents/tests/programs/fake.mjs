// A coding agent that does what a script says. It writes down every message that it gets.
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [scriptFile, logFile] = process.argv.slice(2);
const script = () => JSON.parse(readFileSync(scriptFile, "utf8"));
const log = (entry) => appendFileSync(logFile, JSON.stringify(entry) + "\n");
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const waiting = new Map();
let sessionId;
let requests = 0;

const update = (update) => send({ method: "session/update", params: { sessionId, update } });
const say = (text) => update({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
const request = (method, params) =>
  new Promise((resolve) => {
    waiting.set(++requests, resolve);
    send({ id: requests, method, params: { sessionId, ...params } });
  });

const steps = {
  say,
  update,
  request: (method) => request(method, { path: "/nowhere" }),
  ask: ({ kinds = ["allow_always", "reject_always", "allow_once", "reject_once"], ...call }) =>
    request("session/request_permission", {
      toolCall: { toolCallId: `call-${process.pid}-${requests}`, ...call },
      options: kinds.map((kind) => ({ kind, optionId: kind, name: kind })),
    }),
  chatter: (length) => void setInterval(() => say("x".repeat(length)), 20),
  together: (all) => Promise.all(all.map(take)),
  // In a process group of its own, and holding the agent's output open.
  start: (seconds) => void spawn("sleep", [seconds], { detached: true, stdio: "inherit" }),
  wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  exit: (status) => process.exit(status),
};
const take = (step) => Object.entries(step).map(([name, argument]) => steps[name](argument))[0];

const methods = {
  initialize: () => ({ protocolVersion: 1, agentCapabilities: { loadSession: true } }),
  "session/new": () => ({ sessionId: (sessionId = `session-${process.pid}`), ...script().session }),
  "session/load": (params) => {
    sessionId = params.sessionId;
    say("Said long ago.");
    return { ...script().session };
  },
  "session/set_mode": () => ({}),
  "session/prompt": async () => {
    for (const step of script().steps ?? []) await take(step);
    return { stopReason: script().stop ?? "end_turn" };
  },
};

log({ method: "started", params: { env: process.env, cwd: process.cwd() } });
console.log("Welcome! This line is not a message.");
// It neither leaves when its input closes nor when it is asked to.
process.on("SIGTERM", () => {});
setInterval(() => {}, 1000);
createInterface({ input: process.stdin }).on("line", async (line) => {
  const message = JSON.parse(line);
  log(message);
  if (!message.method) return waiting.get(message.id)?.();
  if (message.id === undefined) return;
  send({ id: message.id, ...(script().answers?.[message.method] ?? { result: await methods[message.method](message.params) }) });
});
