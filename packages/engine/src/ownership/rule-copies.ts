import { copyOf } from "../json.ts";
import { raiseOn } from "../reactions/raise.ts";
import type { Turn } from "../table/turn.ts";
import { newCopy } from "./possession.ts";

/**
 * Makes a seat hold one copy of each of these environment rules that has hooks, and of no other. A copy that it already
 * holds keeps its memory.
 */
export function holdRules(turn: Turn, seatId: string, ids: readonly string[]): void {
  const { loadout } = turn.seat(seatId);
  const { rules: held = [] } = loadout;
  const wanted = ids.map((id) => turn.content.product(id)).filter(({ def }) => def.hooks.length > 0);
  if (wanted.length === held.length && wanted.every(({ id }, at) => held[at]?.id === id)) return;
  const rules = wanted.map((rule) => held.find(({ id }) => id === rule.id) ?? newCopy(turn, rule, 0));
  turn.edit(seatId).loadout = copyOf(loadout, { rules });
  for (const item of held) if (!rules.includes(item)) raiseOn(turn, seatId, item, { type: "leave", how: "lifted" });
  for (const item of rules) if (!held.includes(item)) raiseOn(turn, seatId, item, { type: "arrive", how: "dealt" });
}
