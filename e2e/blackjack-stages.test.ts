import { PROFILES } from "@boxman/catalog";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PHONE, Site, seriousFindings } from "./harness.ts";
import { controlFor, enabled, findScript, openTable, press, reach, seqOf } from "./playing.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.startShipped();
});
afterAll(() => site.stop());

/** Takes a core, and then bets the maximum and stands. */
function bold({ moves }) {
  const deal = enabled(moves, "DEAL");
  const other = enabled(moves, "CHOOSE") ?? enabled(moves, "DECLINE_INSURANCE") ?? enabled(moves, "STAND");
  return other?.action ?? (deal && { ...deal.action, amount: deal.range.max });
}

const script = findScript(
  "blackjack",
  bold,
  9,
  ({ end }) => end.view.run.stage === 2 && end.view.round > 2 && end.view.shop.open,
  PROFILES.standard,
);

test("a stage shows its target and rounds, its shop closes at the deal, and clearing it opens the next", async () => {
  const page = await site.visit("/", PHONE);
  await openTable(page, { game: "Blackjack", seed: script.seed });
  const status = page.getByRole("region", { name: "Status" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const expectStage = async ({ run: { checkpoint } }) => {
    const text = await status.innerText();
    expect(text).toContain(checkpoint.target.toLocaleString("en"));
    expect(text).toMatch(new RegExp(`left\\s+${checkpoint.roundsLeft}\\b`, "i"));
  };
  let seq = await seqOf(page);
  for (const { action, shown } of script.steps) {
    if (action.type === "DEAL") {
      await expectStage(shown.view);
      const { rounds, roundsLeft } = shown.view.run.checkpoint;
      const isFirst = roundsLeft === rounds;
      expect(await page.getByRole("region", { name: "Shop" }).count()).toBe(Number(isFirst));
      expect(await button("Bank").count()).toBe(Number(!isFirst));
      await press(page, button("Max"));
    }
    await press(page, controlFor(page, action));
    await reach(page, ++seq);
  }
  await page.getByText("it closes when you deal").waitFor();
  await expectStage(script.end.view);
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport?.width);
  expect(site.errors).toEqual([]);
  await page.context().close();
});
