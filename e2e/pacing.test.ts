import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { newPlace } from "../packages/server/test/place.ts";
import { makeUnhurried } from "../packages/server/test/unhurried.ts";
import { seedRolling } from "./craps-seeds.ts";
import { PHONE, Site } from "./harness.ts";
import { acting, openTable, tap } from "./playing.ts";

let site: Site;
beforeAll(async () => {
  const place = await newPlace(null);
  await makeUnhurried(place);
  site = await Site.start(place.dataFolder);
});
afterAll(() => site.stop());

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function leave(host: Page) {
  await button(host, "Table menu").click();
  await button(host, "Leave…").click();
  await button(host, "Leave the table").click();
}

test.each([
  ["leaves", leave],
  ["closes the page", (host: Page) => host.context().close()],
])("when the host %s with the dice in the middle of a point, the friend rolls on", async (_, goAway) => {
  const host = await site.visit("/");
  await openTable(host, { seed: seedRolling(4, 4), button: "Free play" });
  const friend = await site.visit(host.url(), PHONE);
  const name = friend.getByRole("dialog").getByLabel("Your name");
  await expect.poll(() => name.inputValue()).not.toBe("");
  await tap(button(friend, "Sit down"));
  await acting(friend, () => tap(friend.locator('[data-bet="pass"]')));
  await acting(friend, () => tap(button(friend, "Done betting")));
  await host.getByRole("button", { name: "Roll", exact: true, disabled: false }).click();
  await friend.getByRole("log").getByText("The point is 4.").waitFor();

  await goAway(host);
  const roll = friend.getByRole("button", { name: /^Roll( for Ann)?$/, disabled: false });
  await tap(roll);
  await expect.poll(() => friend.locator("[data-bankroll]").innerText()).toBe("1,010");
  // The next round starts unasked, and its dice are the friend's own.
  await friend.getByRole("button", { name: "Roll", exact: true }).waitFor();
  await acting(friend, () => tap(friend.locator('[data-bet="pass"]')));
  await acting(friend, () => tap(friend.getByRole("button", { name: "Roll", exact: true, disabled: false })));
  expect(site.errors).toEqual([]);
  for (const page of [host, friend]) await page.context().close();
});

test("a page from another build loads itself again, once", async () => {
  const page = await site.visit("/");
  await openTable(page, { button: "Free play" });
  await page.addInitScript(`{
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    addEventListener("DOMContentLoaded", () => (document.documentElement.dataset.build = "older"));
  }`);
  await page.reload({ waitUntil: "commit" });
  await expect.poll(() => page.evaluate("sessionStorage.loads").catch(() => "loading")).toBe("2");
  await acting(page, () => page.locator('[data-bet="pass"]').click());
  expect(await page.evaluate("sessionStorage.loads")).toBe("2");
});
