import { FIRST_USE, type Requirement, slotsFilled } from "@boxman/engine";
import { unownedChips } from "../run/shop.ts";
import type { CrapsTable } from "../table/rules.ts";
import type { RequirementName } from "./rows.ts";

/** These are the conditions that a craps consumable may list under `requires`. */
export const REQUIREMENTS: Readonly<Record<RequirementName, Requirement<CrapsTable>>> = {
  firstUse: FIRST_USE,
  boss: { otherwise: "no boss is in force", isMet: ({ state }) => !!state.run?.boss },
  nextBoss: { otherwise: "no boss is shown for the next ante", isMet: ({ state }) => !!state.run?.nextBoss },
  shop: { otherwise: "the shop is closed", isMet: ({ state }) => !!state.run?.shop },
  sevenOutLimit: {
    otherwise: "there is no limit on seven-outs",
    isMet: ({ state }) => !!state.run && state.run.sevenOutsAllowed !== null,
  },
  freeSlot: {
    otherwise: "you have no free slot",
    isMet: ({ content }, { loadout }) => slotsFilled(content, loadout.slots) < loadout.capacity,
  },
  legendaryChip: {
    otherwise: "no legendary chip is left",
    isMet: (table) =>
      table.content.shop.weight.legendary > 0 &&
      unownedChips(table, "bettor").some(({ rarity }) => rarity === "legendary"),
  },
};
