import type { Action, HouseAction, Offer, Seat, SeatAction, Table, TableCore, Turn } from "@boxman/engine";
import type { TableAction } from "./products/commands.ts";
import type { Round } from "./round/hand.ts";
import type { Reason, Settlement } from "./round/settlement.ts";
import type { Shoe } from "./round/shoe.ts";
import type { BlackjackRules } from "./rules.ts";
import type { GoalId, Tally } from "./run/goals.ts";

/** The role of the one seat that plays. */
export const PLAYER_ROLE = "player";

/** `betting` is the time between rounds, when the shop is open. */
export const PHASES = ["betting", "insurance", "playing", "busted"] as const;
export type Phase = (typeof PHASES)[number];

export interface RuleInForce {
  readonly id: string;
  /** The round, counted from 1, for which it was dealt. */
  readonly since: number;
  /** For this round. */
  readonly silenced: boolean;
}

export interface Shop {
  readonly offers: readonly Offer[];
  /** The financial products on offer. */
  readonly bank: readonly string[];
  /** Since the shelves were stocked for this round. */
  readonly rerolls: number;
  readonly rerollCost: number;
}

/** What items and table actions have done for this round. */
export interface Aids {
  readonly holeSeen: boolean;
  /** The share of its stake, in percent, that a bust hand gets back. */
  readonly bustCover: number;
  readonly actionsTaken: readonly string[];
}

export const NO_AIDS: Aids = { holeSeen: false, bustCover: 0, actionsTaken: [] };

/** What the player's products make of the plays now open. Moves run no hook, so they read it here. */
export interface Quotes {
  readonly surrenderRate: number;
  readonly doubleMultiplier: number;
  readonly actions: readonly TableAction[];
}

export interface Outcome extends Settlement {
  readonly reason: Reason;
}

export const RUN_ENDINGS = {
  won: "The run is won",
  short: "Short of the goal",
  bust: "Bust",
  defaulted: "Defaulted on a loan",
  abandoned: "Abandoned",
} as const;
export type RunEnding = keyof typeof RUN_ENDINGS;

export interface RunState {
  readonly ended: RunEnding | null;
  /** The side goals that have paid. */
  readonly reached: readonly GoalId[];
  readonly seenRules: readonly string[];
  /** The net assets that it ended with, which outlast its player's leaving. */
  readonly finalAssets: number;
}

export interface BlackjackState extends TableCore {
  readonly shoe: Shoe;
  /** The round in play or, between rounds, the last one. */
  readonly round: Round | null;
  /** How each hand of that round came out, once it is settled. */
  readonly outcomes: readonly Outcome[] | null;
  /** The rounds settled so far. */
  readonly played: number;
  readonly lastBet: number;
  readonly tally: Tally;
  readonly house: readonly RuleInForce[];
  readonly shop: Shop;
  readonly aids: Aids;
  readonly quotes: Quotes;
  readonly run: RunState | null;
  /** The player has left, which closes the table. */
  readonly deserted: boolean;
}

export type BlackjackTable = Table<BlackjackState, BlackjackRules>;
export type BlackjackTurn = Turn<BlackjackState, BlackjackRules>;
export type PlayerAction<A extends Action = Action> = SeatAction<BlackjackState, BlackjackRules, A>;
export type PitAction<A extends Action = Action> = HouseAction<BlackjackState, BlackjackRules, A>;

export function playerSeat(state: BlackjackState): Seat | undefined {
  return state.seats.find((seat) => seat.role === PLAYER_ROLE);
}

/** The round, while there is one to play. */
export function liveRound({ round }: BlackjackState): Round | undefined {
  return round && round.phase !== "over" ? round : undefined;
}

export function phaseOf({ round }: BlackjackState): Phase {
  return round && round.phase !== "over" ? round.phase : "betting";
}
