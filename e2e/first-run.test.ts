import { DEFAULT_REGISTRY, PROFILES } from "@boxman/catalog";
import { craps } from "@boxman/craps";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { tipsLast } from "../apps/web/src/games/craps/tips/advice.ts";
import { followTips } from "../apps/web/test/tip-follower.ts";
import { seedRolling } from "./craps-seeds.ts";
import { PHONE, Site, seriousFindings } from "./harness.ts";
import { acting, answered, controlFor, openTable, reach, tap } from "./playing.ts";
import { restTable } from "./rest-table.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.startShipped();
});
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.stop());

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const spot = (page: Page, betId: string) => page.locator(`[data-bet="${betId}"]`);
const keptLine = (page: Page) => page.getByRole("region", { name: "Kept bets" }).locator("p").innerText();

/** Finds a short run in which the tips lead the recommended core through a level, the first shop and the first boss. */
function findLesson() {
  const controller = craps.controller(DEFAULT_REGISTRY, PROFILES.standard);
  const { id: core } = controller.content.enabled.find(({ def }) => def.intro?.rank === 1);
  for (let attempt = 0; attempt < 500; attempt++) {
    const seed = `lesson-${attempt}`;
    const { run, presses, dealt } = followTips(controller, { seed, core, goesOn: tipsLast });
    const kinds = presses.map(({ highlight }) => highlight);
    const full = ["levels", "leave", "double"].every((kind) => kinds.includes(kind));
    if (dealt && !run.ended && full && presses.length <= 18) return { seed, presses, run };
  }
  throw new Error("No seed gives a short lesson.");
}

test("on a phone, a newcomer gets past the first shop and boss by pressing what each tip points to", async () => {
  const { seed, presses, run } = findLesson();
  const page = await site.visit("/", PHONE);
  await openTable(page, { seed });
  const first = page.getByRole("dialog").getByRole("button").first();
  expect(await first.locator("..").innerText()).toContain("Good for a first run");
  await acting(page, () => tap(first));
  expect(await page.locator("[data-bet]").count()).toBeLessThanOrEqual(8);

  for (const { highlight, text, actions } of presses.slice(1)) {
    if (text) await page.getByRole("complementary", { name: "Tip" }).getByText(text).waitFor();
    const last = actions.at(-1);
    const { keep: _, ...action } = last ?? { type: "" };
    if (highlight === "levels") await tap(button(page, "Levels"));
    if (!last) await tap(button(page, "Back to the table"));
    else if (highlight === "clear") await acting(page, () => tap(button(page, "Clear")));
    else await acting(page, () => tap(controlFor(page, action)));
    await answered(page);
    if (highlight === "levels") await page.keyboard.press("Escape");
  }
  await page.getByRole("log").getByText(`The target of ante ${run.ante} is`).waitFor();
  expect(await page.getByRole("complementary", { name: "Tip" }).count()).toBe(0);
});

test("the felt of few bets shows any bet with a stake, and the switch for all of them is remembered", async () => {
  const table = await restTable(site, { game: "craps", mode: "run", profile: "original", seed: "few" });
  await table.act({ type: "CHOOSE", option: "craps/the-farmer" });
  const page = await site.visit(table.path);
  const shown = () => page.locator("[data-bet]").evaluateAll((spots) => spots.map(({ dataset }) => dataset.bet));
  await expect.poll(shown).toEqual(["field", "pass"]);
  await table.act({ type: "LEVEL_BET", betId: "hard-8" });
  await table.act({ type: "PLACE_BET", betId: "hop-1-2", amount: 1 });
  await expect.poll(shown).toEqual(["hard-8", "hop-1-2", "field", "pass"]);
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole("radio", { name: "All bets" }).check();
  await page.reload();
  await spot(page, "lay-4").waitFor();
});

test("Roll puts the bets back on any device, and leaves them off when they would take most of the bankroll", async () => {
  const table = await restTable(site, { game: "craps", mode: "free", seed: seedRolling(6, 5, 8, 5) });
  const bankroll = async () => (await table.frame()).view.seats[0].bankroll;
  const page = await site.visit(table.path);
  await page.getByRole("radio", { name: "100", exact: true }).check();
  await acting(page, () => spot(page, "field").click());
  await acting(page, () => button(page, "Roll").click());
  await acting(page, () => button(page, "Double").click());

  const phone = await site.visit(table.path, PHONE);
  expect(await keptLine(phone)).toBe("Next roll: 200 on Field.");
  expect(await button(phone, "Roll").innerText()).toMatch(/stakes 200/);
  const { seq } = await table.frame();
  await button(phone, "Roll").evaluate((roll: HTMLElement) => [roll.click(), roll.click()].length);
  await reach(page, seq + 2);
  await answered(phone);
  expect([(await table.frame()).seq, await bankroll()]).toEqual([seq + 2, 700]);

  await acting(page, () => page.keyboard.press("d"));
  expect(await keptLine(page)).toBe("400 is over half of your 700. Halve it, or press Repeat.");
  await acting(page, () => page.keyboard.press("r"));
  expect(await bankroll()).toBe(700);
  await acting(page, () => button(page, "Repeat").click());
  expect(await spot(page, "field").getAttribute("aria-label")).toBe("Field, 400 up");
});
