import type { Page } from "playwright-core";
import { visitorAt } from "../../e2e/designing.ts";
import { Site } from "../../e2e/harness.ts";
import { draftWith } from "../../packages/server/test/designing.ts";
import { fillerPacks } from "../hosting/filler-packs.ts";
import type { Figure } from "../suite.ts";

const PRODUCTS = 2000;
const PRODUCTS_PER_PACK = 500;

/** From each key going down to the frame after it, by the browser's Event Timing, which reports those of 16 ms or more. */
async function slowestKey(page: Page, keys: readonly string[]): Promise<number> {
  await page.evaluate(`{
    self.slowest = 16;
    new PerformanceObserver((list) => {
      for (const { name, duration } of list.getEntries()) if (name.startsWith("key")) self.slowest = Math.max(self.slowest, duration);
    }).observe({ type: "event", durationThreshold: 16 });
  }`);
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.waitForTimeout(150);
  }
  return page.evaluate("self.slowest");
}

export async function measure(): Promise<Figure[]> {
  const site = await Site.start();
  try {
    const page = await site.firstAdmin();
    const admin = await visitorAt(page);
    const changes = await fillerPacks(admin, PRODUCTS / PRODUCTS_PER_PACK, PRODUCTS_PER_PACK);
    const { draft } = await draftWith(admin.api, changes);
    const search = [..."filler-12", ...Array(9).fill("Backspace")];
    await page.goto(`/console/catalog?draft=${draft}`);
    await page.getByLabel("Search the catalog").click();
    const catalog = await slowestKey(page, search);
    await page.goto(`/console/balance?draft=${draft}`);
    await page.getByText("Target", { exact: true }).waitFor();
    await page.getByLabel("Filter knobs").click();
    const filter = await slowestKey(page, search);
    await page.getByRole("grid").focus();
    const grid = await slowestKey(page, [
      "ArrowDown",
      "PageDown",
      "End",
      "ArrowUp",
      "ArrowUp",
      "ArrowUp",
      "7",
      "5",
      "Enter",
      "Home",
      "9",
      "Enter",
    ]);
    return Object.entries({
      "searching the catalog": catalog,
      "filtering the grid": filter,
      "editing the grid": grid,
    }).map(([what, value]) => ({
      name: `Slowest keystroke with 2,000 more products, ${what}`,
      value,
      unit: "ms",
      atMost: 100,
    }));
  } finally {
    await site.stop();
  }
}
