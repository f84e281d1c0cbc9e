// A template's goal on the real local model, beside the same model writing as much alone.

import { availableParallelism, homedir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { freePort, serve } from "../window/harness/loopback.ts";
import { RUNTIME } from "../window/harness/stage.ts";
import { until } from "../window/harness/until.ts";
import { count, median, sum, table, time, timed } from "./harness/figures.ts";
import { Rig } from "./harness/rig.ts";

const MODEL = "smollm2-1.7b";
const HOME = process.env.BUREAU_HOME ?? join(homedir(), ".local/share/bureau");
/** The first is the template's own sample. */
const GOALS: [subject: string, goal: string, ...criteria: string[]][] = [
  [
    "a coffee machine",
    "Write a one-page guide to choosing a coffee machine for an office of 20 people.",
    "Compares three kinds of machine.",
    "Ends with a clear recommendation.",
  ],
  ["heating", "Compare three ways to heat our office", "Ends with a recommendation"],
  ["deliveries", "How should a small bakery deliver its bread to restaurants?"],
  ["a team outing", "Plan a day out for a team of twelve in winter.", "Suits people who do not like sport."],
  ["paper files", "Our law firm has forty years of paper files. What should we do with them?"],
];

interface Chat {
  model: string;
  options: object;
}

/** The last line of Ollama's answer. Its times are in nanoseconds. */
interface Usage {
  prompt_eval_duration: number;
  eval_count: number;
}

const usageIn = (answer: string) => JSON.parse(answer.trim().split("\n").at(-1) ?? "") as Usage;

const total = (calls: Usage[], field: keyof Usage) => sum(calls.map((call) => call[field]));

/** If it stops short it is asked the same again, which it need not read twice. */
async function writeAlone(ollama: string, { model, options }: Chat, goal: string, tokens: number): Promise<void> {
  const messages = [{ role: "user", content: goal }];
  for (let left = tokens; left > 0;) {
    const body = JSON.stringify({ model, messages, options: { ...options, num_predict: left } });
    left -= usageIn(await (await fetch(`${ollama}/api/chat`, { method: "POST", body })).text()).eval_count;
  }
}

test("the local model", async (t) => {
  const address = `127.0.0.1:${await freePort()}`;
  const ollama = `http://${address}`;
  const calls: (Chat & Usage)[] = [];
  // Bureau takes this for the user's own Ollama, and so each call's usage can be read on its way.
  const relay = await serve(async (request, response) => {
    const body = await text(request);
    const reply = await fetch(ollama + request.url, { method: request.method, body: body || undefined });
    const answer = await reply.text();
    if (request.url === "/api/chat") calls.push({ ...JSON.parse(body), ...usageIn(answer) });
    response.writeHead(reply.status).end(answer);
  });
  t.after(() => relay.close());
  const rig = await Rig.open(t, { env: { BUREAU_HOME: HOME, OLLAMA_HOST: relay.url } });
  // As Bureau would set up its own.
  const slots = Math.min(4, Math.max(2, Math.floor(availableParallelism() / 4)));
  const settings = [`OLLAMA_HOST=${address}`, `OLLAMA_MODELS=${HOME}/models`, `OLLAMA_NUM_PARALLEL=${slots}`];
  settings.push("OLLAMA_FLASH_ATTENTION=0");
  rig.desktop.processes.start("env", [...settings, "OLLAMA_NO_CLOUD=1", "OLLAMA_NOPRUNE=1", RUNTIME, "serve"]);
  await until("Ollama", async () => (await fetch(`${ollama}/api/version`)).ok);
  // Loading is no part of either side.
  const load = JSON.stringify({ model: `bureau/${MODEL}`, options: { num_ctx: 8192 } });
  if (!(await fetch(`${ollama}/api/chat`, { method: "POST", body: load })).ok) {
    throw new Error(`Install the model first: bureau run research-desk --sample --yes --model ${MODEL}`);
  }

  const head = ["calls", "tokens written", "reading", "in all", "the model alone", "Bureau adds", "target"];
  const row = table("The local model", "the research desk, on", ...head);
  const percent = (share: number) => `${Math.round(100 * share)}%`;
  const added: number[] = [];
  for (const [subject, goal, ...criteria] of GOALS) {
    const flags = criteria.flatMap((one) => ["--criteria", one]);
    const team = await rig.command("run", "research-desk", goal, ...flags, "--yes", "--model", MODEL);
    const made = calls.splice(0);
    const written = total(made, "eval_count");
    const alone = await timed(() => writeAlone(ollama, made[0] as Chat, goal, written));
    const times = [total(made, "prompt_eval_duration") / 1e6, team.ms, alone].map(time);
    added.push(team.ms / alone - 1);
    row(subject, `${made.length}`, count(written), ...times, percent(team.ms / alone - 1));
  }
  row("the median", "", "", "", "", "", percent(median(added)), "25%");
});
