import { ALL_OUT, type Bot, type Ways } from "@boxman/engine/kit";
import type { CrapsRules } from "../../table/rules.ts";
import type { CrapsView } from "../../table/view.ts";
import { player } from "./player.ts";
import { random } from "./random.ts";
import { BUILDS, type CrapsWay, DIALS, describe, EVERY_BET } from "./way.ts";

const BEST: CrapsWay = {
  bets: "either",
  opening: 8,
  widenAt: 2,
  breadth: EVERY_BET,
  mixing: 0.5,
  boldness: 0.75,
  stakes: "sized",
  boss: "heeded",
  patience: 1.5,
  dawdle: 0,
  lastStand: 1,
  reserve: 3,
  foresight: 1,
  rerolls: 2,
};

const QUICK: CrapsWay = { ...BEST, bets: "build", opening: 5, breadth: 5, mixing: 1, foresight: 0.3, rerolls: 1 };

const CASUAL: CrapsWay = {
  ...QUICK,
  bets: "common",
  opening: 3,
  breadth: 4,
  boldness: 1.5,
  patience: 1,
  lastStand: 0,
  foresight: 0.15,
  rerolls: 0,
};

const builders = Object.entries(BUILDS).map(([bets, { about }]) => [
  bets,
  player(`Builds around ${about}`, { ...BEST, bets: bets as CrapsWay["bets"], mixing: 1 }, "rough"),
]);

const NO_SHOPPING = { ...BEST, mixing: 1, foresight: 0 };

/** The best comes first. */
export const bots: Readonly<Record<string, Bot<CrapsRules, CrapsView>>> = {
  best: player("Plays to win, and tries each offer in its own loadout on imagined dice", BEST, "careful"),
  casual: player("Bets heavily on a few familiar bets, buys what helps soon, and never rerolls", CASUAL, "hasty"),
  quick: player("Plays like the best with fewer bets and less thought, for previews", QUICK, "hasty"),
  ...Object.fromEntries(builders),
  "max-bet": player("Plays like the best, but always bets the maximum", { ...BEST, boldness: ALL_OUT }, "careful"),
  "whole-layout": player(
    "Plays like the best, but spreads its stake evenly over every bet that pays",
    { ...BEST, opening: EVERY_BET, mixing: 1, stakes: "even" },
    "careful",
  ),
  heedless: player("Plays like the best, but as if there were no bosses", { ...BEST, boss: "ignored" }, "careful"),
  "only-levels": player("Spreads levels over the whole layout, and buys nothing else", NO_SHOPPING, "rough"),
  hedger: player(
    "Levels bets on both sides, or if that is refused, bets that cover every total; buys nothing else",
    { ...NO_SHOPPING, bets: "hedge" },
    "rough",
  ),
  "never-spends": player("Bets on what its core favours, and buys nothing", { ...NO_SHOPPING, patience: 0 }, "rough"),
  random,
};

export const ways: Ways<CrapsRules, CrapsView, CrapsWay> = {
  dials: DIALS,
  best: BEST,
  describe,
  bot: (way, isCareful) => player(describe(way), way, isCareful ? "careful" : "rough"),
};
