import { ALL_OUT, type Ways } from "@boxman/engine/kit";
import type { BlackjackRules } from "../../rules.ts";
import type { BlackjackView } from "../../view.ts";
import { basic } from "./basic.ts";
import { player } from "./player.ts";
import { random } from "./random.ts";
import { type BlackjackWay, DIALS, describe } from "./way.ts";

const BEST: BlackjackWay = {
  boldness: 1,
  hands: "adapted",
  items: 0.6,
  bank: "both",
  reserve: 6,
  foresight: 1,
  rerolls: 2,
};

const QUICK: BlackjackWay = { ...BEST, rerolls: 0 };
const CASUAL: BlackjackWay = {
  ...QUICK,
  boldness: 2,
  hands: "basic",
  items: 0,
  bank: "none",
  reserve: 16,
  foresight: 0.25,
};

const quick = player(
  "Plays like the best with less thought and no rerolls, and uses items by their tags",
  QUICK,
  false,
);

/** The best comes first. */
export const bots = {
  best: player("Plays to win: it sizes its bets, plans each hand for its products, and rerolls", BEST, true),
  casual: player(
    "Plays basic strategy for high stakes, and buys only permanents that it can well afford",
    CASUAL,
    false,
  ),
  quick,
  shopper: { ...quick, about: "Another name for quick" },
  "all-out": player("Plays like the best, but always bets the maximum", { ...BEST, boldness: ALL_OUT }, true),
  basic,
  random,
};

export const ways: Ways<BlackjackRules, BlackjackView, BlackjackWay> = {
  dials: DIALS,
  best: BEST,
  describe,
  bot: (way, isCareful) => player(describe(way), way, isCareful),
};
