// The real app in its window, beside an empty Tauri window.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openApp } from "../window/harness/app.ts";
import { stop } from "../window/harness/processes.ts";
import { APP_BINARY, COMMAND_BINARY } from "../window/harness/stage.ts";
import { until } from "../window/harness/until.ts";
import { cpuOf, memoryOf, mib, range, spread, table, time, timed } from "./harness/figures.ts";
import { companyFile } from "./harness/inputs.ts";
import { EMPTY_BINARY, launch, launchTime } from "./harness/launch.ts";
import { answer, goalOf, standIn } from "./harness/model.ts";
import { Rig } from "./harness/rig.ts";

const SETTLE_MS = 5000;
const IDLE_MS = 15_000;
const [CLIENTS, GOALS_EACH, CALL_MS] = [10, 10, 100];
/** What the app sets for itself where there is no graphics card, except under WebDriver. */
const WITHOUT_OPENGL = {
  GDK_GL: "disable",
  WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  WEBKIT_WEB_RENDER_DEVICE_FILE: "/dev/null",
};

async function settledMemory(pid: number): Promise<string> {
  await sleep(SETTLE_MS);
  return mib(memoryOf(pid));
}

async function idleCpu(pid: number): Promise<string> {
  const before = cpuOf(pid);
  await sleep(IDLE_MS);
  return `${((100 * (cpuOf(pid) - before)) / IDLE_MS).toFixed(2)}%`;
}

test("at rest", async (t) => {
  const rig = await Rig.open(t);
  await rig.startAfresh();
  await rig.run(
    companyFile(rig.scratch, 11),
    range(5).map(() => goalOf()),
  );
  const row = table("The app at rest", "", "Bureau", "an empty Tauri window", "target");
  const launchTimes = [await launchTime(rig, APP_BINARY), await launchTime(rig, EMPTY_BINARY)];
  row("launch, until Home is drawn", ...launchTimes.map(time), "1 s");

  // One at a time, or they would share the web view's libraries and each seem smaller.
  const empty = await launch(rig, EMPTY_BINARY);
  const floor = await settledMemory(empty.pid);
  await empty.end();
  const { pid, end } = await launch(rig, APP_BINARY);
  row("memory (PSS of all processes), window open", await settledMemory(pid), floor, "380 MiB");
  row("CPU, window open", await idleCpu(pid), "", "0.2%");
  await rig.desktop.closeWindow();
  row("memory, closed to the tray", await settledMemory(pid), "", "120 MiB");
  row("CPU, closed to the tray", await idleCpu(pid), "", "0.2%");
  await end();

  const atLogin = rig.desktop.processes.start(APP_BINARY, ["--tray"]);
  row("memory, started in the tray", await settledMemory(atLogin.pid ?? 0), "", "120 MiB");
  await stop(atLogin);
});

// These run in the page. They are source text because tsx adds calls of its own helpers to a function.
const WATCH = `
  const seen = (window.seen = { frames: [], commands: [] });
  const watch = async (times, step) => {
    while (window.seen) {
      const start = performance.now();
      await step();
      times.push(performance.now() - start);
      if (times === seen.commands) await new Promise((wake) => setTimeout(wake, 50));
    }
  };
  watch(seen.frames, () => new Promise(requestAnimationFrame));
  watch(seen.commands, () => window.__TAURI_INTERNALS__.invoke("home", { company: 1 }));`;
const STOP_WATCHING = `const { seen } = window; window.seen = undefined; return seen;`;

test("at work", async (t) => {
  const model = await standIn(t);
  const app = await openApp(t, {
    env: existsSync("/dev/dri") ? {} : WITHOUT_OPENGL,
    prepare: async ({ desktop }) =>
      void (await desktop.processes.run(COMMAND_BINARY, ["import", companyFile(desktop.home, 2)])),
  });
  await app.useModel(model);
  await app.reload();
  const row = table("The app at work, with Home open", "", "median", "95th percentile", "worst", "target");
  const run = (goals: number) =>
    app.desktop.processes.run(COMMAND_BINARY, ["run", "Company of 2", ...range(goals).map(() => goalOf()), "--yes"]);

  // From the lead's answer leaving the model to the first call of the task that it assigns, so the commit is within.
  const waits: number[] = [];
  let assignedAt = NaN;
  model.script = async (question) => {
    if (question.system.includes("You are P1,")) waits.push(performance.now() - assignedAt);
    await sleep(CALL_MS);
    const reply = answer(question);
    assignedAt = performance.now();
    return reply;
  };
  for (const _ of range(20)) {
    await app.startGoal(1, goalOf(), [], { skip_plan_sign_off: true });
    await app.approve("deliverable");
  }
  row("from assigning a task to its start", ...spread(waits), "10 ms");

  const { browser } = app.page;
  await browser.executeScript(WATCH, []);
  const ms = await timed(() => Promise.all(range(CLIENTS).map(() => run(GOALS_EACH))));
  const seen: { frames: number[]; commands: number[] } = await browser.executeScript(STOP_WATCHING, []);
  assert.equal(waits.length, 20 + CLIENTS * GOALS_EACH);
  await until(
    "nothing to be left",
    async () => (await app.invoke<{ unfinished: number }>("home", { company: 1 })).unfinished === 0,
  );
  const flood = `${CLIENTS * GOALS_EACH} goals from ${CLIENTS} commands at once, with calls of ${CALL_MS} ms`;
  row(flood, `all delivered in ${time(ms)}`, "", "", "all finish");
  row("a frame of the window meanwhile", ...spread(seen.frames));
  row("a command of the window meanwhile", ...spread(seen.commands));
});
