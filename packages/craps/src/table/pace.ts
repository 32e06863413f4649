import { type Refusal, refusal } from "@boxman/engine";
import { COME_OUT } from "../bets/bet-rule.ts";
import { isWorking } from "../round/layout.ts";
import { runOver } from "../run/run-state.ts";
import { changeRun } from "./copy.ts";
import { emit } from "./events.ts";
import { bookOf, type CrapsTable, type CrapsTurn } from "./rules.ts";
import { bettorsOf, type CrapsSeat, countBettors, shooterOf, type TableState } from "./state.ts";

/** After this many timeouts in a row, the dice stop waiting for a bettor until they act again. */
const PATIENCE = 2;

/** Why the dice cannot be thrown now, whoever has them. */
export function cannotThrow(table: CrapsTable): Refusal | undefined {
  const { state } = table;
  const over = runOver(table);
  if (over) return over;
  if (state.puck.ending) return refusal("ROUND_OVER", "The round has ended. Start the next one.");
  if (!state.run) return undefined;
  const book = bookOf(table);
  const comeOut = state.puck.number === COME_OUT;
  const working = state.seats.some(({ positions }) =>
    positions.some(({ betId, called }) => isWorking(book.bet(betId), called, comeOut)),
  );
  return working ? undefined : refusal("NO_WORKING_BET", "In a run, someone must have a working bet.");
}

/** The bettors whom the next roll waits for. A bot shooter waits for all; a player, for those who have asked. */
export function stillBetting(state: TableState): CrapsSeat[] {
  const shooter = shooterOf(state);
  const bot = shooter?.role === "bot_shooter";
  return state.seats.filter(
    (seat) =>
      seat.role === "bettor" &&
      !seat.ready &&
      seat.id !== shooter?.owner &&
      (bot || seat.waitForMe) &&
      seat.missed < PATIENCE,
  );
}

/** The bettors whom the next round waits for, since it closes the shop. */
export function stillShopping(state: TableState): CrapsSeat[] {
  return state.run?.shop ? bettorsOf(state).filter((seat) => !seat.ready) : [];
}

export function waitingFor(code: string, seats: readonly CrapsSeat[], doing: string): Refusal {
  return refusal(code, `Waiting for ${seats.map(({ id }) => id).join(", ")} to finish ${doing}.`);
}

export function startRound(turn: CrapsTurn): void {
  const { state } = turn;
  const { number, newShooter, afterSeven } = state.puck;
  state.puck = { number, ending: null, newShooter, afterSeven };
  if (state.run?.shop) changeRun(turn).shop = null;
  for (const { id, ready } of state.seats) if (ready) turn.edit(id).ready = false;
  emit(turn, { type: "ROUND_STARTED" });
}

/** What a table of several bettors is held up by, and whose doing that is. */
export interface Stall {
  readonly on: "choice" | "shop" | "bets" | "shooter";
  readonly players: readonly string[];
}

/** There is a stall only while someone who has just acted is waiting, so a table that everyone has left alone rests. */
export function stallOf(table: CrapsTable): Stall | undefined {
  const { state } = table;
  if (countBettors(state) < 2) return undefined;
  const bettors = bettorsOf(state);
  const stall = (on: Stall["on"], players: readonly string[]): Stall | undefined =>
    bettors.some(({ id, active }) => active && !players.includes(id)) ? { on, players } : undefined;
  const choosing = state.seats.filter((seat) => seat.choice).map((seat) => seat.owner ?? seat.id);
  if (choosing.length > 0) return stall("choice", [...new Set(choosing)]);
  const ids = (seats: readonly CrapsSeat[]): string[] => seats.map(({ id }) => id);
  if (state.puck.ending) {
    const shopping = ids(stillShopping(state));
    return shopping.length > 0 && !runOver(table) ? stall("shop", shopping) : undefined;
  }
  if (cannotThrow(table)) return undefined;
  const betting = ids(stillBetting(state));
  const owner = shooterOf(state)?.owner;
  return (betting.length > 0 && stall("bets", betting)) || stall("shooter", owner ? [owner] : []);
}
