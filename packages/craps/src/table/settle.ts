import { findSeat, sameJson } from "@boxman/engine";
import { effectsOfKind } from "../run/boss.ts";
import { ECONOMY } from "../run/economy.ts";
import { judgeRun } from "../run/endings.ts";
import { quote } from "../run/shop.ts";
import { termsOf } from "../run/terms.ts";
import type { CrapsTurn } from "./rules.ts";
import { bettorsOf, type RunState } from "./state.ts";

const STEADY = { steady: true };

function markPresent(turn: CrapsTurn): void {
  const seat = findSeat(turn.state, turn.player);
  if (!seat || (seat.active && seat.missed === 0)) return;
  const present = turn.edit(seat.id);
  present.active = true;
  present.missed = 0;
}

function sevenOutsAllowed(turn: CrapsTurn): number | null {
  const { sevenOuts } = turn.rules.settings.run;
  if (sevenOuts === 0) return null;
  const fewer = effectsOfKind(termsOf(turn).effects, "fewerSevenOuts").reduce((sum, { count }) => sum + count, 0);
  const allowed = Math.max(1, sevenOuts - fewer);
  return bettorsOf(turn.state).reduce((count, { id }) => turn.fold(id, ECONOMY.sevenOuts, count, STEADY), allowed);
}

/** Stores what the economy's hooks make of slots, prices and the allowance, so that views and moves need run none. */
function refit(turn: CrapsTurn): void {
  const { run } = turn.state;
  for (const { id, role, loadout, prices } of turn.state.seats) {
    if (role !== "bettor") continue;
    const capacity = turn.fold(id, ECONOMY.loadoutSlots, turn.rules.settings.slots.bettor, STEADY);
    if (capacity !== loadout.capacity) turn.edit(id).loadout = { ...loadout, capacity };
    if (!run?.shop) continue;
    const quoted = quote(turn, id, run.shop);
    if (!sameJson(quoted, prices)) turn.edit(id).prices = quoted;
  }
  if (!run) return;
  const allowed = sevenOutsAllowed(turn);
  if (allowed !== run.sevenOutsAllowed) turn.state.run = { ...(turn.state.run as RunState), sevenOutsAllowed: allowed };
}

/** What follows every action. */
export function settle(turn: CrapsTurn): void {
  const { run } = turn.state;
  markPresent(turn);
  if (run && !run.ended) judgeRun(turn, run);
  refit(turn);
}
