// Takes the pictures in docs/images from real play: `npx tsx e2e/screenshots.ts`, after a build.
import { fileURLToPath } from "node:url";
import type { BlackjackView } from "@boxman/blackjack";
import type { CrapsView } from "@boxman/craps";
import type { PlayerView } from "@boxman/engine";
import type { Page } from "playwright-core";
import { draftWith } from "../packages/server/test/designing.ts";
import { passLine } from "./craps-seeds.ts";
import { visitorAt } from "./designing.ts";
import { DESKTOP, PHONE, Site } from "./harness.ts";
import { enabled, findScript, type Policy, type Script } from "./playing.ts";
import { restTable } from "./rest-table.ts";

const SPREAD = { "place-6": 30, "place-8": 30, "place-9": 25, "hard-8": 5, come: 25, field: 10 };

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

/** Buys permanents, and splits whatever it can. */
const splitter: Policy<BlackjackView> = ({ view, moves }) => {
  const offer =
    (view.seats[0]?.slots.length ?? 0) < 4 ? view.offers.find(({ card }) => card.kind === "permanent") : undefined;
  const buy = offer && enabled(moves, "BUY_ITEM", { productId: offer.card.id });
  return (
    buy ?? ["CHOOSE", "SPLIT", "DEAL", "DECLINE_INSURANCE", "STAND"].map((type) => enabled(moves, type)).find(Boolean)
  )?.action;
};

function split({ view, moves }: PlayerView<BlackjackView>): boolean {
  const built = (view.seats[0]?.slots.length ?? 0) >= 4 && view.houseRules.length > 0;
  return built && view.hands.length > 1 && enabled(moves, "HIT") !== undefined;
}

const site = await Site.start();

async function playedTo(game: string, { seed, steps }: Script<unknown>): Promise<string> {
  const table = await restTable(site, { game, mode: "run", seed, visibility: "invite" });
  for (const { action } of steps) await table.act(action);
  return table.path;
}

async function previewOfNerf(): Promise<Page> {
  const page = await site.firstAdmin();
  const { draft } = await draftWith((await visitorAt(page)).api, { "value:standard:craps/the-whale.step": 6 });
  await page.goto(`/console/preview?draft=${draft}`);
  await page.getByRole("button", { name: "Simulate" }).click();
  return page;
}

async function shoot(name: string, page: Page, awaited = page.locator(".card").first()): Promise<void> {
  await awaited.waitFor({ timeout: 120_000 });
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${name}.jpg`, import.meta.url)), quality: 72 });
  await page.context().close();
}

try {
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
  const blackjack = await playedTo(
    "blackjack",
    findScript("blackjack", splitter, 80, ({ end }) => split(end)),
  );
  await shoot("blackjack", await site.visit(blackjack));
  const preview = await previewOfNerf();
  await shoot("console", preview, preview.getByRole("status").getByText("Done", { exact: true }));
} finally {
  await site.stop();
}
