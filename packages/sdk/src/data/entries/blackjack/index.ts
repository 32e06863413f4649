import { blackjack } from "@boxman/blackjack";
import type { Game } from "@boxman/engine";
import type { Vocabulary } from "../../vocabulary.ts";
import { BOOSTER, MODIFIER, UPGRADE } from "../shared.ts";
import { CONDITIONS } from "./conditions.ts";
import { EFFECTS } from "./effects.ts";
import { QUANTITIES } from "./quantities.ts";
import { TRIGGERS } from "./triggers.ts";

const PAYS_MORE = { handIsPaid: "payExtra" };

export const BLACKJACK: Vocabulary = {
  game: blackjack as Game,
  sorts: [
    { name: "Permanent", about: "Takes a slot, and changes how hands pay.", kind: "permanent", starts: PAYS_MORE },
    { name: "Item", about: "Acts for one round, when used.", kind: "consumable", starts: PAYS_MORE },
    {
      name: "Investment",
      about: "Pays out after some rounds.",
      kind: "financial",
      side: "investment",
      starts: { invested: null, matures: "earn" },
    },
    { name: "Loan", about: "Lends money, with interest.", kind: "financial", side: "loan", starts: { lent: null } },
    { name: "Core", about: "Is picked as a run begins.", kind: "core", starts: PAYS_MORE },
    { ...UPGRADE, starts: { freeRerolls: "add" } },
    BOOSTER,
    { ...MODIFIER, starts: PAYS_MORE },
  ],
  reads: [
    "bankroll",
    "stage",
    "minimum",
    "roundsLeft",
    "houseRules",
    "items",
    "positions",
    "neighbours",
    "owned",
    "used",
    "shoe",
  ],
  triggers: TRIGGERS,
  conditions: CONDITIONS,
  effects: EFFECTS,
  quantities: QUANTITIES,
};
