import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { seedRolling } from "./craps-seeds.ts";
import { cellOf, goTo, newProduct, publish, saved, seam, setKnob, write } from "./designing.ts";
import { Site } from "./harness.ts";
import { acting, openTable } from "./playing.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.start();
});
afterAll(() => site.stop());

const chip = (hook: string) => `import { addPayout, defineChip, money } from "@boxman/sdk";

export default defineChip({
  id: "tip-off",
  name: "Tip Off",
  side: "bettor",
  knobs: { tip: money(7) },
  text: "Every win pays {tip} more.",
  ${hook},
});
`;
const HOOK_LINE = 9;

async function sitWith(...chips: string[]) {
  const page = await site.visit("/");
  await openTable(page, { seed: seedRolling(4, 6), button: "Free play" });
  for (const name of chips) {
    await page.getByRole("button", { name: "Add to Chips" }).first().click();
    await page.getByRole("searchbox").fill(name);
    await acting(page, () => page.getByRole("button", { name: `Equip ${name}` }).click());
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  return page;
}

/** Sets the point, places the 6 and rolls it. Gives the winnings and the trace. */
async function winOnSix(page: Page) {
  const roll = () => acting(page, () => page.getByRole("button", { name: "Roll", exact: true }).click());
  await roll();
  await acting(page, () => page.locator('[data-bet="place-6"]').click());
  await roll();
  const lines = async (name: string) => {
    const items = page.getByRole("list", { name }).getByRole("listitem");
    await items.first().waitFor();
    return (await items.allInnerTexts()).map((line) => line.replace(/\s+/g, " "));
  };
  return [...(await lines("Results")), ...(await lines("Trace"))];
}

/** The text of the lines that have an error's underline. */
function underlined(page: Page) {
  return page.evaluate(() => {
    const tops = [...document.querySelectorAll(".squiggly-error")].map((mark) => mark.parentElement.style.top);
    const lines = [...document.querySelectorAll<HTMLElement>(".view-line")];
    return lines.filter((line) => tops.includes(line.style.top)).map((line) => line.textContent.replace(/\s+/g, " "));
  });
}

test("a designer publishes a chip, and a player wins with it at the next table", async () => {
  const early = await sitWith("Six Appeal");
  const page = await site.firstAdmin();

  await goTo(page, "Balance");
  await setKnob(page, "craps/six-appeal.bonus", "100%");
  expect(await cellOf(page, "craps/six-appeal.bonus").innerText()).toBe("100%");

  await newProduct(page, "Tip Off", "Bettor chip");
  await seam(page, "Types", "Passes").waitFor();
  await write(page, chip("onPostRoll: (raw) => raw"));
  await seam(page, "Types", "Fails").getByText(`WRONG_SIDE_HOOK, line ${HOOK_LINE}`).waitFor();
  await expect.poll(() => underlined(page)).toContain(" onPostRoll: (raw) => raw,");

  await write(page, chip("onPostResolve: (events) => events.map((e) => ({ ...e, payout: e.payout + 100 }))"));
  await seam(page, "Settlement", "Fails").getByText(`INVALID_SETTLEMENT, line ${HOOK_LINE}`).waitFor();
  await saved(page);
  await goTo(page, "Changes");
  await page.getByRole("list", { name: "Validation" }).getByText("INVALID_SETTLEMENT").waitFor();
  expect(await page.getByRole("button", { name: "Publish release 2" }).isDisabled()).toBe(true);

  await page.getByRole("link", { name: `chips/tip-off.ts:${HOOK_LINE}` }).click();
  await write(page, chip("onPostResolve: (events, { knobs }) => events.map((e) => addPayout(e, knobs.tip))"));
  await seam(page, "Settlement", "Passes").waitFor();
  await expect.poll(() => underlined(page)).toEqual([]);
  expect(await page.getByRole("region", { name: "Face" }).innerText()).toContain("Every win pays 7 more.");
  await saved(page);
  await publish(page, "A richer six, and a tip");

  // 10 on the 6 wins 11.
  expect(await winOnSix(await sitWith("Six Appeal", "Tip Off"))).toEqual([
    "Place 6 +29",
    "Six Appeal +11",
    "Tip Off +7",
  ]);
  expect(await winOnSix(early)).toEqual(["Place 6 +16", "Six Appeal +5"]);
  expect(site.errors).toEqual([]);
});
