// A goal's timeline, its tasks as conversations, and steering from the box under it.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { GOAL, heldBack, inTurn, move, openCompany, plan, report, until } from "./harness.ts";

const PRICE = { input: 10, output: 50, cached_input: null, cache_write: null };
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

async function openGoal(page: Page) {
  await page.getByRole("navigation").getByRole("button", { name: "Goals" }).click();
  await page.getByRole("heading", { name: "Goals", exact: true }).waitFor();
  await page.getByRole("button", { name: GOAL }).click();
  await page.getByRole("grid", { name: "Timeline" }).waitFor();
}

const focused = (page: Page, label: string) =>
  until(`the focus on "${label}"`, async () => (await page.locator(":focus").getAttribute("aria-label")) === label);

test("the lanes show waits, dependencies, reworks and cost, and a task opens as a conversation", async (t) => {
  let finish!: () => void;
  const pause = { after: "We print about", until: new Promise<void>((resolve) => (finish = resolve)) };
  const verdict = heldBack(move("verdict", { accept: false, reasons: "It says nothing of <b>paper jams</b>." }));
  const { app, page, company, model, questionsTo } = await openCompany(t, "sales-proposal", {
    Grace: inTurn(plan(["needs", "Needs"], ["pricer", "Prices"], ["writer", "Offer", "needs"]), report("Chosen.")),
    Omar: () => ({ ...report("We print about 900 pages."), pause }),
    Lena: inTurn(report("First offer."), report("Second offer, with jams.")),
    Ingrid: inTurn(verdict.coming, move("verdict", { accept: true, reasons: "Good." })),
  });
  await app.useModel(model, { slots: 1, price: PRICE });
  await app.startGoal(company, GOAL);
  await openGoal(page);
  await button(page, "The goal, Grace: With you").waitFor();
  await button(page, "Approve plan").click();

  // With one slot, Omar works, Victor waits for the model and Lena waits for Omar.
  const grid = page.getByRole("grid");
  await button(page, "Needs, Omar: Working").getByText("We print about").waitFor();
  await button(page, "Prices, Victor: Waiting to start").waitFor();
  await button(page, "Offer, Lena: Up next").hover();
  await page.getByText("after Omar").waitFor();
  await page.getByRole("list", { name: "What the patterns mean" }).getByText("Waiting for a colleague").waitFor();
  await button(page, "Needs, Omar: Working").click();
  const result = page.getByRole("region", { name: "Result" });
  await result.getByText("Being written now").waitFor();
  finish();
  await result.getByText("We print about 900 pages.", { exact: true }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await button(page, "Lena: In review").waitFor();
  await button(page, "Ingrid: Working").waitFor();
  await button(page, "Send my answer").waitFor();
  await app.approve("decision");
  await button(page, "Send my answer").waitFor({ state: "detached" });
  await page.mouse.move(0, 0);
  await app.look("timeline-lanes");
  verdict.give();
  await button(page, "Accept").waitFor();

  // From here on by keyboard. A screen reader is told what the eye sees.
  await button(page, "Grace: With you").focus();
  await page.keyboard.press("ArrowDown");
  await focused(page, "Omar: Done");
  await button(page, "Lena: Done").focus();
  await page.keyboard.press("ArrowRight");
  await focused(page, "Offer, Lena: Done");
  const describedBy = await page.locator(":focus").getAttribute("aria-describedby");
  assert.match(
    (await page.locator(`[id="${describedBy}"]`).textContent()) ?? "",
    /Working .*Rework .*Waiting for a colleague .*In review .*after Omar.*sent back once.*\$0\.04/,
  );
  assert.equal(await grid.locator("[tabindex='0']").count(), 1);
  assert.notEqual(await page.locator("[data-dependencies]").getAttribute("d"), "");

  const width = () => grid.evaluate((element) => element.clientWidth);
  const fitted = await width();
  await page.keyboard.press("+");
  await until("the lanes to widen", async () => (await width()) > fitted * 1.1);
  await page.keyboard.press("0");
  await until("the goal to fit again", async () => (await width()) === fitted);

  await page.keyboard.press("Enter");
  const conversation = page.getByRole("region", { name: "Conversation" });
  await result.getByText("Second offer, with jams.", { exact: true }).waitFor();
  const said = await conversation.innerText();
  assert.match(
    said,
    /Grace asked[^]*part on Offer[^]*Call 1[^]*Ingrid rejected[^]*<b>paper jams<\/b>[^]*Call 2[^]*accepted/,
  );
  assert.equal(said.split("paper jams").length, 2);
  await app.look("timeline-task");
  await button(page, /^Call 2/).click();
  await until("the exact words", async () =>
    (await conversation.innerText()).includes(questionsTo("Lena")[1].user.trim()),
  );
  await page.keyboard.press("Escape");
  await focused(page, "Offer, Lena: Done");

  await page.getByRole("tab", { name: "Activity" }).click();
  await button(page, /^“Offer” went back to Lena/).waitFor();
  await page.getByRole("tab", { name: "Chart" }).click();
  await button(page, "Grace: With you").click();
  await button(page, "Go to the sign-off").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await page.getByRole("tab", { name: "Timeline" }).click();
  await button(page, "The goal, Grace: With you").click();
  await result.getByText("The team's parts, handed in whole").waitFor();
  await app.look("timeline-manager");
  await button(page, "Offer · Lena").click();
  await result.getByText("Second offer, with jams.", { exact: true }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("the box posts a directive, and after @ completes a name and gives that employee a task", async (t) => {
  const needs = heldBack(report("We print a lot."));
  const { app, page, company, questionsTo } = await openCompany(t, "research-desk", {
    Mara: inTurn(plan(["researcher", "Needs"]), report("Chosen.")),
    Jonas: () => needs.coming,
  });
  await app.startGoal(company, GOAL);
  await app.approve("plan");
  await openGoal(page);
  const box = page.getByRole("textbox", { name: "Tell the team" });
  await box.fill("Only consider lasers.");
  await page.getByText("This is a directive").waitFor();
  await box.press("Enter");
  await page.getByText("Directive: Only consider lasers.").waitFor();
  await until("the box to empty", async () => (await box.inputValue()) === "");

  await box.fill("@Nobody: count the pages");
  await box.press("Enter");
  await page.getByRole("alert").getByText("Nobody").waitFor();

  await box.fill("@analyst");
  await page.getByRole("option", { name: "Priya", selected: true }).waitFor();
  await app.look("timeline-mention");
  await box.press("Enter");
  await page.getByText("Priya gets this as a new task").waitFor();
  await page.keyboard.type("Price the toner.");
  assert.equal(await box.inputValue(), "@Priya: Price the toner.");
  await box.press("Enter");
  await button(page, "Priya: Done").click();
  await page.getByRole("region", { name: "Conversation" }).getByText("You asked").waitFor();
  assert.match(questionsTo("Priya")[0].user, /Price the toner/);
  assert.match(questionsTo("Priya")[0].system, /Only consider lasers/);
  needs.give();
});
