// What the desktop shell does around the page: starting, confining the page, and the system's dialogs.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openApp, ScriptedModel, until } from "./harness.ts";
import { APP_BINARY, COMMAND_BINARY } from "./harness/app.ts";
import { serve } from "./harness/loopback.ts";
import { stop } from "./harness/processes.ts";
import { plan } from "./team.ts";

const FORBIDDEN = [
  "shell|execute",
  "shell|spawn",
  "shell|open",
  "dialog|open",
  "event|emit",
  "image|from_path",
  "path|resolve_directory",
  "tray|new",
  "webview|create_webview_window",
  "window-state|filename",
];

test("a second launch brings the first window back and ends", async (t) => {
  const { desktop, page } = await openApp(t, { windowManager: true });
  await desktop.waitForFocusOn("Bureau");
  const first = await desktop.windows();
  await desktop.xdotool("windowminimize", first);
  await until("the window to be put away", async () => (await desktop.windows()) === "");

  await desktop.processes.run(APP_BINARY, []);

  await desktop.waitForFocusOn("Bureau");
  assert.equal(await desktop.windows(), first);
  assert.equal(await page.invoke("startup_problem"), null);
});

test("while the command owns the data folder the window says so, and afterwards takes over its goal", async (t) => {
  const model = await ScriptedModel.start(() => new Promise(() => {}));
  t.after(() => model.close());
  let command;
  const { page } = await openApp(t, {
    async prepare({ desktop }) {
      const run = ["run", "research-desk", "Choose a printer.", "--base-url", model.url, "--model", "scripted"];
      command = desktop.processes.start(COMMAND_BINARY, run);
      await until("the command to be at work", () => model.questions.length > 0);
    },
  });
  const problem = await page.invoke("startup_problem");
  assert.match(problem, /another Bureau/i);
  await page.see(problem);
  await assert.rejects(page.invoke("companies"), /in_use/);

  await stop(command);
  await page.click("button", "Try again");

  await page.see("Research desk");
  assert.equal((await page.invoke("goal", { goal: 1 })).goal.text, "Choose a printer.");
});

test("a data folder that cannot be opened is named in the window", async (t) => {
  const app = await openApp(t, { prepare: ({ data }) => writeFileSync(data, "a file in the folder's place") });
  await app.page.see(app.data);
  await app.screenshot("startup-problem");

  rmSync(app.data);
  await app.page.click("button", "Try again");

  await app.page.see("Research desk");
});

test("the page cannot run programs, pick paths, reach a server or leave", async (t) => {
  const visits = [];
  const elsewhere = await serve((request, response) => {
    visits.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end("Elsewhere");
  });
  t.after(() => elsewhere.close());
  const { page } = await openApp(t);
  const home = await page.browser.getUrl();

  const run = { program: "true", args: [], options: {} };
  for (const command of FORBIDDEN) await assert.rejects(page.invoke(`plugin:${command}`, run), /not allowed/, command);
  const blocked = await page.browser.executeAsyncScript(
    `const [address, done] = arguments;
     const blocked = [];
     document.addEventListener("securitypolicyviolation", (event) => {
       if (blocked.push(event.effectiveDirective) === 5) done(blocked.sort());
     });
     fetch(address).catch(() => {});
     new Image().src = address;
     document.head.append(Object.assign(document.createElement("style"), { textContent: "* { display: none }" }));
     document.body.setAttribute("style", "display: none");
     document.head.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));`,
    [elsewhere.url],
  );
  assert.deepEqual(blocked, ["connect-src", "img-src", "script-src-elem", "style-src-attr", "style-src-elem"]);
  // The journeys rely on this to show that nothing of Bureau's own is refused.
  assert.deepEqual((await page.blocked()).toSorted(), blocked);

  await page.browser.executeScript("window.open(arguments[0]); location.href = arguments[0]", [elsewhere.url]);
  // The shell hears of the navigation before this command, so it has decided by the time that this is answered.
  await page.invoke("templates");
  assert.equal(await page.browser.getUrl(), home);
  assert.deepEqual(visits, []);
});

test("a saved key reaches its own server, but never the page or another address", async (t) => {
  const KEY = "sk-only-for-the-first-server";
  const [own, other] = await Promise.all([1, 2].map(() => ScriptedModel.start(() => plan(["analyst", "Prices"]))));
  t.after(() => Promise.all([own.close(), other.close()]));
  const app = await openApp(t);
  const { id: company } = await app.invoke("create_company", { template: "research-desk" });
  await app.useModel(own, {}, KEY);
  await app.invoke("set_search", { service: { service: "brave" }, key: KEY });
  const goal = await app.startGoal(company, "Choose a printer.");
  await app.signOff("plan");
  assert.equal(own.questions[0].key, KEY);

  const reads = [await app.invoke("models"), await app.invoke("tools"), await app.invoke("goal", { goal })];
  assert.ok(!JSON.stringify(reads).includes(KEY));

  await app.useModel(other, { has_key: true });
  await app.startGoal(company, "Choose a desk.");
  assert.notEqual((await until("a call to the other address", () => other.questions[0])).key, KEY);
});

test("a company is saved and opened through the system's dialogs", async (t) => {
  const { desktop, page } = await openApp(t, { windowManager: true });
  const { id } = await page.invoke("create_company", { template: "research-desk" });
  const file = join(desktop.home, "desk.yaml");

  async function answerDialog(title, command, args, act) {
    const outcome = page.invoke(command, args);
    await desktop.waitForFocusOn(title);
    await act(title);
    return outcome;
  }
  const choose = (title) => desktop.pick(title, file);
  const cancel = (title) => desktop.cancel(title);
  assert.equal(await answerDialog("Bring what you have", "pick_import", { folder: false }, cancel), null);
  assert.equal(await answerDialog("Save the company", "save_company_as", { id }, choose), file);
  assert.match(readFileSync(file, "utf8"), /name: Research desk/);

  // The page learns a number and a name, not where the file is.
  const picked = await answerDialog("Bring what you have", "pick_import", { folder: false }, choose);
  assert.deepEqual(picked, { id: 0, name: "desk.yaml", is_folder: false });
});
