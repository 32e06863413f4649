import { foldTableActions, sameJson, storeCapacities } from "@boxman/engine";
import type { TableSituation } from "../chips/chip.ts";
import { type CrapsTurn, changeRun, phaseOf, roundOf } from "../table/rules.ts";
import { bettorsOf } from "../table/state.ts";
import { effectsOfKind } from "./boss-effects.ts";
import { ECONOMY } from "./economy.ts";
import { quote } from "./shop.ts";
import { termsOf } from "./terms.ts";

const STEADY = { steady: true };

function sevenOutsAllowed(turn: CrapsTurn): number | null {
  const { run } = turn.rules.settings;
  if (run.sevenOuts === 0) return null;
  const sevenOuts = run.sevenOuts + (turn.state.run?.ante === 1 ? run.firstSevenOuts : 0);
  const fewer = effectsOfKind(termsOf(turn).effects, "fewerSevenOuts").reduce((sum, { count }) => sum + count, 0);
  const allowed = Math.max(1, sevenOuts - fewer);
  return bettorsOf(turn.state).reduce((count, { id }) => turn.fold(id, ECONOMY.sevenOuts, count, STEADY), allowed);
}

function storeTableActions(turn: CrapsTurn): void {
  for (const { id, actions = [] } of turn.state.seats) {
    if (actions.length === 0 && !turn.hasHook(id, "tableActions")) continue;
    const situation: TableSituation = { phase: phaseOf(turn), point: roundOf(turn).point };
    const offered = foldTableActions(turn, id, situation);
    if (!sameJson(offered, actions)) turn.edit(id).actions = offered;
  }
}

/** Stores what hooks make of slots, prices, table actions and seven-outs, so that views and moves need run no hook. */
export function storeQuotes(turn: CrapsTurn): void {
  const { run } = turn.state;
  const { slots } = turn.rules.settings;
  storeTableActions(turn);
  for (const { id, prices } of bettorsOf(turn.state)) {
    storeCapacities(turn, id, slots.bettor, slots.items);
    const quoted = run?.shop ? quote(turn, id, run.shop) : prices;
    if (!sameJson(quoted, prices)) turn.edit(id).prices = quoted;
  }
  if (!run) return;
  const allowed = sevenOutsAllowed(turn);
  if (allowed !== run.sevenOutsAllowed) changeRun(turn).sevenOutsAllowed = allowed;
}
