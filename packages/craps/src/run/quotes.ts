import { sameJson } from "@boxman/engine";
import type { CrapsTurn } from "../table/rules.ts";
import { changeRun } from "../table/rules.ts";
import { bettorsOf } from "../table/state.ts";
import { effectsOfKind } from "./boss.ts";
import { ECONOMY } from "./economy.ts";
import { quote } from "./shop.ts";
import { termsOf } from "./terms.ts";

const STEADY = { steady: true };

function sevenOutsAllowed(turn: CrapsTurn): number | null {
  const { sevenOuts } = turn.rules.settings.run;
  if (sevenOuts === 0) return null;
  const fewer = effectsOfKind(termsOf(turn).effects, "fewerSevenOuts").reduce((sum, { count }) => sum + count, 0);
  const allowed = Math.max(1, sevenOuts - fewer);
  return bettorsOf(turn.state).reduce((count, { id }) => turn.fold(id, ECONOMY.sevenOuts, count, STEADY), allowed);
}

/** Stores what the economy's hooks make of slots, prices and seven-outs, so that views and moves need run no hook. */
export function storeQuotes(turn: CrapsTurn): void {
  const { run } = turn.state;
  for (const { id, loadout, prices } of bettorsOf(turn.state)) {
    const capacity = turn.fold(id, ECONOMY.loadoutSlots, turn.rules.settings.slots.bettor, STEADY);
    if (capacity !== loadout.capacity) turn.edit(id).loadout = { ...loadout, capacity };
    const quoted = run?.shop ? quote(turn, id, run.shop) : prices;
    if (!sameJson(quoted, prices)) turn.edit(id).prices = quoted;
  }
  if (!run) return;
  const allowed = sevenOutsAllowed(turn);
  if (allowed !== run.sevenOutsAllowed) changeRun(turn).sevenOutsAllowed = allowed;
}
