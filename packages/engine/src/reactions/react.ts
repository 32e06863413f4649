import { askForTargets } from "../commands/asking.ts";
import { carryOut, commandsFrom } from "../commands/carry-out.ts";
import { mutedAt } from "../ownership/muted.ts";
import { hostOf, type Owned, possessions } from "../ownership/owned.ts";
import { findSeat, type Seat } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";
import { type Reaction, reactionsTo } from "./raise.ts";

/**
 * In one action, commands may set off this many further reactions at each seat. The rest are dropped, so two products
 * that answer each other cannot go on for ever.
 */
export const MAX_CHAINED_REACTIONS = 32;

/** Runs the queued reactions in order, and then those that their commands have set off. */
export function react(turn: Turn): void {
  for (let next = turn.reactions.shift(); next; next = turn.reactions.shift()) {
    const seat = findSeat(turn.state, next.seatId);
    const item = seat && actingCopy(turn, seat, next);
    if (!item || (next.chained && !withinBudget(turn, seat.id))) continue;
    turn.reacting = true;
    run(turn, next, item);
    turn.reacting = false;
  }
}

/** Tells some seats' products of an event one at a time, and stops as soon as `isDone` is true. Returns whether it is. */
export function reactUntil<E extends { readonly type: string }>(
  turn: Turn,
  seats: readonly Seat[],
  event: E,
  isDone: () => boolean,
): boolean {
  for (const reaction of seats.flatMap(({ id }) => reactionsTo(turn, id, event))) {
    turn.reactions.push(reaction);
    react(turn);
    if (isDone()) return true;
  }
  return false;
}

/** Returns the copy as it stands now, or undefined if it has gone or has been turned off since it was queued. */
function actingCopy(turn: Turn, seat: Seat, { item, detached }: Reaction): Owned | undefined {
  if (turn.state.benched.includes(item.id)) return undefined;
  const held = possessions(seat);
  const live = held.find(({ uid }) => uid === item.uid);
  if (detached) return live ? { ...live, targets: item.targets } : item;
  return live && !mutedAt(turn, seat).includes((hostOf(held, live) ?? live).uid) ? live : undefined;
}

function withinBudget(turn: Turn, seatId: string): boolean {
  turn.chains ??= new Map();
  const spent = (turn.chains.get(seatId) ?? 0) + 1;
  turn.chains.set(seatId, spent);
  if (spent === MAX_CHAINED_REACTIONS + 1) turn.emit({ type: "CHAIN_ENDED", player: seatId });
  return spent <= MAX_CHAINED_REACTIONS;
}

function run(turn: Turn, { seatId, hook, input }: Reaction, item: Owned): void {
  const source = { seatId, item, product: turn.content.product(item.id) };
  if (hook === "onUse" && askForTargets(turn, source)) return;
  const commands = commandsFrom(turn, source, hook, input);
  if (commands.length > 0) turn.emit({ type: "REACTED", player: seatId, product: item.id, uid: item.uid });
  carryOut(turn, commands, source, { hook, input, item });
}
