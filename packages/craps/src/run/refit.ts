import {
  type Content,
  changedLoadout,
  findSeat,
  inFoldOrder,
  type Loadout,
  type Owned,
  sameJson,
} from "@boxman/engine";
import { changeRun } from "../table/copy.ts";
import type { CrapsTurn } from "../table/rules.ts";
import { bettorsOf, type CrapsSeat } from "../table/state.ts";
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

/** The last loadout that was found to have no steady hook that reads anything. Most actions leave it as it is. */
let unmoved: { readonly loadout: Loadout; readonly content: Content } | undefined;

/** Hooks are pure, so a seat's need asking again only if its products, or what they remember or read, have changed. */
function couldAnswerOtherwise({ before, content }: CrapsTurn, { id, loadout }: CrapsSeat): boolean {
  const earlier = findSeat(before, id);
  if (!earlier) return true;
  const same = earlier.loadout === loadout;
  if (same && unmoved?.loadout === loadout && unmoved.content === content) return false;
  const now = inFoldOrder(loadout);
  const then = same ? now : inFoldOrder(earlier.loadout);
  const differs = (item: Owned, at: number): boolean => {
    if (item.uid !== then[at]?.uid) return true;
    const { def, handlers } = content.product(item.id);
    const steady = handlers.shopPrice ?? handlers.loadoutSlots ?? handlers.sevenOuts;
    return steady !== undefined && (item !== then[at] || def.reads.length > 0);
  };
  if (now.length !== then.length || now.some(differs)) return true;
  unmoved = { loadout, content };
  return false;
}

/** Stores what the economy's hooks make of slots, prices and the allowance, so that views and moves need run none. */
export function refit(turn: CrapsTurn): void {
  const { state, before } = turn;
  const { run } = state;
  const newBlind = run?.ante !== before.run?.ante || run?.boss !== before.run?.boss;
  let changed = newBlind || state.seats.length !== before.seats.length;
  for (const seat of state.seats) {
    if (seat.role !== "bettor") continue;
    const { id, loadout, prices } = seat;
    const stale = newBlind || couldAnswerOtherwise(turn, seat);
    if (stale) {
      changed = true;
      const capacity = turn.fold(id, ECONOMY.loadoutSlots, turn.rules.settings.slots.bettor, STEADY);
      if (capacity !== loadout.capacity) turn.edit(id).loadout = changedLoadout(loadout, { capacity });
    }
    if (run?.shop && (stale || run.shop !== before.run?.shop)) {
      const quoted = quote(turn, id, run.shop);
      if (!sameJson(quoted, prices)) turn.edit(id).prices = quoted;
    }
  }
  if (!run || !changed) return;
  const allowed = sevenOutsAllowed(turn);
  if (allowed !== run.sevenOutsAllowed) changeRun(turn).sevenOutsAllowed = allowed;
}
