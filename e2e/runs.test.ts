import type { BlackjackView } from "@boxman/blackjack";
import type { Page, Route } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHEQUE, spendthrift } from "./craps-seeds.ts";
import { DESKTOP, PHONE, Site, seriousFindings } from "./harness.ts";
import {
  acting,
  controlFor,
  enabled,
  findRun,
  findWin,
  openTable,
  type Policy,
  prefer,
  press,
  reach,
  seqOf,
} from "./playing.ts";
import { restTable } from "./rest-table.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.start();
});
afterAll(() => site.stop());

/** Buys one permanent, and then bets the most and doubles whenever it can, which is soon over either way. */
const reckless: Policy<BlackjackView> = ({ view, moves }) => {
  const offer =
    view.round === 1 && view.seats[0]?.slots.length === 0 && view.offers.find(({ card }) => card.kind === "permanent");
  const opening = enabled(moves, "CHOOSE") ?? (offer && enabled(moves, "BUY_ITEM", { productId: offer.card.id }));
  if (opening) return opening.action;
  const deal = enabled(moves, "DEAL");
  if (deal) return { ...deal.action, amount: deal.range?.max };
  return ["DECLINE_INSURANCE", "DOUBLE", "HIT", "STAND"].map((type) => enabled(moves, type)).find(Boolean)?.action;
};

const GAMES = [
  {
    game: "Craps",
    script: findRun("craps", spendthrift, ["CHOOSE", "BUY_CHIP"], 40),
    /** The screens that are checked for accessibility are the first at which these are done. */
    audited: ["CHOOSE", "ROLL", "BUY_CHIP"],
    automatic: ({ action, shown }) => action.type === "START_ROUND" && !shown.view.run.shop,
    chooseAmount: (page: Page) => press(page, page.getByRole("radio", { name: String(CHEQUE), exact: true })),
  },
  {
    game: "Blackjack",
    script: findRun("blackjack", reckless, ["CHOOSE", "BUY_ITEM", "DOUBLE"], 30),
    audited: ["CHOOSE", "BUY_ITEM", "DOUBLE"],
    automatic: () => false,
    chooseAmount: (page: Page) => press(page, page.getByRole("button", { name: "Max", exact: true })),
  },
];

describe.each(GAMES)("$game", ({ game, script: { seed, steps, end }, audited, automatic, chooseAmount }) => {
  test.each([
    ["desktop", DESKTOP],
    ["phone", PHONE],
  ])("a guest plays a run from the front page to its end on a %s, and replays it", async (_size, device) => {
    const page = await site.visit("about:blank", device);
    // The script makes each bet itself, whatever its core.
    await prefer(page, { allBets: true, keepBets: false });
    await page.goto("/");
    await page.getByRole("button", { name: "Start a run" }).waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    await openTable(page, { game, seed });
    await expect.poll(() => page.title()).toBe("Table · Boxman");

    const unaudited = new Set(audited);
    let seq = await seqOf(page);
    for (const step of steps) {
      const { action } = step;
      if (unaudited.delete(action.type)) expect(await seriousFindings(page)).toEqual([]);
      if ("amount" in action) await chooseAmount(page);
      if (!automatic(step)) await press(page, controlFor(page, action));
      await reach(page, ++seq);
    }

    const ending = page.getByRole("region", { name: "End of the run" });
    const [seat] = end.view.seats;
    const graph = ending.getByRole("img", { name: "Bankroll graph" });
    const summary = await graph.getAttribute("aria-label");
    expect(summary).toContain(`to ${seat.bankroll.toLocaleString("en")},`);
    for (const { name } of seat.slots) expect(await ending.innerText()).toContain(name);
    expect(await page.getByRole("log").innerText()).not.toBe("");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport?.width);
    expect(await seriousFindings(page)).toEqual([]);

    await ending.getByText("Check that it was fair").click();
    expect(await ending.getByLabel("The seed", { exact: true }).inputValue()).toBe(seed);

    await ending.getByRole("link", { name: "Replay" }).click();
    const slider = page.getByRole("slider", { name: "Step" });
    await slider.fill(String(Number(await slider.getAttribute("max")) - 1));
    expect(await ending.count()).toBe(0);
    await page.getByRole("button", { name: "Step forward" }).click();
    expect(await graph.getAttribute("aria-label")).toBe(summary);
    expect(site.errors).toEqual([]);
    await page.context().close();
  });
});

/** The entries of a log that the server sends at once. */
const REPLAY_PAGE = 500;

test("a won run is cashed out from its end screen, and its replay starts before the whole log has come", async () => {
  const { seed, actions } = findWin("craps", REPLAY_PAGE);
  const table = await restTable(site, { game: "craps", mode: "run", seed });
  for (const action of actions) await table.act(action);
  const page = await site.visit(table.path);
  const ending = page.getByRole("region", { name: "End of the run" });
  await ending.getByRole("heading", { name: "You beat the house" }).waitFor();
  const graph = ending.getByRole("img", { name: "Bankroll graph" });
  const summary = await graph.getAttribute("aria-label");
  expect(await ending.getByRole("button").allInnerTexts()).toEqual(["Cash out", "Play on"]);
  expect(await page.getByRole("region", { name: "Status" }).textContent()).not.toContain("Target");
  await acting(page, () => ending.getByRole("button", { name: "Cash out" }).click());

  const secondPage = new Promise<Route>((resolve) => page.route(/rooms\.replay.*after/, resolve, { times: 1 }));
  await ending.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("button", { name: "Step forward" }).click();
  await page.getByRole("navigation", { name: "Replay" }).getByText(/^2 \//).waitFor();
  const slider = page.getByRole("slider", { name: "Step" });
  const readSoFar = await slider.getAttribute("max");
  await (await secondPage).continue();
  await expect.poll(() => slider.getAttribute("max")).not.toBe(readSoFar);
  // The log may have more pages, and End goes only as far as has been read.
  await expect.poll(() => slider.press("End").then(() => graph.count()), { timeout: 30_000 }).toBe(1);
  expect(await graph.getAttribute("aria-label")).toBe(summary);
  expect(site.errors).toEqual([]);
  await page.context().close();
});
