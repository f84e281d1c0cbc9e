// Projects, and what they learn: the brief, appointments, memory, playbooks and scorecards.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { GOAL, inTurn, move, openCompany, plan, report, until } from "./harness.ts";
import { staffOf } from "./staff.ts";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const visit = (page: Page, name: string) =>
  page.getByRole("navigation").getByRole("button", { name, exact: true }).click();
const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

async function confirm(page: Page, name: string) {
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("a project has its own brief, lead, budget, appointments and history", async (t) => {
  const proposal = { reasons: "Nobody knows leases.", hire_role: "Leasing expert", hire_duties: "Compare leases." };
  const { app, page, company, questionsTo } = await openCompany(t, "research-desk", {
    Theo: inTurn(move("propose_team", proposal), plan(["analyst", "Prices"]), report("Chosen.")),
    Jonas: () => move("verdict", { accept: true, reasons: "Good." }),
  });
  await visit(page, "Projects");
  await button(page, "New project").click();
  await page.getByLabel("Name").fill("Leeds shop");
  await confirm(page, "Add the project");
  const pane = page.getByRole("region", { name: "Leeds shop" });
  await pane.getByLabel("Brief").fill("The shop opens in May.");
  await pane.getByLabel("Budget for the whole project").fill("40");
  await pane.getByLabel("Lead", { exact: true }).selectOption("adviser");
  await pane.getByLabel("Brief").focus();
  await page.getByText("Led by Theo").waitFor();
  await until("the budget to be saved", async () =>
    (await app.invoke("budgets", { company })).some((row) => row.scope.project === "Leeds shop" && row.limit === 40),
  );
  await app.look("project-overview");

  await tab(page, "Team");
  await button(page, /^Priya/).click();
  await page.getByLabel("Role in this project").fill("Buyer");
  await page.getByLabel("What do they do here?").fill("Haggle over every price.");
  await page.getByLabel("Give them other tools").check();
  await page.getByLabel("Write files in the project").check();
  await app.look("project-appointment");
  await confirm(page, "Save");
  await button(page, /^Priya Buyer.*Own instructions.*Own tools/).waitFor();
  await button(page, /^Jonas/).click();
  await page.getByRole("combobox", { name: "Whose work do they review here?" }).fill("Pri");
  await page.getByRole("option", { name: "Priya" }).click();
  await page.getByLabel("Role in this project").click();
  await confirm(page, "Save");
  await button(page, /^Jonas.*Reviews Priya/).waitFor();

  await button(page, "Give it a goal").click();
  await page.getByLabel("What do you want done?").fill(GOAL);
  await button(page, "Start the goal").click();
  await page.getByText("Hired: Leasing expert").first().waitFor();
  await page.getByText("Change the team", { exact: true }).click();
  await button(page, "Send my answer").click();
  await button(page, "Approve plan").click();
  await button(page, "Accept").waitFor();
  await tab(page, "Chart");
  await button(page, "Talk to Leasing expert").waitFor();
  const [{ system, moves }] = questionsTo("Priya");
  assert.match(system, /The shop opens in May[^]*the Buyer\. Haggle over every price/);
  assert.ok(moves.includes("write_file"));
  assert.ok(questionsTo("Jonas")[0].moves.includes("verdict"));

  await visit(page, "Projects");
  await tab(page, "History");
  await button(page, /^General/).click();
  await page.getByText("No goals in this project yet").waitFor();
  await button(page, /^Leeds shop/).click();
  await pane.getByRole("button", { name: GOAL }).waitFor();
});

test("a goal goes to the project's lead, unless the boss picks another", async (t) => {
  const { app, page, company } = await openCompany(t, "research-desk", {
    Mara: () => plan(["analyst", "Prices"]),
    Theo: () => plan(["researcher", "Makers"]),
  });
  const [, jonas, , theo] = await staffOf(app, company);
  const employees = [
    { ...theo, reports_to: null },
    { ...jonas, reports_to: "adviser" },
  ];
  await app.invoke("edit_company", { id: company, edit: { settings: null, employees, removed: [], order: null } });
  await app.invoke("set_project_lead", { company, project: "General", employee: "adviser" });
  await app.reload();
  await page.getByText("Theo shows you a plan").waitFor();

  await visit(page, "New goal");
  await tab(page, "Think aloud with the lead");
  await page.getByLabel("Message to Theo").waitFor();
  await tab(page, "Give a goal");
  const shows = (name: string) =>
    page.getByLabel("Who leads it?").locator(":checked", { hasText: name }).waitFor({ state: "attached" });
  await shows("Theo");
  await page.getByLabel("What do you want done?").fill(GOAL);
  await button(page, "Start the goal").click();
  await page.getByRole("heading", { name: "Theo's plan is ready" }).waitFor();

  await visit(page, "New goal");
  await page.getByLabel("What do you want done?").fill("Choose a desk.");
  await button(page, "Project and budget").click();
  await page.getByRole("combobox", { name: "Project", exact: true }).fill("Leeds shop");
  await shows("Mara");
  await page.getByRole("combobox", { name: "Project", exact: true }).fill("general");
  await shows("Theo");
  await page.getByLabel("Who leads it?").selectOption({ label: "Mara, Research lead" });
  await page.getByLabel("Who leads it?").focus();
  await app.look("new-goal-lead");
  await button(page, "Start the goal").click();
  await page.getByRole("heading", { name: "Mara's plan is ready" }).waitFor();
});

test("a sending back becomes a lesson, an accepted plan a playbook, and both are the boss's to change", async (t) => {
  const LESSON = "Give the price of each printer with its toner.";
  const { app, page, company, questionsTo } = await openCompany(t, "research-desk", {
    Mara: inTurn(plan(["analyst", "Prices"]), report("Chosen.")),
  });
  const ended = (goal: number) =>
    until("the goal to end", async () => (await app.invoke("goal", { goal })).goal.status === "delivered");
  const first = await app.startGoal(company, GOAL);
  await app.approve("plan");
  await app.signOff("deliverable");
  await app.invoke("order", { goal: first, order: { do: "redo", task: 2, comment: LESSON } });
  await app.approve("deliverable");
  await ended(first);

  await visit(page, "Memory");
  await button(page, "Add a fact").click();
  await page.getByLabel("What should be remembered?").fill("Write in <b>British</b> English.");
  await confirm(page, "Remember it");
  const row = (words: string) => page.getByRole("listitem").filter({ hasText: words });
  await row("<b>British</b>").getByText("Pinned").waitFor();
  // Words that are not the boss's become an instruction only after a question.
  await row("Delivered on").getByRole("button", { name: "Pin" }).click();
  await page.getByText("These are not your words").waitFor();
  await confirm(page, "Cancel");
  await tab(page, "Playbooks");
  await button(page, "Edit").click();
  await page.getByLabel("Task", { exact: true }).fill("List the price of three printers.");
  await confirm(page, "Save");

  await visit(page, "New goal");
  await page.getByLabel("What do you want done?").fill("Choose a colour printer for the office.");
  await page.getByLabel("Reuse the plan of").check();
  await button(page, "1 step").click();
  await page.getByText("List the price of three printers.").waitFor();
  await app.look("memory-offer");
  const callsSoFar = questionsTo("Mara").length;
  await button(page, "Start the goal").click();
  await button(page, "Approve plan").waitFor();
  assert.equal(questionsTo("Mara").length, callsSoFar);
  await button(page, "Approve plan").click();
  await button(page, "Accept").click();
  await ended(first + 1);
  assert.match(questionsTo("Priya").at(-1).system, /British/);

  // From the task to the lesson that it was given, and from there to where the lesson came from.
  await button(page, "Priya: Done").click();
  await page.getByRole("region", { name: "Conversation" }).getByText(LESSON).waitFor();
  await button(page, "Lesson").click();
  await row(LESSON).getByText("Given to 1 task, 1 accepted first time").waitFor();
  await app.look("memory-lessons");
  await button(page, /^From goal 1/).click();
  await page.getByRole("dialog").getByText("The boss sent the work back").waitFor();
  await page.keyboard.press("Escape");

  await visit(page, "Scorecards");
  await page.getByRole("row", { name: /^Priya Analyst 2 50% 1 0 / }).waitFor();
  await app.look("scorecards");

  await visit(page, "Memory");
  await tab(page, "Lessons");
  await button(page, "Edit").click();
  await page.getByLabel("What should be remembered?").fill("Count the toner.");
  await confirm(page, "Save");
  await row("Count the toner.").getByRole("button", { name: "Pin" }).click();
  await row("Count the toner.").getByText("Pinned").waitFor();
  await button(page, "Delete").click();
  await confirm(page, "Delete");
  await page.getByText("No lessons yet").waitFor();
});
