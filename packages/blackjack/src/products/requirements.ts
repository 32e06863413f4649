import { FIRST_USE, type Refusal, type Requirement } from "@boxman/engine";
import { conditionsOf } from "../house/conditions.ts";
import type { PublicRound } from "../round/hand.ts";
import { cannotDouble, cannotSurrender } from "../round/legality.ts";
import type { Terms } from "../round/terms.ts";
import { positionsOf } from "../run/assets.ts";
import { type BlackjackTable, liveRound } from "../state.ts";

export type RequirementName =
  "firstUse" | "houseRule" | "unseenHoleCard" | "uninsuredBust" | "double" | "surrender" | "dueInvestment";

function allows(table: BlackjackTable, cannot: (round: PublicRound, terms: Terms) => Refusal | undefined): boolean {
  const round = liveRound(table.state);
  return round !== undefined && !cannot(round, conditionsOf(table));
}

/** These are the conditions that a blackjack consumable may list under `requires`. */
export const REQUIREMENTS: Readonly<Record<RequirementName, Requirement<BlackjackTable>>> = {
  firstUse: FIRST_USE,
  houseRule: {
    otherwise: "no house rule is in force",
    isMet: ({ state }) => state.house.some(({ silenced }) => !silenced),
  },
  unseenHoleCard: { otherwise: "you have seen the hole card", isMet: ({ state }) => !state.aids.holeSeen },
  uninsuredBust: { otherwise: "a bust is already insured in full", isMet: ({ state }) => state.aids.bustCover < 100 },
  double: { otherwise: "you have no hand that can double", isMet: (table) => allows(table, cannotDouble) },
  surrender: { otherwise: "you have no hand that can surrender", isMet: (table) => allows(table, cannotSurrender) },
  dueInvestment: {
    otherwise: "no investment matures this round",
    isMet: ({ state }, seat) =>
      positionsOf(seat).some(({ terms }) => terms.side === "investment" && terms.due <= state.played + 1),
  },
};
