import { findSeat, type Offer, type Seat, type TableCore } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import { COME_OUT } from "../bets/bet-rule.ts";
import type { Pair } from "../dice/scripted-dice.ts";
import type { Position } from "../round/layout.ts";
import type { Puck } from "../round/puck.ts";

export const PHASES = ["come-out", "point", "ended"] as const;
export type Phase = (typeof PHASES)[number];

export type Role = "shooter" | "bot_shooter" | "bettor" | "spectator";

export type ByBet = Readonly<Partial<Record<BetId, number>>>;

export interface CrapsSeat extends Seat {
  readonly positions: readonly Position[];
  readonly wins: ByBet;
  /** What each thing in the open shop costs this bettor. */
  readonly prices: Readonly<Record<string, number>>;
  /** Done betting for this roll, or done shopping. */
  readonly ready: boolean;
  /** Has asked that no roll be thrown until they are ready. */
  readonly waitForMe: boolean;
  /** Has done something since the table last rolled or timed out. */
  readonly active: boolean;
  /** The timeouts in a row that were this player's doing. */
  readonly missed: number;
}

export interface Shop {
  readonly offers: readonly Offer[];
  readonly rerollCost: number;
  readonly items: readonly Offer[];
}

export type RunEnding = "won" | "bust" | "out_of_shooters" | "abandoned";

export interface RunState {
  readonly ante: number;
  readonly target: number;
  /** The whole table's. A bet that is not listed is at level 1. */
  readonly betLevels: ByBet;
  readonly shop: Shop | null;
  readonly boss: string | null;
  readonly nextBoss: string | null;
  readonly bossesSeen: readonly string[];
  /** Thrown in this blind. */
  readonly sevenOuts: number;
  /** By the profile, the boss and the bettors' products. Null is any number. */
  readonly sevenOutsAllowed: number | null;
  /** Given by consumables, for this blind. */
  readonly extraSevenOuts: number;
  readonly rolls: number;
  /** All that the table has won, and the score that chips have added. It ranks runs, and buys nothing. */
  readonly score: number;
  /** It stays won if the table plays on and then loses. */
  readonly won: boolean;
  readonly ended: RunEnding | null;
}

export interface TableState extends TableCore<CrapsSeat> {
  readonly puck: Puck;
  /** The seat that has the dice. */
  readonly shooter: string | null;
  readonly rolls: number;
  /** The latest rolls, the last of them last. */
  readonly history: readonly Pair[];
  /** At a development table, the next rolls. */
  readonly forcedDice: readonly Pair[];
  /** The last bettor has left. */
  readonly deserted: boolean;
  readonly run: RunState | null;
}

export function phaseOf({ puck }: TableState): Phase {
  if (puck.ending) return "ended";
  return puck.number === COME_OUT ? "come-out" : "point";
}

export function pointOf({ number }: Puck): number | null {
  return number === COME_OUT ? null : number;
}

export function bettorsOf(state: TableState): CrapsSeat[] {
  return state.seats.filter((seat) => seat.role === "bettor");
}

export function countBettors(state: TableState): number {
  let count = 0;
  for (const { role } of state.seats) if (role === "bettor") count++;
  return count;
}

export function shooterOf(state: TableState): CrapsSeat | undefined {
  return findSeat(state, state.shooter);
}

export function onTable(seat: CrapsSeat): number {
  return seat.positions.reduce((sum, { stake }) => sum + stake, 0);
}

export function wealthOf(seat: CrapsSeat): number {
  return seat.ledger.balance + onTable(seat);
}
