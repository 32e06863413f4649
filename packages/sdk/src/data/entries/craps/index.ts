import { craps } from "@boxman/craps";
import type { Game } from "@boxman/engine";
import type { Vocabulary } from "../../vocabulary.ts";
import { BOOSTER, MODIFIER, UPGRADE } from "../shared.ts";
import { CONDITIONS } from "./conditions.ts";
import { EFFECTS } from "./effects.ts";
import { QUANTITIES } from "./quantities.ts";
import { TRIGGERS } from "./triggers.ts";

const PAYS_MORE = { betWins: "boost" };
const BENDS_DICE = { diceLand: "harden" };

export const CRAPS: Vocabulary = {
  game: craps as Game,
  sorts: [
    { name: "Bettor chip", about: "Changes what bets pay.", kind: "permanent", side: "bettor", starts: PAYS_MORE },
    { name: "Shooter chip", about: "Bends the dice.", kind: "permanent", side: "shooter", starts: BENDS_DICE },
    { name: "Item", about: "Does something once, when used.", kind: "consumable", starts: { used: "raiseLevel" } },
    {
      name: "Bettor item",
      about: "Changes what one roll pays.",
      kind: "consumable",
      side: "bettor",
      starts: PAYS_MORE,
    },
    { name: "Shooter item", about: "Bends one roll.", kind: "consumable", side: "shooter", starts: BENDS_DICE },
    {
      name: "Permanent",
      about: "Takes a slot, and may touch the run.",
      kind: "permanent",
      starts: { blindReward: "addReward" },
    },
    { name: "Core", about: "Is picked as a run begins.", kind: "core", side: "bettor", starts: PAYS_MORE },
    {
      name: "Shooter core",
      about: "Is a core that bends the dice.",
      kind: "core",
      side: "shooter",
      starts: BENDS_DICE,
    },
    { ...UPGRADE, starts: { shopSlots: "add" } },
    BOOSTER,
    { ...MODIFIER, side: "bettor", starts: PAYS_MORE },
  ],
  reads: ["ante", "neighbours", "faces", "bankroll", "wins", "layout", "levels", "owned", "used", "blind"],
  triggers: TRIGGERS,
  conditions: CONDITIONS,
  effects: EFFECTS,
  quantities: QUANTITIES,
};
