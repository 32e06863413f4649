import type { Move } from "../../table/action.ts";
import type { Action } from "../../table/state.ts";
import type { BotSeat, SeatedBot } from "../bot.ts";

/** A stretch of a bot's play. It yields each action, and goes on once the table has applied it. */
export type Play<Result = void> = Generator<Action, Result>;

/** A bot that is written as one stretch of play. The action that it returns is its last. */
export interface Script<V> extends Omit<SeatedBot<V>, "next"> {
  play(): Play<Action>;
}

/** Seats a script. The seat that `write` is given always shows the table as it is now. */
export function seatScript<V>(write: (seat: BotSeat<V>) => Script<V>): SeatedBot<V> {
  let now: BotSeat<V>;
  const script = write({
    view: () => now.view(),
    moves: (types, subjects) => now.moves(types, subjects),
    known: () => now.known(),
  });
  const actions = script.play();
  return {
    next(seat) {
      now = seat;
      return actions.next().value;
    },
    plan: () => script.plan?.() ?? 0,
    imagined: () => script.imagined?.() ?? [],
  };
}

/** Lists the enabled moves of some types. */
export function openMoves(seat: BotSeat<unknown>, ...types: string[]): Move[] {
  return seat.moves(types).filter((move) => move.enabled);
}

/** Returns the enabled move whose action has all of these fields. */
export function legal(seat: BotSeat<unknown>, wanted: Action): Move | undefined {
  const names = Object.keys(wanted);
  return openMoves(seat, wanted.type).find(({ action }) => names.every((name) => action[name] === wanted[name]));
}

/** Makes that move if there is one, and says whether there was. */
export function* attempt(seat: BotSeat<unknown>, wanted: Action): Play<boolean> {
  const move = legal(seat, wanted);
  if (move) yield move.action;
  return move !== undefined;
}

/** Returns the first of the items with the highest score. */
export function highest<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let top = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const scored = score(item);
    if (best !== undefined && !(scored > top)) continue;
    best = item;
    top = scored;
  }
  return best;
}
