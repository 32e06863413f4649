import type { Need } from "@boxman/engine";
import { type CardCode, faceOf } from "../round/cards.ts";
import { type BlackjackTable, playerSeat } from "../state.ts";
import { isLastStage } from "./stages.ts";

/** These are the conditions that a blackjack row may list under `offered.needs`. */
export const NEEDS: Readonly<Record<string, Need<BlackjackTable>>> = {
  target: { isMet: ({ state }) => state.run?.stage !== undefined },
  nextStage: {
    isMet: (table) => table.state.run?.stage !== undefined && !isLastStage(table),
  },
  permanent: {
    isMet: ({ state }) => (playerSeat(state)?.loadout.slots.length ?? 0) > 0,
    isImplied: ({ targets, copies }) => targets.includes("permanent") || copies !== undefined,
  },
  markedCard: {
    isMet: ({ state }) => Object.keys(state.composition ?? {}).some((card) => faceOf(card as CardCode).mark),
  },
  houseRule: {
    isMet: ({ state }) => state.house.length > 0,
    isImplied: ({ targets, requires }) => targets.includes("rule") || !!requires?.includes("houseRule"),
  },
  bank: {
    isMet: ({ rules: { settings } }) => settings.bank.slots > 0 && settings.bank.positions > 0,
    isImplied: ({ hooks, reads }) => hooks.includes("investmentProfit") || reads.includes("positions"),
  },
};
