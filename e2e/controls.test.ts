import type { Action, Move } from "@boxman/engine";
import type { Frame } from "@boxman/server";
import fc from "fast-check";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Site } from "./harness.ts";
import { prefer, reach } from "./playing.ts";
import { restTable } from "./rest-table.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.start();
});
afterAll(() => site.stop());

/** Moves that would end the walk, or hand its table to someone else. */
const AVOIDED = ["LEAVE_TABLE", "START_RUN", "ADD_BOT_SHOOTER", "CANCEL_CHOICE"];

/** These have their controls behind a button, which is pressed at every so many states. */
const IN_MENUS = ["SELL", "USE_ITEM", "LEVEL_BET", "EQUIP_CHIP", "EQUIP_PRODUCT", "ADD_BOT_SHOOTER", "START_RUN"];
const MENUS_EVERY = 50;

interface Walk {
  readonly game: string;
  readonly mode: string;
  readonly rules?: string;
  readonly states: number;
  /** How much likelier than the rest some types of move are, so that play goes forward. */
  readonly weights: Readonly<Record<string, number>>;
  /** The page sends this itself when it is the only thing to do. */
  automatic?(frame: Frame): boolean;
  /** The moves whose controls must be in plain sight, with no menu open. */
  inSight(frame: Frame): readonly string[];
}

const craps = {
  game: "craps",
  weights: { PLACE_BET: 8, ROLL: 8, BUY_CHIP: 8, BUY_ITEM: 4 },
  automatic: ({ view, moves }) =>
    !view.run?.shop && moves.some(({ action, enabled }) => enabled && action.type === "START_ROUND"),
  inSight({ view, choice }) {
    if (choice) return ["CHOOSE"];
    const positions = ["REMOVE_BET", "SET_WORKING"];
    return view.run?.shop ? [...positions, "BUY_CHIP", "BUY_ITEM", "REROLL_SHOP"] : [...positions, "PLACE_BET", "ROLL"];
  },
} satisfies Partial<Walk>;

const blackjack = {
  game: "blackjack",
  weights: { DEAL: 4, BUY_ITEM: 3 },
  inSight({ view, choice }) {
    if (choice) return ["CHOOSE"];
    const shop = view.round === 1 && view.phase === "betting" ? ["BUY_ITEM", "REROLL_SHOP", "OPEN_POSITION"] : [];
    return [
      ...shop,
      "DEAL",
      "HIT",
      "STAND",
      "DOUBLE",
      "SPLIT",
      "SURRENDER",
      "INSURE",
      "DECLINE_INSURANCE",
      "TABLE_ACTION",
      "CASH_OUT",
    ];
  },
} satisfies Partial<Walk>;

const WALKS: Walk[] = [
  { ...craps, mode: "free", rules: "casino", states: 60 },
  { ...craps, mode: "free", rules: "quick", states: 20 },
  { ...craps, mode: "run", rules: "casino", states: 100 },
  { ...blackjack, mode: "free", states: 30 },
  { ...blackjack, mode: "run", states: 70 },
];

function controlsOn(page: Page) {
  return page.locator("[data-move]").evaluateAll((controls) =>
    controls.map((control) => ({
      action: JSON.parse(control.getAttribute("data-move") ?? ""),
      enabled: control.getAttribute("aria-disabled") === "false",
      reason: control.getAttribute("aria-description") ?? undefined,
    })),
  );
}

async function controlsInMenus(page: Page) {
  const openers = page
    .locator("main [aria-haspopup=dialog]")
    .or(page.getByRole("button", { name: /^(Levels|Add to .*|Table menu)$/ }));
  const controls = [];
  for (const opener of await openers.all()) {
    await opener.click();
    await page.getByRole("dialog").waitFor();
    controls.push(...(await controlsOn(page)));
    await page.getByRole("dialog").focus();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  return controls;
}

function randomAction(moves: readonly Move[], weights: Walk["weights"], random: () => number): Action {
  const legal = moves.filter(({ enabled, action }) => enabled && !AVOIDED.includes(action.type));
  const types = [...new Set(legal.map(({ action }) => action.type))].flatMap((type) =>
    Array(weights[type] ?? 1).fill(type),
  );
  const type = types[random() % types.length];
  const ofType = legal.filter(({ action }) => action.type === type);
  const { action, range } = ofType[random() % ofType.length];
  return range && random() % 2 ? { ...action, amount: range.max } : action;
}

test.each(WALKS)("the page's controls and reasons are those of moves(): $game, $mode, $states states", async (walk) => {
  const { game, mode, rules, states, weights } = walk;
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: 3 * states });
  const page = await site.visit("about:blank");
  await prefer(page, { allBets: true });
  const compared = { enabled: 0, disabled: 0 };
  for (let walked = 0; walked < states; ) {
    const table = await restTable(site, { game, mode, rules, seed: `walk-${walked}` });
    await page.goto(table.path);
    let frame: Frame = await table.frame();
    for (; walked < states && !frame.over; walked++) {
      while (walk.automatic?.(frame)) {
        await reach(page, frame.seq + 1);
        frame = await table.frame();
      }
      await reach(page, frame.seq);
      const moves = frame.moves.map(({ action, enabled, reason }) => ({ action, enabled, reason }));
      const thorough = !frame.choice && (states - walked) % MENUS_EVERY === 1;
      const types = [...walk.inSight(frame), ...(thorough ? IN_MENUS : [])];
      const shown = new Set(
        (await (thorough ? controlsInMenus(page) : controlsOn(page))).map((control) => JSON.stringify(control)),
      );
      const offered = new Set(moves.map((move) => JSON.stringify(move)));
      const due = moves.filter(({ action }) => types.includes(action.type));
      expect([...shown].filter((control) => !offered.has(control))).toEqual([]);
      // Odds have no spot until there is a bet for them to stand behind, so only an enabled move must be there.
      expect(due.filter((move) => move.enabled && !shown.has(JSON.stringify(move)))).toEqual([]);
      for (const move of moves) if (shown.has(JSON.stringify(move))) compared[move.enabled ? "enabled" : "disabled"]++;
      frame = await table.act(randomAction(frame.moves, weights, () => numbers.pop() ?? 0));
    }
  }
  expect(Math.min(compared.enabled, compared.disabled)).toBeGreaterThan(states / 2);
  expect(site.errors).toEqual([]);
  await page.context().close();
});
