// The shell's settings, the way from a notification to its item, and updates.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GOAL, openCompany, plan, until } from "./harness.ts";
import { publish, Signer } from "./publisher.ts";

test("alerts are set in Settings, and a click finds its item though the page has yet to load", async (t) => {
  const scripts = { Mara: () => plan(["analyst", "Prices"]) };
  const { app, page, company } = await openCompany(t, "research-desk", scripts, { notifications: true, tray: true });
  await app.invoke("create_company", { template: "marketing-campaign" });
  await page.goto("about:blank");
  await app.startGoal(company, GOAL);
  await app.notifications.press(await app.notifications.waitFor(/plan/), "Open");
  await app.reload();
  await page.getByText("Write the part on Prices.").waitFor();

  await page.getByRole("button", { name: "Settings", exact: true }).click();
  await page.getByText("This copy does not update itself").waitFor();
  await page.getByRole("switch", { name: "Quiet hours" }).press("Space");
  await page.getByLabel("From", { exact: true }).selectOption("07:00");
  await page.getByText("cannot begin and end at the same time").waitFor();
  await page.getByLabel("From", { exact: true }).selectOption("21:30");
  await until("the hours to be saved", async () => (await app.invoke("alerts")).alerts.quiet_from === "21:30:00");

  const entry = join(app.desktop.home, ".config/autostart/Bureau.desktop");
  const atLogin = page.getByRole("switch", { name: "Start when I log in" });
  await atLogin.press("Space");
  await until("the entry to be made", () => existsSync(entry));
  await page.getByRole("heading", { name: "Updates" }).scrollIntoViewIfNeeded();
  await app.look("shell-alerts");
  await atLogin.press("Space");
  await until("the entry to go", () => !existsSync(entry));
});

test("an update is installed only with the boss's yes and the publisher's signature for that version", async (t) => {
  const [publisher, stranger] = [new Signer(), new Signer()];
  // It is started after the update, and ends at once.
  const installer = readFileSync("/bin/true");
  const release = { version: "99.0.0", notes: "Faster <b>charts</b>.", installer, signature: "" };
  const updater = { endpoints: [await publish(t, release)], pubkey: publisher.publicKey, requireSignedVersion: true };
  let installed = "";
  const { app, page } = await openCompany(t, "research-desk", undefined, {
    windowManager: true,
    env: { BRIDGE_UPDATER: JSON.stringify(updater) },
    prepare({ desktop }) {
      installed = desktop.processes.env.APPIMAGE = join(desktop.home, "Bureau.AppImage");
      writeFileSync(installed, "the old version", { mode: 0o755 });
    },
  });
  const install = () => page.getByRole("button", { name: "Install and restart" }).click();
  const refusal = page.getByText("does not carry its publisher's signature");
  await page.getByRole("button", { name: "Version 99.0.0 is ready" }).click();
  await page.getByText("Faster <b>charts</b>.").waitFor();

  for (const signature of [stranger.sign(installer, "99.0.0"), publisher.sign(installer, "0.0.1")]) {
    release.signature = signature;
    await install();
    await refusal.waitFor({ state: "hidden" });
    await app.desktop.agree("Update Bureau?");
    await refusal.scrollIntoViewIfNeeded();
  }
  await app.look("shell-update");

  release.signature = publisher.sign(installer, "99.0.0");
  const declined = app.invoke("install_update");
  await app.desktop.cancel("Update Bureau?");
  await declined;
  assert.equal(readFileSync(installed, "utf8"), "the old version");

  await install();
  await app.desktop.agree("Update Bureau?");
  await until("the new version", () => readFileSync(installed).equals(installer));
});
