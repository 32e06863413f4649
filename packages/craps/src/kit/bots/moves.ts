import type { Action, Move } from "@boxman/engine";
import type { BotSeat } from "@boxman/engine/kit";
import type { CrapsView } from "../../table/view.ts";

/** A stretch of a bot's play. It yields each action, and goes on once the table has applied it. */
export type Play<Result = void> = Generator<Action, Result>;

export type Seat = BotSeat<CrapsView>;

/** The enabled move of a type whose action has these fields. */
export function legal(seat: Seat, type: string, fields: Readonly<Record<string, unknown>> = {}): Move | undefined {
  const { betId } = fields;
  return seat
    .moves([type], typeof betId === "string" ? [betId] : undefined)
    .find(({ enabled, action }) => enabled && Object.keys(fields).every((name) => action[name] === fields[name]));
}

/** Makes that move if there is one, and says whether there was. */
export function* attempt(seat: Seat, type: string, fields?: Readonly<Record<string, unknown>>): Play<boolean> {
  const move = legal(seat, type, fields);
  if (move) yield move.action;
  return move !== undefined;
}
