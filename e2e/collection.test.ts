import { afterAll, beforeAll, expect, test } from "vitest";
import { playOut } from "../packages/server/test/play.ts";
import { visitorAt } from "./designing.ts";
import { PHONE, Site, seriousFindings } from "./harness.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.startShipped();
});
afterAll(() => site.stop());

test("a new guest's first run unlocks a core, which the collection shows and the next run offers", async () => {
  const page = await site.visit("/collection", PHONE);
  const commuter = page.getByRole("listitem").filter({ hasText: "The Commuter" });
  await commuter.getByText("Finish a run").waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByRole("link", { name: "Play" }).click();
  await page.getByRole("button", { name: "Mode: Plain run" }).click();
  expect(await page.getByRole("button", { name: /^Stake 2/ }).isDisabled()).toBe(true);
  await page.getByRole("button", { name: /^Plain run/ }).click();
  await page.getByRole("button", { name: "Start a run" }).click();
  await page.locator("[data-seq]").waitFor();
  const guest = await visitorAt(page);
  const seatOnPage = async () => {
    const id = page.url().split("/").at(-1);
    return { id, token: (await guest.api.rooms.seat.query({ id })).token };
  };
  const cores = async () => (await guest.look(await seatOnPage())).choice.options.map(({ card }) => card.name);
  expect((await cores()).toSorted()).toEqual(["The Farmer", "The Landlord", "The Purist"]);

  const table = page.url();
  await page.goto("about:blank");
  const id = table.split("/").at(-1);
  await playOut(guest, { id, token: (await guest.api.rooms.seat.query({ id })).token });
  await page.goto(table);
  await page.getByRole("list", { name: "Unlocked cards" }).getByText("The Commuter").waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Play again" }).click();
  await page.waitForURL((url) => url.href !== table);
  expect(await cores()).toContain("The Commuter");

  await page.goto("/collection");
  await commuter.getByText("Not played yet").waitFor();
  await page.getByText(/^1 run, /).waitFor();
  expect(site.errors).toEqual([]);
});
