import assert from "node:assert/strict";
import { test } from "node:test";
import { openCompany, until } from "./harness.ts";
import { SMALLEST_WINDOW } from "./harness/site.ts";
import { addLargeCompany, button, card, drag, holdOver, openChart, savedLines, staffOf } from "./staff.ts";

const AT_FIRST = ["Mara", "Mara > Jonas", "Mara > Priya", "Mara > Theo"];

test("people are hired and moved by dragging, and the chart goes back by undo and by version", async (t) => {
  const { app, page, company } = await openCompany(t, "research-desk");
  const saved = (...lines: string[]) => savedLines(app, company, "Mara", ...lines);
  await openChart(page);

  const { x = 0, y = 0 } = { ...(await card(page, "Jonas").boundingBox()) };
  await page.keyboard.down("Shift");
  await page.mouse.move(x - 12, y - 12);
  await page.mouse.down();
  await card(page, "Priya").hover();
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await page.getByRole("heading", { name: "2 people" }).waitFor();
  await button(page, "Close").click();

  await holdOver(button(page, "Hire: Writer"), card(page, "Priya"));
  await page.getByText("Writer will report to Priya.").waitFor();
  await page.mouse.up();
  await saved("Mara > Jonas", "Mara > Priya", "Mara > Theo", "Priya > Robin");
  const robin = (await staffOf(app, company)).at(-1);
  assert.match(robin?.responsibilities ?? "", /main point first/);
  assert.deepEqual(robin?.tools, []);

  await page.getByRole("combobox", { name: "Who checks them?" }).click();
  await page.getByRole("option", { name: /^Theo/ }).click();
  await card(page, "Theo").getByText("Reviews Robin").waitFor();
  await card(page, "Robin").click();
  await app.look("chart-panel");
  await button(page, "Close").click();

  await holdOver(card(page, "Priya"), card(page, "Robin"));
  await page.getByText("That would make a loop: Robin works under Priya.").waitFor();
  await page.mouse.up();
  await drag(card(page, "Priya"), card(page, "Jonas"));
  await saved("Mara > Jonas", "Jonas > Priya", "Mara > Theo", "Priya > Robin");

  await page.keyboard.down("Shift");
  await drag(card(page, "Priya"), card(page, "You"));
  await page.keyboard.up("Shift");
  await saved("Mara > Jonas", "Priya", "Mara > Theo", "Jonas > Robin");

  await card(page, "Robin").click();
  await card(page, "Theo").click({ modifiers: ["Shift"] });
  await drag(card(page, "Theo"), card(page, "Priya"));
  await saved("Mara > Jonas", "Priya", "Priya > Theo", "Priya > Robin");
  await button(page, "Undo").click();
  await saved("Mara > Jonas", "Priya", "Mara > Theo", "Jonas > Robin");
  await button(page, "Redo").click();
  await saved("Mara > Jonas", "Priya", "Priya > Theo", "Priya > Robin");

  await app.restart();
  await openChart(page);
  await button(page, "Earlier versions").click();
  await page.getByText(/^Removes Robin\. Changes/).waitFor();
  await app.look("chart-versions");
  await button(page, "Go back to this version").click();
  await savedLines(app, company, ...AT_FIRST);
  await button(page, "Undo").click();
  await saved("Mara > Jonas", "Priya", "Priya > Theo", "Priya > Robin");

  // The playbook has a step for Priya, so the office would refuse the chart if that stayed.
  await card(page, "Priya").click();
  await button(page, "Remove from the company").click();
  await saved("Mara > Jonas", "Theo", "Robin");
  await button(page, "Undo that").click();
  await saved("Mara > Jonas", "Priya", "Priya > Theo", "Priya > Robin");

  // In the smallest window the sidebar gives way, so that three abreast can be read beside the panel.
  await page.setViewportSize(SMALLEST_WINDOW);
  await card(page, "Priya").click();
  await page.getByText(/^8\d%$/).waitFor();
});

test("the keyboard alone edits a chart, and finds one person among a thousand", async (t) => {
  const { app, page, company } = await openCompany(t, "research-desk");
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focusOn = (name: string) => card(page, name).and(page.locator(":focus")).waitFor();
  await openChart(page);
  await card(page, "You").focus();

  await press("ArrowDown", "ArrowDown", "ArrowRight");
  await focusOn("Priya");
  await press("n");
  await page.getByRole("dialog").getByLabel("Role").and(page.locator(":focus")).waitFor();
  await page.keyboard.type("Buyer");
  await press("Enter");
  await focusOn("Robin");
  await press("Enter", "Control+a");
  await page.keyboard.type("Noor");
  await press("Escape");
  await focusOn("Noor");
  await press("Control+z");
  await focusOn("Robin");

  await press("ArrowUp", "Control+Shift+d");
  await focusOn("Amara");
  const grown = [...AT_FIRST, "Priya > Robin", "Amara > Kai"];
  await savedLines(app, company, ...grown, "Mara > Amara");
  await press("m");
  await page.getByRole("dialog").getByRole("combobox").and(page.locator(":focus")).waitFor();
  await page.keyboard.type("Theo");
  await page.getByRole("option", { name: /^Theo/ }).and(page.locator("[data-combobox-selected]")).waitFor();
  await press("Enter");
  await button(page, "Move").press("Enter");
  await savedLines(app, company, ...grown, "Theo > Amara");

  await focusOn("Amara");
  await press("f");
  await card(page, "Kai").waitFor({ state: "detached" });
  await press("Shift+ArrowDown", "Delete");
  await savedLines(app, company, ...AT_FIRST, "Priya > Robin");
  await press("?");
  await page.getByRole("dialog").getByText("Duplicate with their team").waitFor();
  await app.look("chart-keys");

  const large = await addLargeCompany(app, company, 1000, 10);
  await app.reload();
  await openChart(page);
  await button(page, "Unfold Person 10's team of 10").waitFor();
  assert.equal(await page.locator("[data-chart] [aria-pressed]").count(), 12);
  await app.look("chart-large");
  await press("Control+f");
  await page.keyboard.type("person 999");
  await page
    .getByRole("option", { name: /Person 999/ })
    .and(page.locator("[data-combobox-selected]"))
    .waitFor();
  await press("Enter");
  await focusOn("Person 999");

  await card(page, "Person 998").waitFor();
  await page.getByLabel("Map of the whole chart").click({ position: { x: 8, y: 8 } });
  await card(page, "Person 998").waitFor({ state: "detached" });

  await page.evaluate(`{
    const ask = window.askBridge;
    window.edits = [];
    window.askBridge = (request) => (request.includes("edit_company") && edits.push(request), ask(request));
  }`);
  await page.getByLabel("Role", { exact: true }).fill("Buyer");
  await until("the role to be saved", async () => (await staffOf(app, large))[999]?.role === "Buyer");
  const [sent = ""] = await page.evaluate<string[]>("edits");
  assert.deepEqual(sent.match(/Person \d+/g), ["Person 999"]);
});
