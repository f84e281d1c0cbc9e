// What the boss can do to a goal at any moment, from the window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.ts";
import { GOAL, heldBack, inTurn, move, openCompany, plan, report } from "./team.ts";

const ENTER = "\uE007";
const reply = (text) => move("reply", { text });

test("an edited plan is followed, and one part is redone or reassigned alone", async (t) => {
  const { app, page, openGoal, questionsTo } = await openCompany(t, "research-desk", {
    Mara: inTurn(
      plan(["researcher", "Needs"], ["analyst", "Prices"], ["adviser", "Advice"]),
      ...["First", "Second", "Third", "Fourth"].map((which) => report(`${which} overview.`)),
    ),
    Jonas: inTurn(report("We print a lot."), report("We print 900 pages a month.")),
    Priya: inTurn(report("Prices, at great length."), report("Prices, briefly.")),
  });
  const calls = () => ["Jonas", "Priya", "Theo"].map((name) => questionsTo(name).length);
  await openGoal();
  await page.click("button", "Edit plan");
  await page.fill("Task", "Count the pages that we print.");
  await page.click("button", "Remove step 3");
  await page.click("button", "Approve edited plan");
  await page.see("Prices, at great length.");
  await page.click("button", "Send back one section");
  assert.match(questionsTo("Jonas")[0].user, /Count the pages that we print/);
  assert.deepEqual(calls(), [1, 1, 0]);

  await page.choose("Section", "2. Prices");
  await page.fill("What should change?", "Make it shorter.");
  await app.screenshot("steering-section");
  await page.click("button", "Send back");
  await page.see(/ready to read[^]*Second overview[^]*Prices, briefly/);
  assert.match(questionsTo("Priya")[1].user, /Make it shorter/);
  assert.deepEqual(calls(), [1, 2, 0]);

  await page.click("button", "Jonas: Done");
  await page.click("button", "Redo");
  await page.fill("What should change?", "Give a figure.");
  await page.click("button", "Redo");
  await page.see(/Result\s+We print 900 pages a month/);
  await page.see(/ready to read[^]*Third overview/);
  assert.deepEqual(calls(), [2, 2, 0]);

  await page.click("button", "Reassign");
  await page.choose("Give it to", "Theo, Adviser");
  await page.click("button", "Hand it over");
  await page.see(/ready to read[^]*Fourth overview[^]*Theo's part/);
  assert.match(questionsTo("Theo")[0].user, /Count the pages that we print/);
  assert.deepEqual(calls(), [2, 2, 1]);

  // The first on offer, twice over: each time it is somebody who does not have the task.
  await page.see(/Theo\s+Adviser\s+Done/);
  for (const done of [/Jonas\s+Researcher\s+Done/, /Priya\s+Analyst\s+Done/]) {
    await page.click("button", "Reassign");
    await page.click("button", "Hand it over");
    await page.see(done);
    await page.seeNo("Give a task to someone else");
  }
  assert.deepEqual(await page.blocked(), []);
});

test("a paused goal stays paused after a restart, and a directive reaches the next call", async (t) => {
  const needs = heldBack(report("We print a lot."));
  const { app, page, openGoal, pickFromMenu, questionsTo } = await openCompany(t, "research-desk", {
    Mara: inTurn(plan(["researcher", "Needs"], ["analyst", "Prices", "researcher"])),
    Jonas: () => needs.coming,
    Priya: () => heldBack(report("Never given.")).coming,
  });
  await openGoal();
  await page.click("button", "Approve plan");
  await page.find("button", "Jonas: Working");
  await page.click("button", "Pause");
  await page.see("You paused this goal");
  needs.give();
  await page.find("button", "Jonas: Done");
  await page.fill("Tell the team", `Only consider lasers.${ENTER}`);
  await page.see("Directive: Only consider lasers.");
  await pickFromMenu("More", "Change the budget");
  await page.fill("Budget for this goal", `12${ENTER}`);
  await page.see("of $12.00");
  await app.screenshot("steering-paused");

  await app.restart();
  await app.page.click("button", "Goals");
  await app.page.find("heading", "Goals");
  await app.page.click("button", /Paused$/);
  await app.page.find("button", "Priya: Waiting to start");
  assert.deepEqual(questionsTo("Priya"), []);
  await app.page.click("button", "Resume");
  await app.page.find("button", "Priya: Working");
  assert.match((await until("Priya's call", () => questionsTo("Priya")[0])).system, /Only consider lasers/);

  await app.page.click("button", "Stop");
  await app.page.click("button", "Stop the goal");
  await app.page.see("This goal was stopped");
  await app.page.find("button", "Priya: Dropped");
});

test("everything is paused, resumed and stopped at once", async (t) => {
  const { app, page, company, pickFromMenu } = await openCompany(t, "research-desk", {
    Mara: () => heldBack(report("Never given.")).coming,
  });
  await app.startGoal(company, GOAL);
  await app.startGoal(company, "Choose a scanner.");
  await page.click("button", "Goals");
  const seeBoth = (status) => page.see(new RegExp(`scanner[^]*${status}[^]*printer[^]*${status}`));
  await seeBoth("Working");
  await pickFromMenu("Steer all goals", "Pause everything");
  await seeBoth("Paused");
  await pickFromMenu("Steer all goals", "Resume everything");
  await seeBoth("Working");
  await pickFromMenu("Steer all goals", "Stop everything");
  await page.click("button", "Stop everything");
  await seeBoth("Stopped");
});

test("thinking aloud becomes a goal, and any employee can be talked to", async (t) => {
  const { app, page, questionsTo } = await openCompany(t, "research-desk", {
    Mara: inTurn(reply("How much do you print?"), reply("Then a laser."), plan(["analyst", "Prices"]), report("Done.")),
    Priya: inTurn(report("A laser costs $400."), reply("From the maker's list.")),
  });
  await page.click("button", "New goal");
  await page.click("tab", "Think aloud with the lead");
  await page.fill("Message to Mara", `Our printer is dying.${ENTER}`);
  await page.see("How much do you print?");
  await page.fill("Message to Mara", `About 900 pages a month.${ENTER}`);
  await page.see("Then a laser.");
  await app.screenshot("steering-think-aloud");

  await page.click("button", "Turn this into a goal");
  await page.fill("What do you want done?", GOAL);
  await page.click("button", "Start the goal");
  await page.click("button", "Approve plan");
  assert.match(questionsTo("Mara")[2].user, /About 900 pages a month/);

  await page.find("button", "Accept");
  await page.click("button", "Priya: Done");
  await page.click("button", "Talk to Priya");
  await page.fill("Message to Priya", "Where is that price from?");
  await page.click("button", "Send");
  await page.see(/Where is that price from\?\s+From the maker's list/);
  assert.match(questionsTo("Priya")[1].user, /A laser costs \$400/);
  await app.screenshot("steering-talk");
});

test("a goal in trouble, and one that failed, say why and can be tried again", async (t) => {
  const { app, page, openGoal } = await openCompany(t, "research-desk", {
    Mara: inTurn(
      { status: 401, error: "The key has expired." },
      report("Nothing was found.", { status: "failed", summary: "No prices could be found." }),
      report("Buy a laser."),
    ),
  });
  await openGoal();
  await page.see("This goal cannot go on yet");
  await page.find("button", "Open Models");
  await app.screenshot("steering-trouble");
  await page.click("button", "Try again");

  await page.see(/This goal failed\s+.*No prices could be found/);
  await page.find("button", "Mara: Failed");
  await app.screenshot("steering-failed");
  await page.click("button", "Try again");
  await page.see(/ready to read[^]*Buy a laser/);
});
