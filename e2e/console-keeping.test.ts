import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BONUS, chip, chipPath, draftWith, SHORT_RUN, ship } from "../packages/server/test/designing.ts";
import type { Visitor } from "../packages/server/test/visitor.ts";
import { cellOf, saved, visitorAt, write } from "./designing.ts";
import { Site } from "./harness.ts";

let site: Site;
let page: Page;
let admin: Visitor;

beforeAll(async () => {
  site = await Site.start();
  page = await site.firstAdmin();
  admin = await visitorAt(page);
  await ship(admin.api, SHORT_RUN);
});
afterAll(() => site.stop());

const fieldsOf = async (draft) => (await admin.api.console.drafts.get.query({ draft })).fields;

test("the test pane keeps its steps through a syntax error, and undo does not reverse a colleague's edit", async () => {
  const path = chipPath("kept");
  const { draft } = await draftWith(admin.api, { [path]: chip("kept") });
  await page.goto(`/console/editor?draft=${draft}&file=house-craps/chips/kept.ts`);
  await page.getByLabel("In a run").check();
  await write(page, "export default {");
  await page.getByText("SYNTAX_ERROR").first().waitFor();
  await saved(page);
  await write(page, chip("kept", "boost(e, 5)"));
  await expect.poll(async () => (await fieldsOf(draft))[path]).toContain("boost(e, 5)");
  expect(await page.getByLabel("In a run").isChecked()).toBe(true);

  const theirs = chip("kept", "boost(e, 77)");
  await admin.api.console.drafts.edit.mutate({
    draft,
    edits: [{ path, from: (await fieldsOf(draft))[path], to: theirs }],
  });
  await page.locator(".view-lines").getByText("77").click();
  await page.keyboard.press("Control+Z");
  await page.keyboard.press("Control+End");
  await page.keyboard.type("//");
  await expect.poll(async () => (await fieldsOf(draft))[path]).toBe(`${theirs}//`);
});

test("a clone has the numbers that the original was tuned to", async () => {
  const { draft } = await draftWith(admin.api, { [BONUS]: 15 });
  await page.goto(`/console/catalog/craps/six-appeal?draft=${draft}`);
  await page.getByRole("button", { name: "Clone" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Clone" }).click();
  await page.waitForURL(/file=/);
  expect(await fieldsOf(draft)).toMatchObject({ "value:standard:house-craps/six-appeal-ii.bonus": 15 });
});

test("a cell keeps what is being typed while the grid is scrolled", async () => {
  const { draft } = await draftWith(admin.api, { [BONUS]: 15 });
  await page.goto(`/console/balance?draft=${draft}`);
  await cellOf(page, "craps.table.minBet").click();
  await page.keyboard.type("7");
  await page.mouse.wheel(0, 6000);
  await cellOf(page, "craps.table.bankroll").waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  await expect.poll(() => fieldsOf(draft)).toMatchObject({ "value:standard:craps.table.minBet": 7 });
});

test("a preview says so once its draft has changed, or has fallen behind live", async () => {
  const { draft } = await draftWith(admin.api, { [BONUS]: 15 });
  const simulate = () => admin.api.console.lab.simulate.mutate({ draft, game: "craps", profile: "standard", runs: 20 });
  await simulate();
  await page.goto(`/console/preview?draft=${draft}`);
  await page.getByText("Change in win rate").waitFor();
  expect(await page.getByText(/^The draft (has changed|lacks)/).count()).toBe(0);
  await admin.api.console.drafts.edit.mutate({ draft, edits: [{ path: BONUS, from: 15, to: 16 }] });
  await page.getByText("The draft has changed since.").waitFor();
  await ship(admin.api, { "value:standard:craps.table.minBet": 6 });
  await page.goto(`/console/preview?draft=${draft}&job=${await simulate()}`);
  await page.getByText("The draft lacks what has gone live").waitFor();
  expect(site.errors).toEqual([]);
});
