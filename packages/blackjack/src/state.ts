import {
  type Offer,
  type PublicState,
  type Seat,
  type SeatActionMaker,
  seatAction,
  type Table,
  type TableCore,
  type Turn,
} from "@boxman/engine";
import type { TableAction } from "./products/commands.ts";
import type { PublicRound, Round } from "./round/hand.ts";
import type { Reason, Settlement } from "./round/settlement.ts";
import type { PublicShoe, Shoe } from "./round/shoe.ts";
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
  /** Is true if it has been silenced for this round. */
  readonly silenced: boolean;
}

export interface Shop {
  readonly offers: readonly Offer[];
  /** The financial products on offer. */
  readonly bank: readonly string[];
  /** The rerolls since the shelves were stocked for this round. */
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

/** What anyone may know of a blackjack table. */
export interface BlackjackPublicState extends PublicState {
  readonly shoe: PublicShoe;
  /** The round in play or, between rounds, the last one. */
  readonly round: PublicRound | null;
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
  /** Is true once the player has left, which closes the table. */
  readonly deserted: boolean;
}

export interface BlackjackState extends TableCore, Omit<BlackjackPublicState, "rig"> {
  readonly shoe: Shoe;
  readonly round: Round | null;
}

export type BlackjackTable = Table<BlackjackPublicState, BlackjackRules>;
export type BlackjackTurn = Turn<BlackjackState, BlackjackRules>;

export const playerAction: SeatActionMaker<BlackjackTable, BlackjackTurn> = seatAction;

export function playerSeat(state: BlackjackPublicState): Seat | undefined {
  return state.seats.find((seat) => seat.role === PLAYER_ROLE);
}

/** Returns the round, while there is one to play. */
export function liveRound<R extends PublicRound>({ round }: { readonly round: R | null }): R | undefined {
  return round && round.phase !== "over" ? round : undefined;
}

export function phaseOf({ round }: BlackjackPublicState): Phase {
  return round && round.phase !== "over" ? round.phase : "betting";
}
