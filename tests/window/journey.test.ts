// A manager's first day, from the first screen to the document in its folder. Every action goes through the screens.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { openApp, ScriptedModel, until } from "./harness.ts";
import { RUNTIME } from "./harness/app.ts";
import { Hub } from "./harness/hub.ts";
import { descendants, isRunning } from "./harness/processes.ts";

const KEY = "key-that-belongs-only-in-the-keyring";
const GOAL = "Write a short guide to choosing a coffee machine for our office of 20 people.";
const CRITERIA = ["Compares three kinds of machine.", "Ends with a clear recommendation."];
const NEW_DUTY = "Find this year's prices, and say where each comes from.";
const PLAN_COMMENT = "Compare the options too, and do not stop at the background.";
const DOCUMENT_COMMENT = "Say what it costs in the first year.";

const BACKGROUND = "## Background\n\nTwenty people drink about fifty cups a day, most of them before ten.";
const PRICES = "A filter machine costs $300, a capsule machine $450 and a bean-to-cup machine $1,900.";
const OPTIONS = `## Options

| Kind | Price | Best for |
| --- | --- | --- |
| Filter | $300 | the morning rush |
| Capsule | $450 | variety |
| Bean-to-cup | $1,900 | taste, at the least cost a cup |`;
const ADVICE = "# Choosing a coffee machine\n\nBuy a bean-to-cup machine: it makes the best coffee for the least work.";
const FIRST_YEAR = "With beans and servicing, the first year costs about $4,100.";

const delegate = (...subtasks) => ({ move: "delegate", arguments: { subtasks } });
const report = (summary, result) => ({ move: "report", arguments: { status: "done", summary, result } });
const isTo = (name) => (question) => question.system.includes(`You are ${name}`);

/** Mara leads; Jonas writes the background; Priya has Noor find prices, then compares. Noor waits for `pricesFound`. */
function team(pricesFound) {
  return async (question) => {
    const has = (words) => question.user.includes(words);
    if (isTo("Noor")(question)) return pricesFound.then(() => report("Three prices found.", PRICES));
    if (isTo("Jonas")(question)) return report("Demand is explained.", BACKGROUND);
    if (isTo("Priya")(question)) {
      if (has("Three prices found.")) return report("Three kinds are compared.", OPTIONS);
      return delegate({ assignee: "assistant", title: "Prices", task: "Find the price of each kind of machine." });
    }
    if (has(DOCUMENT_COMMENT)) return report("Bean-to-cup, with its cost.", `${ADVICE} ${FIRST_YEAR}`);
    if (has("Three kinds are compared.")) return report("Bean-to-cup is best.", ADVICE);
    const background = {
      assignee: "researcher",
      title: "Background",
      task: "Explain how much coffee the office drinks.",
    };
    const options = { assignee: "analyst", title: "Options", task: "Compare three kinds of machine." };
    return has(PLAN_COMMENT) ? delegate(background, options) : delegate(background);
  };
}

