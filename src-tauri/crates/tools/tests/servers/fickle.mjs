// An MCP server that does what the published ones do not. It lists its tools one to a page, reads their
// definitions anew each time from the file that it is given, and repeats its key in a refusal.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const tools = () => JSON.parse(readFileSync(process.argv[2], "utf8"));
const says = (text) => ({ result: { content: [{ type: "text", text }] } });

const common = {};

const calls = {
  crash: () => process.exit(1),
  flood: () => says("a".repeat(17 << 20)),
  hang: () => undefined,
  refuse: () => ({ error: { code: -32000, message: `Bad key ${process.env.API_KEY}` } }),
  compare: () => says(`${process.argv.at(-1) === process.env.API_KEY} ${process.env.API_KEY}`),
  process: () => says(String(process.pid)),
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    result: { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "fickle", version: "1" } },
  }),
  "tools/list": ({ cursor }) => {
    const page = Number(cursor ?? 0);
    const nextCursor = page + 1 < tools().length ? String(page + 1) : undefined;
    return { result: { tools: [{ inputSchema: { type: "object" }, ...tools()[page] }], nextCursor } };
  },
  "tools/call": ({ name }) => (calls[name] ?? (() => says("Done")))(),
};

if (process.argv.includes("--newest-only")) {
  methods.initialize = () => ({ error: { code: -32601, message: "Method not found" } });
  methods["server/discover"] = () => ({
    result: { supportedVersions: ["2026-07-28"], capabilities: { tools: {} }, ttlMs: 0, cacheScope: "private" },
  });
  common.resultType = "complete";
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const answer = methods[method]?.(params ?? {});
  if (answer?.result) Object.assign(answer.result, common);
  if (answer) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
