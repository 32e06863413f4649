// Takes the pictures in docs/images from real play: `npx tsx e2e/screenshots.ts`, after a build.
import { fileURLToPath } from "node:url";
import type { CrapsView } from "@boxman/craps";
import type { PlayerView } from "@boxman/engine";
import type { Page } from "playwright-core";
import { passLine } from "./craps-seeds.ts";
import { DESKTOP, PHONE, Site } from "./harness.ts";
import { enabled, findScript, type Policy, type Script } from "./playing.ts";
import { restTable } from "./rest-table.ts";

const SPREAD = { "place-6": 120, "place-8": 120, "place-9": 50, "hard-8": 25, come: 100, field: 25 };

/** The pass line, and a busy layout once there is a build to pay for it. */
const spread: Policy<CrapsView> = (shown) => {
  const { view, moves } = shown;
  const action = passLine(shown);
  if (action?.type !== "ROLL" || (view.run?.ante ?? 0) < 3) return action;
  for (const [betId, amount] of Object.entries(SPREAD)) {
    const move = enabled(moves, "PLACE_BET", { betId });
    const made = view.seats[0]?.positions.some((position) => position.betId === betId);
    if (move?.range && !made && amount >= move.range.min && amount <= move.range.max) return { ...move.action, amount };
  }
  return action;
};

function busy({ view }: PlayerView<CrapsView>): boolean {
  const { slots = [], positions = [] } = view.seats[0] ?? {};
  return view.point !== null && !view.run?.shop && slots.length >= 4 && positions.length >= 8;
}

function shopping({ view, choice }: PlayerView<CrapsView>): boolean {
  const { shop, ante = 0 } = view.run ?? {};
  return (
    !choice && view.phase === "ended" && ante >= 3 && shop?.offers.some(({ card }) => card.rarity === "rare") === true
  );
}

const site = await Site.start();

async function playedTo(game: string, { seed, steps }: Script<unknown>): Promise<string> {
  const table = await restTable(site, { game, mode: "run", seed, visibility: "invite" });
  for (const { action } of steps) await table.act(action);
  return table.path;
}

async function shoot(name: string, page: Page): Promise<void> {
  await page.locator(".card").first().waitFor();
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${name}.jpg`, import.meta.url)), quality: 72 });
  await page.context().close();
}

try {
  await shoot("front", await site.visit("/"));
  const table = await playedTo(
    "craps",
    findScript("craps", spread, 200, ({ end }) => busy(end)),
  );
  await shoot("craps", await site.visit(table, DESKTOP));
  await shoot("craps-phone", await site.visit(table, PHONE));
  const shop = await playedTo(
    "craps",
    findScript("craps", spread, 200, ({ end }) => shopping(end)),
  );
  await shoot("shop", await site.visit(shop));
} finally {
  await site.stop();
}
