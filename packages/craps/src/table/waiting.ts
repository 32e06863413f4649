import { playerOf, type Refusal, refusal } from "@boxman/engine";
import { isWorking } from "../round/layout.ts";
import { runOver } from "../run/run-state.ts";
import { bookOf, type CrapsTable, roundOf } from "./rules.ts";
import { bettorsOf, type CrapsPublicState, type CrapsSeat, shooterOf, wealthOf } from "./state.ts";

/** Says why the dice cannot be thrown now, whoever has them. */
export function cannotThrow(table: CrapsTable): Refusal | undefined {
  const { state } = table;
  const over = runOver(table);
  if (over) return over;
  const { finished, point } = roundOf(table);
  if (finished) return refusal("ROUND_OVER", "The round has ended. Start the next one.");
  if (!state.run) return undefined;
  const book = bookOf(table);
  const working = state.seats.some(({ positions }) =>
    positions.some(({ betId, called }) => isWorking(book.bet(betId), called, point === null)),
  );
  return working ? undefined : refusal("NO_WORKING_BET", "In a run, someone must have a working bet.");
}

/** Says whether the player behind a seat is away. */
export function isAway({ seats }: CrapsPublicState, seat: CrapsSeat): boolean {
  return seats.some(({ id, away }) => away && id === playerOf(seat));
}

/** Says whether the dice are thrown as soon as every bettor is ready. They are if the shooter is a bot or is away. */
export function throwsWhenReady(state: CrapsPublicState): boolean {
  const shooter = shooterOf(state);
  return shooter !== undefined && (shooter.role === "bot_shooter" || isAway(state, shooter));
}

/** Lists the bettors whom the next roll waits for. A shooter who throws by hand waits only for those who have asked. */
export function stillBetting({ state, rules }: CrapsTable): CrapsSeat[] {
  const owner = shooterOf(state)?.owner;
  const everyone = throwsWhenReady(state);
  return bettorsOf(state).filter(
    ({ id, ready, waitForMe, missed, away }) =>
      !ready && !away && id !== owner && (everyone || waitForMe) && missed < rules.settings.pace.patience,
  );
}

/** Lists the bettors who are still shopping. The next round waits for them, because starting it closes the shop. */
export function stillShopping(state: CrapsPublicState): CrapsSeat[] {
  return state.run?.shop ? bettorsOf(state).filter(({ ready, away }) => !ready && !away) : [];
}

/**
 * Lists the bettors whose money keeps a run from going bust. A bettor who has timed out too often is left out, unless
 * every bettor has.
 */
export function bettorsWhoCount({ state, rules }: CrapsTable): CrapsSeat[] {
  const bettors = bettorsOf(state);
  const recent = bettors.filter(({ missed }) => missed < rules.settings.pace.absences);
  return recent.length > 0 ? recent : bettors;
}

export function waitingFor(code: string, seats: readonly CrapsSeat[], doing: string): Refusal {
  return refusal(code, `Waiting for ${seats.map(({ id }) => id).join(", ")} to finish ${doing}.`);
}

/** A stall says what a table of several bettors is waiting for, and which players are holding it up. */
export interface Stall {
  readonly on: "choice" | "shop" | "bets" | "shooter" | "return";
  readonly players: readonly string[];
}

/**
 * Returns what is holding up the table, if anything. A table stalls only while a player who has just acted is waiting,
 * or while only players who are away have money, so an idle table does not keep timing out.
 */
export function stallOf(table: CrapsTable): Stall | undefined {
  const { state } = table;
  const bettors = bettorsOf(state);
  if (bettors.length < 2) return undefined;
  const stall = (on: Stall["on"], seats: readonly CrapsSeat[]): Stall | undefined => {
    const players = [...new Set(seats.map(playerOf))];
    return bettors.some(({ id, active }) => active && !players.includes(id)) ? { on, players } : undefined;
  };
  // The table does not wait for an away player's choice, unless that choice is whether the whole table plays on.
  const choosing = state.seats.filter((seat) => seat.choice && (runOver(table) || !isAway(state, seat)));
  if (choosing.length > 0) return stall("choice", choosing);
  if (runOver(table)) return undefined;
  if (state.run && bettors.some(({ away }) => away)) {
    const solvent = bettorsWhoCount(table).filter((seat) => wealthOf(seat) > 0);
    const onlyAwayMoney = solvent.every(({ away }) => away) && bettors.some(({ away }) => !away);
    if (onlyAwayMoney) return { on: "return", players: solvent.map(playerOf) };
  }
  if (roundOf(table).finished) {
    const shopping = stillShopping(state);
    return shopping.length > 0 ? stall("shop", shopping) : undefined;
  }
  if (cannotThrow(table)) return undefined;
  const betting = stillBetting(table);
  const shooter = shooterOf(state);
  return (betting.length > 0 && stall("bets", betting)) || stall("shooter", shooter?.owner ? [shooter] : []);
}
