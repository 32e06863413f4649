import { sameJson } from "../json.ts";
import { possessions } from "../ownership/owned.ts";
import { acquire, release } from "../ownership/possession.ts";
import type { Applied, GameController } from "../table/controller.ts";
import type { EngineEvent, GameEvent, Step } from "../table/events.ts";
import { findSeat, seatsOf, type TableCore } from "../table/state.ts";
import { tryAction } from "../table/try-action.ts";
import { Turn } from "../table/turn.ts";

/** This is the result of playing a logged action again under the current rules. */
export interface Replayed {
  /** This is undefined if the current rules refuse the action, or if a product faults on it. */
  readonly applied: Applied<TableCore> | undefined;
  /** This is true if the action caused exactly the events that were logged. */
  readonly agrees: boolean;
}

export function replayStep(controller: GameController, state: TableCore, { action, events }: Step): Replayed {
  const applied = tryAction(controller, state, action);
  if (!applied) return { applied, agrees: false };
  // The first release logged each event with its display text. Leave that text out of the comparison.
  const table = controller.table(state);
  const factsOf = (event: GameEvent, at: number): object => {
    const made = applied.events[at];
    const words = (made && controller.game.authority.words(table, made)) ?? {};
    return Object.fromEntries(Object.entries(event).filter(([field]) => !(field in words)));
  };
  return { applied, agrees: sameJson(JSON.parse(JSON.stringify(applied.events)), events.map(factsOf)) };
}

/**
 * Returns the state after a step whose log entry does not say how the state changed, as the first release's entries do
 * not. The action is played under today's rules. Where a rule has changed since, the log decides who sits at the table,
 * what they own and how much money they have.
 */
export function recoverStep(controller: GameController, before: TableCore, step: Step): TableCore {
  const { applied, agrees } = replayStep(controller, before, step);
  const { type, player } = step.action;
  // Cancelling now goes back to a free pick, but in the first release it gave the pick up as well.
  if (applied && type === "CANCEL_CHOICE" && seatsOf(before, String(player)).some(({ choice }) => choice?.previous)) {
    return (tryAction(controller, applied.state, step.action) ?? applied).state;
  }
  if (applied && agrees) return applied.state;
  const played = applied?.events ?? [];
  const missed = (step.events as readonly EngineEvent[]).filter((event) => !played.some((own) => sameJson(own, event)));
  let state = applied?.state ?? before;
  for (const event of missed) {
    if (event.type !== "LEFT") continue;
    state = tryAction(controller, state, { type: "LEAVE_TABLE", player: event.player })?.state ?? state;
  }
  const turn = new Turn(controller.table(state));
  for (const event of missed) changeHands(turn, event);
  controller.game.authority.followLog?.(turn, step.events, played);
  if (!applied) controller.game.authority.afterAction(turn);
  for (const { id, ledger } of turn.state.seats) {
    turn.edit(id).ledger = { ...ledger, balance: loggedBalance(before, step, id) };
  }
  return turn.finish();
}

/** Gives a seat a product, or takes one away, because a logged event says so. */
function changeHands(turn: Turn, event: EngineEvent): void {
  if (event.type !== "GAINED" && event.type !== "LOST") return;
  const seat = findSeat(turn.state, event.player);
  if (!seat) return;
  const product = turn.content.product(event.product);
  if (event.type === "LOST") {
    const item = possessions(seat).find(({ id }) => id === product.id);
    if (item) release(turn, seat.id, item, event.how);
  } else if (product.def.kind !== "financial") {
    turn.edit(seat.id).choice = null;
    acquire(turn, seat.id, product, { how: "granted" });
  }
}

function loggedBalance(before: TableCore, { events }: Step, seatId: string): number {
  const postings = (events as readonly EngineEvent[]).filter((event) => event.type === "POSTING");
  return postings.findLast(({ player }) => player === seatId)?.balance ?? findSeat(before, seatId)?.ledger.balance ?? 0;
}
