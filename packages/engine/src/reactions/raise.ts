import type { ProductLoss } from "../catalog/kinds.ts";
import { deepFreeze, type Writable } from "../json.ts";
import { hasTrait, holdsAny, inFoldOrder, type Owned } from "../ownership/owned.ts";
import type { EngineEvent } from "../table/events.ts";
import type { PublicState, Seat } from "../table/state.ts";
import type { Table } from "../table/table.ts";
import { hookOf, type SharedEvent } from "./events.ts";

// An event is raised in the middle of a rule, where it is not safe to change the table. So raising one only queues the
// hooks that react to it, and `react` runs them once the rule has finished.

/** This is one call of a hook that returns commands, waiting in a turn's queue. */
export interface Reaction {
  readonly seatId: string;
  readonly item: Owned;
  readonly hook: string;
  readonly input: readonly object[];
  /** If this is true, the call is made even though its seat does not hold the copy. */
  readonly detached: boolean;
  /** This is true if another reaction's command caused it. */
  readonly chained: boolean;
}

/** Raising an event needs only this much of a turn. */
interface Raising extends Table {
  readonly state: Writable<PublicState>;
  readonly reactions: Reaction[];
  readonly reacting: boolean;
  seat(id: string): Seat;
  emit(event: EngineEvent): void;
}

/** Lists the reactions that a seat's loadout has to an event, in fold order, and then those of its unused consumables. */
export function reactionsTo<E extends { readonly type: string }>(turn: Raising, seatId: string, event: E): Reaction[] {
  const hook = hookOf(event.type);
  const ids = turn.content.hooks.get(hook);
  if (!ids) return [];
  const { loadout, holdings } = turn.seat(seatId);
  if (holdings.items.length === 0 && !holdsAny(loadout, ids)) return [];
  return inFoldOrder(loadout)
    .concat(holdings.items.filter((item) => hasTrait(turn.content, item, "reactsUnused")))
    .filter(({ id }) => ids.has(id))
    .map((item) => ({ seatId, item, hook, input: [deepFreeze(event)], detached: false, chained: turn.reacting }));
}

/** Tells a seat's loadout of an event. */
export function raise<E extends { readonly type: string }>(turn: Raising, seatId: string, event: E): void {
  for (const reaction of reactionsTo(turn, seatId, event)) turn.reactions.push(reaction);
}

/** Tells one copy that it has arrived or left. */
export function raiseOn(
  turn: Raising,
  seatId: string,
  item: Owned,
  event: SharedEvent & { type: "arrive" | "leave" },
): void {
  const hook = hookOf(event.type);
  if (!turn.content.hooks.get(hook)?.has(item.id)) return;
  const detached = event.type === "leave";
  turn.reactions.push({ seatId, item, hook, input: [Object.freeze(event)], detached, chained: turn.reacting });
}

/** Queues a copy's `onUse`. A copy that has not been given all its targets is asked for them first. */
export function queueUse(turn: Raising, seatId: string, item: Owned): void {
  turn.reactions.push({ seatId, item, hook: "onUse", input: [], detached: true, chained: turn.reacting });
}

/** Emits and raises the events for a copy that has left its seat. An environment rule that has expired is lifted. */
export function announceLoss(turn: Raising, seatId: string, item: Owned, how: ProductLoss): void {
  const { state } = turn;
  const { kind } = turn.content.product(item.id).def;
  for (const each of [item, ...(item.modifiers ?? [])]) raiseOn(turn, seatId, each, { type: "leave", how });
  if (kind === "rule") {
    turn.game.authority.liftRule(turn, item.id);
    return;
  }
  turn.emit({ type: "LOST", player: seatId, product: item.id, how });
  raise(turn, seatId, { type: "remove", productId: item.id, kind, how });
  const { expired = [] } = state;
  if ((how === "expired" || how === "destroyed") && !expired.includes(item.id)) state.expired = [...expired, item.id];
}
