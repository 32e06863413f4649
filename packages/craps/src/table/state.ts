import { findSeat, type Offer, type PublicState, type Seat, type TableCore } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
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
  /** Is true once they are done betting for this roll, or done shopping. */
  readonly ready: boolean;
  /** Is true if they have asked that no roll be thrown until they are ready. */
  readonly waitForMe: boolean;
  /** Is true if they have done something since the table last rolled or timed out. */
  readonly active: boolean;
  /** The timeouts in a row that were this player's doing. */
  readonly missed: number;
  /** Is true from when they step away until they act again. Their seat waits for them, and holds nobody up. */
  readonly away?: boolean;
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
  /** The levels belong to the whole table. A bet that is not listed is at level 1. */
  readonly betLevels: ByBet;
  readonly shop: Shop | null;
  readonly boss: string | null;
  readonly nextBoss: string | null;
  readonly bossesSeen: readonly string[];
  /** The seven-outs thrown in this blind. */
  readonly sevenOuts: number;
  /** What the profile, the boss and the bettors' products allow. Null allows any number. */
  readonly sevenOutsAllowed: number | null;
  /** The seven-outs that consumables have added for this blind. */
  readonly extraSevenOuts: number;
  readonly rolls: number;
  /** All that the table has won, and the score that chips have added. It ranks runs, and buys nothing. */
  readonly score: number;
  /** It stays won if the table plays on and then loses. */
  readonly won: boolean;
  readonly ended: RunEnding | null;
  /** The players who changed the run before its first roll. */
  readonly contributors?: readonly string[];
  /** The bettors who have left since its first roll. */
  readonly departed?: readonly string[];
}

/** What anyone may know of a craps table. */
export interface CrapsPublicState extends PublicState<CrapsSeat> {
  readonly puck: Puck;
  /** The seat that has the dice. */
  readonly shooter: string | null;
  /** The seat that is to have the dice once this round has ended, at a table that the server paces. */
  readonly nextShooter?: string | null;
  /** Is true from a seven-out until the dice pass or the next round starts. */
  readonly sevenedOut?: boolean;
  readonly rolls: number;
  /** The latest rolls, oldest first. */
  readonly history: readonly Pair[];
  /** Is true once the last bettor has left. */
  readonly deserted: boolean;
  readonly run: RunState | null;
}

export interface TableState extends TableCore<CrapsSeat>, Omit<CrapsPublicState, "rig"> {
  /** The next rolls, at a development table. */
  readonly forcedDice: readonly Pair[];
}

export function bettorsOf(state: CrapsPublicState): CrapsSeat[] {
  return state.seats.filter((seat) => seat.role === "bettor");
}

export function shooterOf(state: CrapsPublicState): CrapsSeat | undefined {
  return findSeat(state, state.shooter);
}

export function canShoot({ role }: CrapsSeat): boolean {
  return role === "shooter" || role === "bot_shooter";
}

export function onTable(seat: CrapsSeat): number {
  return seat.positions.reduce((sum, { stake }) => sum + stake, 0);
}

export function wealthOf(seat: CrapsSeat): number {
  return seat.ledger.balance + onTable(seat);
}
