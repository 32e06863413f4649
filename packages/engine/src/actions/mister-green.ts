import type { TableCore } from "../table/state.ts";
import type { Turn } from "../table/turn.ts";

/** In free play, Mister Green stakes a player who has nothing left, in hand or on the table. */
export function callMisterGreen<S extends TableCore, R>(
  turn: Turn<S, R>,
  player: string,
  wealth: number,
  bankroll: number,
): void {
  if (wealth === 0) turn.post(player, bankroll, "mister-green");
}
