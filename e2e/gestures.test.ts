import type { CrapsView } from "@boxman/craps";
import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { findShop, passLine } from "./craps-seeds.ts";
import { DESKTOP, PHONE, Site } from "./harness.ts";
import {
  acting,
  answered,
  controlFor,
  enabled,
  findScript,
  type Policy,
  playScript,
  press,
  reach,
  seqOf,
} from "./playing.ts";
import { type RestTable, restTable } from "./rest-table.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.start();
});
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.stop());

const shop = findShop();
const opening = findScript("craps", passLine, 3, ({ end }) => !end.choice);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/**
 * Double clicks a control, or on a phone double taps it. The second press comes once the first has changed the page,
 * but the browser is told that it came 150 ms after the first, so that a slow machine makes the same gesture.
 */
async function pressTwice(page: Page, control: Locator): Promise<void> {
  await control.click({ trial: true });
  const box = await control.boundingBox();
  // The point is off centre, where the next control lands when a centred list closes up.
  const point = { x: box.x + 0.85 * box.width, y: box.y + 0.75 * box.height };
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const input = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  async function pressOnce(clickCount: number): Promise<void> {
    const [down, up] = [0, 0.05].map((seconds) => began + 0.15 * (clickCount - 1) + seconds);
    if (touch) {
      await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp: down });
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: up });
    } else {
      const mouse = { ...point, button: "left", clickCount } as const;
      await input.send("Input.dispatchMouseEvent", { type: "mousePressed", ...mouse, timestamp: down });
      await input.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...mouse, timestamp: up });
    }
  }
  await acting(page, () => pressOnce(1));
  await answered(page);
  await pressOnce(2);
  await answered(page);
}

/** Counts the actions that a gesture makes at a table. */
async function actionsOf(table: RestTable, gesture: () => Promise<void>): Promise<number> {
  const { seq } = await table.frame();
  await gesture();
  return (await table.frame()).seq - seq;
}

describe.each([
  ["click", DESKTOP],
  ["tap", PHONE],
])("a double %s", (_gesture, device) => {
  test("buys one chip, and one level", async () => {
    const table = await playScript(site, "craps", shop);
    const page = await site.visit(table.path, device);
    expect(await actionsOf(table, () => pressTwice(page, button(page, /^Buy /).first()))).toBe(1);
    await press(page, button(page, "Levels"));
    const raise = page.getByRole("dialog").getByRole("button", { name: /^Raise Pass to/ });
    expect(await actionsOf(table, () => pressTwice(page, raise))).toBe(1);
  });

  test("bets two cheques on the felt, but takes down one bet", async () => {
    const table = await restTable(site, { game: "craps", mode: "free" });
    for (const betId of ["pass", "dont-pass"]) await table.act({ type: "PLACE_BET", betId, amount: 10 });
    const page = await site.visit(table.path, device);
    expect(await actionsOf(table, () => pressTwice(page, page.locator('[data-bet="field"]')))).toBe(2);
    if (device === PHONE) await press(page, button(page, /^Bets/));
    const takeDown = controlFor(page, { type: "REMOVE_BET", betId: "pass" });
    expect(await actionsOf(table, () => pressTwice(page, takeDown))).toBe(1);
  });

  test("deals, and does not stand", async () => {
    const table = await restTable(site, { game: "blackjack", mode: "free", seed: "twice" });
    const page = await site.visit(table.path, device);
    await pressTwice(page, button(page, "Deal for 10"));
    expect((await table.frame()).view).toMatchObject({ phase: "playing" });
  });
});

/** Opens each bet's sheet, until it finds a point that is on both that bet and a button of its sheet. */
async function pointUnderSheetButton(page: Page): Promise<{ x: number; y: number }> {
  for (const spot of await page.locator("[data-bet]").all()) {
    await spot.press("i");
    await page.getByRole("dialog").waitFor();
    const buttons = await page.locator('[role=dialog] [data-move][aria-disabled="false"]').all();
    const boxes = await Promise.all(buttons.map((each) => each.boundingBox()));
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    const point = await spot.evaluate(
      (bet, points) => points.find(({ x, y }) => document.elementFromPoint(x, y) === bet),
      boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    );
    if (point) return point;
  }
  throw new Error("No bet lies under a button of its own sheet.");
}

test("lifting the finger after holding a bet does not press the sheet's button beneath it", async () => {
  const table = await playScript(site, "craps", opening);
  const page = await site.visit(table.path, PHONE);
  await page.locator('[data-bet="pass"]').waitFor();
  const point = await pointUnderSheetButton(page);
  const input = await page.context().newCDPSession(page);
  const hold = async () => {
    const opened = page.waitForFunction(() => document.querySelector("[role=dialog]") !== null);
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await opened;
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await answered(page);
  };
  expect(await actionsOf(table, hold)).toBe(0);
  expect(await page.getByRole("dialog").count()).toBe(1);
});

test("a held Enter key buys one level", async () => {
  const table = await playScript(site, "craps", opening);
  const page = await site.visit(table.path);
  await button(page, "Levels").click();
  await button(page, /^Raise Pass to/).focus();
  const hold = async () => {
    await acting(page, () => page.keyboard.down("Enter"));
    await answered(page);
    await page.keyboard.down("Enter");
    await answered(page);
  };
  expect(await actionsOf(table, hold)).toBe(1);
});

/** Keeps the least on the pass line and, during a point, the most on the 6 and the 8. */
const withPlaceBets: Policy<CrapsView> = ({ view, moves }) => {
  const unmade = (view.point ? ["place-6", "place-8"] : ["pass"])
    .filter((betId) => !view.seats[0].positions.some((position) => position.betId === betId))
    .map((betId) => enabled(moves, "PLACE_BET", { betId }))
    .find(Boolean);
  if (unmade) return { ...unmade.action, amount: view.point ? unmade.range.max : unmade.range.min };
  return ["CHOOSE", "START_ROUND", "ROLL"].map((type) => enabled(moves, type)).find(Boolean)?.action;
};

test("Clear takes down every bet without a complaint, though fewer would reach the target", async () => {
  const script = findScript("craps", withPlaceBets, 30, ({ end: { view, moves } }) => {
    const [{ bankroll, positions }] = view.seats;
    const stakes = positions.filter(({ betId }) => enabled(moves, "REMOVE_BET", { betId })).map(({ stake }) => stake);
    return view.phase !== "ended" && stakes.length > 1 && bankroll + Math.min(...stakes) >= view.run.target;
  });
  const table = await playScript(site, "craps", script);
  const page = await site.visit(table.path);
  await acting(page, () => button(page, "Clear").click());
  await answered(page);
  const { view } = await table.frame();
  expect(view.run.ante).toBe(script.end.view.run.ante + 1);
  expect(view.seats[0].positions.map(({ betId }) => betId)).not.toContain("place-8");
  expect(await page.getByRole("region", { name: "Messages" }).locator(".text-bad").count()).toBe(0);
});

test("free play asks before a run wipes the table", async () => {
  const table = await restTable(site, { game: "craps", mode: "free" });
  const { seq } = await table.act({ type: "PLACE_BET", betId: "pass", amount: 10 });
  const page = await site.visit(table.path);
  const ask = async () => {
    await button(page, "Table menu").click();
    await button(page, /^Start a run/).click();
  };
  await ask();
  await button(page, "Stay in free play").click();
  await answered(page);
  expect(await seqOf(page)).toBe(seq);
  await ask();
  await controlFor(page, { type: "START_RUN" }).click();
  await reach(page, seq + 1);
  expect((await table.frame()).room.mode).toBe("run");
});
