import { findSeat, type Offer, type OfferedAction, type PublicState, type Seat, type TableCore } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { Faces } from "../dice/faces.ts";
import type { Pair } from "../dice/scripted-dice.ts";
import type { Position } from "../round/layout.ts";
import type { Puck } from "../round/puck.ts";

export const PHASES = ["come-out", "point", "ended"] as const;
export type Phase = (typeof PHASES)[number];

export type Role = "shooter" | "bot_shooter" | "bettor" | "spectator";

export type ByBet = Readonly<Partial<Record<BetId, number>>>;

/** A kept bet is one that its player wants back on the layout, at this stake, whenever the dice have taken it off. */
export type KeptBet = Omit<Position, "marks">;

export interface CrapsSeat extends Seat {
  readonly positions: readonly Position[];
  readonly kept?: readonly KeptBet[] | undefined;
  readonly wins: ByBet;
  /** This holds what each thing in the open shop costs this bettor. */
  readonly prices: Readonly<Record<string, number>>;
  /** The seat's products offer these table actions now, and it has taken those with these ids in this round. */
  readonly actions?: readonly OfferedAction[];
  readonly actionsTaken?: readonly string[];
  /** This is true once the bettor is done betting for this roll, or done shopping. */
  readonly ready: boolean;
  /** This is true if the bettor has asked that no roll be thrown until they are ready. */
  readonly waitForMe: boolean;
  /** This is true if the player has acted since the table last rolled or timed out. */
  readonly active: boolean;
  /** This counts the timeouts in a row that this player has caused. */
  readonly missed: number;
  /**
   * This is true from when the player steps away until they act again. They keep their seat, but nobody waits for them.
   */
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
  /** Commands have scaled this ante's target to this percentage. */
  readonly targetPercent?: number;
  /** The levels belong to the whole table. A bet that is not listed is at level 1. */
  readonly betLevels: ByBet;
  /** Where the profile limits them, this counts the levels bought in this ante. */
  readonly levelsBought?: number;
  readonly shop: Shop | null;
  readonly boss: string | null;
  readonly nextBoss: string | null;
  /** These bosses have begun an ante, so the director avoids them. */
  readonly bossesSeen: readonly string[];
  /** Commands have brought these bosses in the middle of an ante. The director pays them no heed. */
  readonly bossesSummoned?: readonly string[];
  /** This counts the seven-outs thrown in this ante. */
  readonly sevenOuts: number;
  /** The profile, the boss and the bettors' products set this limit on an ante's seven-outs. Null means no limit. */
  readonly sevenOutsAllowed: number | null;
  /** This counts the seven-outs that commands have added to this ante's limit. */
  readonly extraSevenOuts: number;
  readonly rolls: number;
  /** The score is all the table's winnings plus the score that chips have added. It ranks runs, and cannot be spent. */
  readonly score: number;
  /** This stays true if the table plays on after winning and then loses. */
  readonly won: boolean;
  readonly ended: RunEnding | null;
  /** The players who changed the run before its first roll. */
  readonly contributors?: readonly string[];
  /** The bettors who have left since its first roll. */
  readonly departed?: readonly string[];
}

/** This is the part of a craps table's state that anyone may know. */
export interface CrapsPublicState extends PublicState<CrapsSeat> {
  readonly puck: Puck;
  /** This is the id of the seat that has the dice. */
  readonly shooter: string | null;
  /** At a table that the server paces, this seat gets the dice when the current round ends. */
  readonly nextShooter?: string | null;
  /** This is true from a seven-out until the dice are passed or the next round starts. */
  readonly sevenedOut?: boolean;
  readonly rolls: number;
  /** These are the latest rolls, oldest first. */
  readonly history: readonly Pair[];
  /** The dice belong to the whole table. They are fair unless a command has changed their faces. */
  readonly faces?: Faces;
  /** This is true once the last bettor has left. */
  readonly deserted: boolean;
  readonly run: RunState | null;
}

export interface TableState extends TableCore<CrapsSeat>, Omit<CrapsPublicState, "rig"> {
  /** At a development table, these are the rolls that will be thrown next. */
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
