import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { DESKTOP, PHONE, Site, seriousFindings } from "./harness.ts";
import { acting, controlFor, controllerOf, enabled, findRun, openTable, press, reach, seqOf } from "./playing.ts";
import { PLAYER } from "./rest-table.ts";

let site: Site;
beforeAll(async () => {
  site = await Site.start();
});
afterAll(() => site.stop());

const LOAN = 200;

/** Borrows, buys what is aimed at a card, splits what it can and otherwise hits to a bust, so that a run is short. */
function reckless({ view, moves, choice }) {
  const pick = (type, fields = {}) => enabled(moves, type, fields)?.action;
  if (choice) return pick("CHOOSE");
  if (view.phase !== "betting") {
    return pick("DECLINE_INSURANCE") ?? pick("SPLIT") ?? pick("USE_ITEM") ?? pick("HIT") ?? pick("STAND");
  }
  const loan = view.round === 1 && view.bank.find(({ side }) => side === "loan");
  const borrow = loan && pick("OPEN_POSITION", { productId: loan.id });
  if (borrow) return { ...borrow, amount: LOAN };
  const aimed = view.offers.find(({ card }) => card.kind === "consumable" && card.synergyTags.includes("mend"));
  const deal = enabled(moves, "DEAL");
  return (
    (aimed && pick("BUY_ITEM", { productId: aimed.card.id })) ?? (deal && { ...deal.action, amount: deal.range.max })
  );
}

const run = findRun("blackjack", reckless, ["OPEN_POSITION", "BUY_ITEM", "USE_ITEM", "SPLIT"], 40);

const cardsIn = (page: Page, name: string | RegExp) =>
  page
    .getByRole("region", { name })
    .getByRole("img")
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("aria-label")));

test.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])("on a %s, a run borrows, buys and aims an item, splits, and comes to its end", async (_size, device) => {
  const page = await site.visit("/", device);
  await openTable(page, { game: "Blackjack", seed: run.seed });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const audited = new Set();
  let seq = await seqOf(page);
  for (const { action, shown } of run.steps) {
    const { view } = shown;
    if (["BUY_ITEM", "OPEN_POSITION"].includes(action.type) && (await button("Shop").count()))
      await press(page, button("Shop"));
    if (action.type === "OPEN_POSITION") {
      const { name } = view.bank.find(({ id }) => id === action.productId);
      await page.getByRole("slider", { name: `Amount for ${name}` }).fill(String(LOAN));
    }
    if (action.type === "DEAL" && view.round === 1) await press(page, button("Max"));
    if (action.type === "USE_ITEM" && view.phase !== "busted") {
      const { name } = view.seats[0].items.find(({ uid }) => uid === action.uid);
      await press(page, page.getByRole("region", { name: "Items", exact: true }).getByRole("button", { name }).first());
    }
    if (view.phase === "playing" && !shown.choice) {
      expect(await cardsIn(page, "Dealer's hand")).toContain("face-down card");
      expect(await cardsIn(page, /^(Player's hand|Hand \d)$/)).toHaveLength(
        view.hands.flatMap(({ cards }) => cards).length,
      );
    }
    const moment = `${view.phase} ${view.hands.length > 1} ${action.type === "OPEN_POSITION"}`;
    if (!audited.has(moment)) expect(await seriousFindings(page)).toEqual([]);
    audited.add(moment);
    await press(page, controlFor(page, action));
    await reach(page, ++seq);
  }
  const ending = await page.getByRole("region", { name: "End of the run" }).innerText();
  expect(ending).toContain(Math.abs(run.end.view.run.netAssets).toLocaleString("en"));
  expect(await page.locator("[data-bankroll]").innerText()).toBe(run.end.view.seats[0].bankroll.toLocaleString("en"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport?.width);
  expect(site.errors).toEqual([]);
  await page.context().close();
});

/** A seed whose first hand, bet all in, is lost by standing to a dealer who must draw. */
function losingSeed(): string {
  const controller = controllerOf("blackjack");
  for (let attempt = 0; attempt < 100; attempt++) {
    const seed = `loss-${attempt}`;
    const dealt = controller.act(controller.open({ seed }, PLAYER, "free").state, PLAYER, {
      type: "DEAL",
      amount: 1000,
    });
    const stood = controller.act(dealt.state, PLAYER, { type: "STAND" });
    if (stood.ok && stood.state.outcomes[0].result === "loss" && stood.state.round.dealer.length > 2) return seed;
  }
  throw new Error("No seed loses its first hand.");
}

test("free play from the keyboard: the dealer's cards come before the result, and Mister Green after it", async () => {
  const page = await site.visit("/", { ...DESKTOP, reducedMotion: "no-preference" });
  await openTable(page, { game: "Blackjack", seed: losingSeed(), button: "Free play" });
  await page.getByRole("button", { name: "Deal for 10", exact: true }).waitFor();
  await page.keyboard.press("9");
  expect(await page.getByRole("button", { name: "Mute" }).getAttribute("aria-pressed")).toBe("false");
  await acting(page, () => page.keyboard.press("b"));
  expect(await page.getByRole("log").locator("p").last().innerText()).toMatch(
    /^You get the .* The dealer shows the .* You have /,
  );

  await page.evaluate(() => {
    const felt = document.querySelector('[aria-label="Blackjack table"]');
    const seen = new Set();
    Object.assign(window, { seen });
    new MutationObserver(() => {
      const cards = felt.querySelectorAll('[aria-label="Dealer\'s hand"] [role=img]').length;
      seen.add(`${cards} cards${felt.textContent.includes("Dealer is higher") ? " and the result" : ""}`);
    }).observe(felt, { subtree: true, childList: true });
  });
  await acting(page, () => page.keyboard.press("s"));
  const drawn = (await cardsIn(page, "Dealer's hand")).length;
  const steps = Array.from({ length: drawn - 1 }, (_, place) => `${place + 2} cards`);
  expect(await page.evaluate(() => [...window.seen])).toEqual([...steps, `${drawn} cards and the result`]);
  await page.getByText("Mister Green stakes you a fresh 1,000.").first().waitFor();
  expect(site.errors).toEqual([]);
  await page.context().close();
});

test("free play equips a permanent and an item between hands", async () => {
  const page = await site.visit("/", PHONE);
  await openTable(page, { game: "Blackjack", seed: losingSeed(), button: "Free play" });
  for (const [shelf, name] of [
    ["Permanents", "Gold Leaf"],
    ["Items", "Palm"],
  ]) {
    await press(page, page.getByRole("button", { name: `Add to ${shelf}` }));
    await acting(page, () => press(page, page.getByRole("button", { name: `Equip ${name}`, exact: true })));
    await page.getByRole("region", { name: shelf, exact: true }).getByRole("button", { name }).waitFor();
  }
  await acting(page, () => press(page, page.getByRole("button", { name: "Deal for 10", exact: true })));
  await page
    .getByRole("button", { name: /^Add to / })
    .first()
    .waitFor({ state: "detached" });
  expect(site.errors).toEqual([]);
  await page.context().close();
});
