// A search service's key, from saving it to removing it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openCompany } from "./harness.ts";

test("a search key leaves the keyring when it is removed, or when its service is left", async (t) => {
  const { app, page } = await openCompany(t, "research-desk");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const isGone = (service: string) =>
    assert.rejects(app.invoke("set_search", { service: { service }, key: null }), /needs its key/);
  async function choose(service: string) {
    await page.getByLabel("Search with").selectOption(service);
    await page.getByLabel("Key", { exact: true }).fill("made-up-key");
  }

  await press("Tools");
  await choose("brave");
  await press("Save");
  await page.getByRole("button", { name: "Remove: the Brave key" }).waitFor();
  await choose("tavily");
  await page.getByText("Saving removes the Brave key").waitFor();
  await press("Save");
  await page.getByRole("button", { name: "Remove: the Tavily key" }).waitFor();
  await isGone("brave");
  await app.look("search-key");

  await press("Remove: the Tavily key");
  await page.getByRole("dialog").getByRole("button", { name: "Remove", exact: true }).click();
  await page.getByText("It finds only Wikipedia's articles.").waitFor();
  await isGone("tavily");
});