function filesUnder(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

async function pickATemplate(app) {
  await app.page.find("button", "Research desk");
  await app.screenshot("1a-templates");
  await app.page.click("button", "Research desk");
}

async function downloadAModel(app, hub) {
  const { page } = app;
  await page.find("button", "Download (13 MB)");
  assert.deepEqual(hub.requests, [], "nothing is fetched before the boss has seen its size");
  await app.screenshot("1b-size-first");

  await page.click("button", "Download (13 MB)");
  await page.see("This model cannot be downloaded here");
  await app.screenshot("1c-refused");

  await page.click("button", "Download the starter model (13 MB)");
  const bar = await page.find("progressbar", "Downloading the model");
  await page.see("6 MB of 13 MB");
  assert.ok(Math.abs(Number(await bar.getAttribute("aria-valuenow")) - 50) <= 6);
  await app.screenshot("1d-progress");

  hub.breakOff();
  await page.find("heading", "What should they do first?");
  const [first, resumed, ...further] = hub.requests.filter(({ path }) => /starter.*safetensors/.test(path));
  assert.deepEqual([first.from, further], [0, []]);
  assert.ok(resumed.from > hub.half * 0.85, `resumed from byte ${resumed.from}, after a break at ${hub.half}`);
  await app.screenshot("1e-ready");
  await page.click("button", "Meet the team first");
}

async function addAServer(app, model) {
  const { page } = app;
  await page.click("button", "Models");
  await page.click("button", "Use my own server");
  await page.fill("Address", model.url);
  await page.fill("Model name", "office-writer");
  await page.fill("Key", KEY);
  await app.screenshot("1f-server");
  await page.click("button", "Save server");
  await page.choose("Default model", "office-writer");
  await until("the server to be the default", async () => (await page.invoke("models")).usable[0] === "office-writer");
}

async function drawTheChart(app) {
  const { page } = app;
  const saved = async () =>
    (await page.invoke("company", { id: 1 })).company.employees.find(({ name }) => name === "Noor");
  await page.click("button", "Org chart");
  await page.click("button", "Add employee");
  await page.fill("Name", "Noor");
  await page.fill("Role", "Assistant");
  await page.click("button", "Add to the chart");
  await until("Noor to be under Mara", async () => (await saved()).reports_to === "lead");
  await page.click("button", "Close");

  await page.drag(await page.find("button", "Noor"), await page.find("button", "Priya"), async () => {
    await page.see("Noor will report to Priya.");
    await app.screenshot("2a-drag");
  });
  await until("Noor to be under Priya", async () => (await saved()).reports_to === "analyst");

  await page.click("button", "Noor");
  await page.fill("Role", "Price researcher");
  await page.fill("What do they do?", NEW_DUTY);
  await until("the new role to be saved", async () => (await saved()).responsibilities === NEW_DUTY);
  await app.screenshot("2b-role");
}

async function giveTheGoal(app) {
  const { page } = app;
  await page.click("button", "New goal");
  await page.fill("What do you want done?", GOAL);
  await page.fill("Criterion 1", CRITERIA[0]);
  await page.click("button", "Add a criterion");
  await page.fill("Criterion 2", CRITERIA[1]);
  await app.screenshot("3-goal");
  await page.click("button", "Start the goal");
}

async function sendBack(app, comment, screenshot) {
  await app.page.click("button", "Send back");
  await app.page.fill("What should change?", comment);
  await app.screenshot(screenshot);
  await app.page.click("button", "Send back");
}

/** From another screen, so that only the notification can have led to the sign-off. */
async function openFrom(notification, app) {
  await app.page.click("button", "Org chart");
  await app.page.find("heading", "Org chart");
  await app.notifications.press(notification, "Open");
  await app.page.find("heading", "Inbox");
  await app.page.see(GOAL);
}

async function signThePlan(app, model) {
  const { page, notifications } = app;
  const first = await notifications.waitFor(/plan is ready/);
  await page.see("Mara's plan is ready");
  assert.deepEqual(await notifications.buttons(first), ["Approve", "Open"]);
  await openFrom(first, app);
  await sendBack(app, PLAN_COMMENT, "4a-plan-sent-back");

  const second = await notifications.waitFor(/plan is ready/, first);
  assert.match(second.body, /Priya: Compare three kinds of machine/);
  await page.see("Compare three kinds of machine.");
  assert.ok(model.questions.every(isTo("Mara")), "nobody works before the plan is approved");
  await app.screenshot("4b-notification", "screen");
  await notifications.press(second, "Approve");
  await page.seeNo("Approve plan");
  await page.click("button", "Goals");
  await page.click("button", /^Write a short guide/);
  await page.find("heading", GOAL);
}

async function watchTheWork(app, model, findPrices) {
  const { page } = app;
  await page.find("button", "Background, Jonas: Done");
  await page.find("button", "Options, Priya: With the team");
  await page.find("button", "Prices, Noor: Working");
  await app.screenshot("5a-timeline");

  findPrices();
  await page.find("button", "Options, Priya: Done");
  // The document pushes the list down when it arrives.
  await page.find("button", "Accept");
  await page.click("button", "Prices, Noor: Done");
  await page.click("button", /^Call 1/);
  const { system, user } = model.questions.find(isTo("Noor"));
  for (const words of ["Price researcher", NEW_DUTY, GOAL, ...CRITERIA]) assert.ok(system.includes(words), words);
  await page.see(system.trim());
  await page.see(user.trim());
  await page.see(`report · result\n${PRICES}`);
  await page.browser.executeScript("arguments[0].scrollIntoView()", [await page.find("button", /^Call 1/)]);
  await app.screenshot("5b-task");
  await page.browser.keys("Escape");
  await page.seeNo("Call 1");
}

async function sendTheDocumentBack(app) {
  const ready = await app.notifications.waitFor(/document is ready/);
  assert.deepEqual(await app.notifications.buttons(ready), ["Open"]);
  await openFrom(ready, app);
  await app.page.find("heading", "Choosing a coffee machine");
  await app.page.see("fifty cups a day");
  await app.screenshot("6a-document");
  await sendBack(app, DOCUMENT_COMMENT, "6b-document-sent-back");
  await app.notifications.waitFor(/document is ready/, ready);
}

async function killAndReopen(app, model) {
  const calls = model.questions.length;
  const runtime = descendants(app.pid).find(({ command }) => command === `${RUNTIME} serve`);
  assert.ok(runtime, "the app started the runtime itself");
  assert.deepEqual(await app.page.blocked(), []);
  await app.restart();
  await until("the runtime to end with the app", () => !isRunning(runtime.pid));

  await app.page.click("button", /^Inbox 1$/);
  await app.page.find("heading", "Inbox");
  await app.screenshot("6c-still-waiting");
  await app.page.see(FIRST_YEAR);
  assert.equal(model.questions.length, calls);
}

async function acceptTheDocument(app) {
  await app.page.click("button", "Accept");
  await app.page.click("button", "Library");
  await app.page.click("button", "Show in folder");
  await app.screenshot("6d-delivered");
  const folder = await until("the folder to be opened", () => app.desktop.opened()[0]);
  const path = filesUnder(folder).find((file) => dirname(file) === folder && file.endsWith(".md"));
  const document = readFileSync(path, "utf8");
  for (const words of [FIRST_YEAR, "fifty cups a day", "| Capsule | $450 |"])
    assert.ok(document.includes(words), words);
}

async function removeTheModel(app) {
  const { page } = app;
  await page.click("button", "Models");
  await page.see(/Little writer\s+In use/);
  await app.screenshot("7-models");
  await page.click("button", "Remove: Little writer");
  await page.click("button", "Remove");
  await page.see("Models take 0 MB");
}

test("from a template to a document", async (t) => {
  let findPrices;
  const model = await ScriptedModel.start(team(new Promise((resolve) => (findPrices = resolve))));
  const hub = await Hub.start();
  t.after(() => Promise.all([model.close(), hub.close()]));
  const app = await openApp(t, {
    env: { HF_ENDPOINT: hub.url, BUREAU_OLLAMA: RUNTIME },
    prepare({ desktop }) {
      desktop.processes.env.BUREAU_CATALOGUE = hub.writeCatalogue(desktop.home);
    },
  });

  await pickATemplate(app);
  await downloadAModel(app, hub);
  await addAServer(app, model);
  await drawTheChart(app);
  await giveTheGoal(app);
  await signThePlan(app, model);
  await watchTheWork(app, model, findPrices);
  await sendTheDocumentBack(app);
  await killAndReopen(app, model);
  await acceptTheDocument(app);
  await removeTheModel(app);
  await app.page.click("button", "Settings");
  await app.page.click("text", "Dark");
  await app.screenshot("8-dark");

  assert.deepEqual(await app.page.blocked(), []);
  assert.deepEqual(new Set(model.questions.map(({ key }) => key)), new Set([KEY]));
  const files = [app.data, app.home].flatMap(filesUnder);
  assert.deepEqual(
    files.filter((file) => readFileSync(file).includes(KEY)),
    [],
  );
});
