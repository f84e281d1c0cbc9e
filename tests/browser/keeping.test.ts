// Backing up, deleting and restoring, from Settings and from a start that failed.

import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openCompany, plan, until } from "./harness.ts";

test("what is deleted after a backup comes back with it, as do records that are damaged", async (t) => {
  // Bureau restarts as the AppImage that it is told it came from. This one ends at once, and the test starts the next.
  const options = { windowManager: true, env: { APPIMAGE: "/bin/true" } };
  const scripts = { Mara: () => plan(["analyst", "Prices"]) };
  const { app, page, company } = await openCompany(t, "research-desk", scripts, options);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const goals = async () => (await app.invoke<{ status: string }[]>("goals", { company })).map((goal) => goal.status);
  const [backup, report] = [join(app.desktop.home, "backup.zip"), join(app.desktop.home, "report.txt")];
  async function comesBack() {
    await until("Bureau to end", () =>
      goals().then(
        () => false,
        (error: Error) => error.message.includes("has ended"),
      ),
    );
    await app.restart();
    assert.deepEqual(await goals(), ["paused"]);
  }
  await app.startGoal(company, "Choose a printer", [], { project: "New office" });
  await app.signOff("plan");

  await press("Settings");
  await press("Back up…");
  await app.desktop.pick("Save a backup", backup);
  await page.getByText(backup).waitFor();
  await page.keyboard.press("Escape");
  writeFileSync(join(app.desktop.home, "other.zip"), "Not a backup");
  await press("Restore a backup…");
  await app.desktop.pick("Choose a backup", join(app.desktop.home, "other.zip"));
  await page.getByText("is not a whole backup").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("region", { name: "Problem report" }).scrollIntoViewIfNeeded();
  await app.look("keeping-settings");

  await press("Goals");
  await page.getByText("Choose a printer").click();
  await press("More");
  await page.getByRole("menuitem", { name: "Delete this goal" }).click();
  await page.getByText("The work under way is stopped first.").waitFor();
  await app.look("keeping-delete-goal");
  await press("Delete for good");
  await page.getByText("Choose a printer").first().waitFor({ state: "detached" });
  assert.deepEqual([await goals(), await app.invoke("waiting")], [[], []]);

  await press("Projects");
  await page.getByText("New office").click();
  await press("Delete this project");
  await page.getByText("Delete “New office” for good?").waitFor();
  await app.look("keeping-delete-project");
  await press("Delete for good");
  await page.getByText("New office").first().waitFor({ state: "detached" });

  await press("Settings");
  await press("Restore a backup…");
  await app.desktop.pickBeforeAQuestion("Choose a backup", backup);
  await app.desktop.agree("Restore this backup?");
  await comesBack();

  // On a new computer, the first screen offers it.
  await app.restart(() => rmSync(app.data, { recursive: true }));
  await page.getByRole("heading", { name: "What kind of team do you need?" }).waitFor();
  await press("Restore a backup…");
  await app.desktop.pickBeforeAQuestion("Choose a backup", backup);
  await app.desktop.agree("Restore this backup?");
  await comesBack();

  await app.restart(() => {
    rmSync(join(app.data, "bureau.db-wal"), { force: true });
    writeFileSync(join(app.data, "bureau.db"), "Damaged ".repeat(1000));
  });
  await page.getByText("records are damaged").waitFor();
  await press("Save a problem report…");
  await app.desktop.pick("Save a problem report", report);
  await page.getByText(report).waitFor();
  await page.keyboard.press("Escape");
  assert.match(readFileSync(report, "utf8"), /Records: damaged/);
  await press("Restore a backup…");
  await app.desktop.pickBeforeAQuestion("Choose a backup", backup);
  await app.desktop.agree("Restore this backup?");
  await page.getByText("Choose a printer").first().waitFor();
  assert.ok(existsSync(join(app.data, "set-aside/2/bureau.db")));
});
