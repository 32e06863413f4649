import {
  type Offer,
  type OfferedAction,
  type PublicState,
  type Seat,
  type SeatActionMaker,
  seatAction,
  type Table,
  type TableCore,
  type Turn,
} from "@boxman/engine";
import type { Composition } from "./round/composition.ts";
import type { PublicRound, Round } from "./round/hand.ts";
import type { Reason, Settlement } from "./round/settlement.ts";
import type { PublicShoe, Shoe } from "./round/shoe.ts";
import type { BlackjackRules } from "./rules.ts";
import type { GoalId, Tally } from "./run/goals.ts";

export const PLAYER_ROLE = "player";

/** `betting` is the time between rounds. */
export const PHASES = ["betting", "insurance", "playing", "busted"] as const;
export type Phase = (typeof PHASES)[number];

export interface RuleInForce {
  readonly id: string;
  /** The rule came into force in this round, counted from 1. */
  readonly since: number;
  /** This is true while the rule is silenced, which lasts until the round ends. */
  readonly silenced: boolean;
}

export interface Shop {
  readonly offers: readonly Offer[];
  readonly bank: readonly string[];
  /** Counts the rerolls since the shop was stocked. */
  readonly rerolls: number;
  readonly rerollCost: number;
  /** This is true from a stage's first deal, if the shop opens only once a stage. The bank stays open. */
  readonly closed?: boolean;
}

/** Records the effects of items and table actions that last until the round ends. */
export interface Aids {
  readonly holeSeen: boolean;
  /** A hand that busts gets this percentage of its stake back. */
  readonly bustCover: number;
  readonly actionsTaken: readonly string[];
}

export const NO_AIDS: Aids = { holeSeen: false, bustCover: 0, actionsTaken: [] };

export interface Rates {
  readonly surrenderRate: number;
  readonly doubleMultiplier: number;
}

/** Stores the hooks' results for the plays that are open now. Moves run no hooks, so they read the results here. */
export interface Quotes extends Rates {
  readonly actions: readonly OfferedAction[];
}

export interface Outcome extends Settlement {
  readonly reason: Reason;
}

export const RUN_ENDINGS = {
  won: "The run is won",
  short: "Fell short",
  bust: "Bust",
  defaulted: "Defaulted on a loan",
  abandoned: "Abandoned",
} as const;
export type RunEnding = keyof typeof RUN_ENDINGS;

/** Describes the stage that is being played in a run whose stages have targets. */
export interface Stage {
  readonly number: number;
  /** This many rounds had been played when it began. */
  readonly start: number;
  /** The player's net assets must reach `target` within this many rounds. Commands can change both. */
  readonly rounds: number;
  readonly target: number;
}

export interface RunState {
  readonly ended: RunEnding | null;
  /** Lists the side goals that have paid their reward. */
  readonly reached: readonly GoalId[];
  readonly seenRules: readonly string[];
  /** Records the net assets at the end of the run, so that the score is still known after the player leaves. */
  readonly finalAssets: number;
  /** Only a run whose stages have targets has this. */
  readonly stage?: Stage;
}

/** Holds what anyone may know of a blackjack table. */
export interface BlackjackPublicState extends PublicState {
  readonly shoe: PublicShoe;
  /** This is what the shoe holds when it is full, once a command has edited that. */
  readonly composition?: Composition;
  /** Between rounds, this is the last round that was played. */
  readonly round: PublicRound | null;
  /** Holds the outcome of each hand of that round, once it is settled. */
  readonly outcomes: readonly Outcome[] | null;
  readonly played: number;
  readonly lastBet: number;
  readonly tally: Tally;
  readonly house: readonly RuleInForce[];
  readonly shop: Shop;
  readonly aids: Aids;
  readonly quotes: Quotes;
  readonly run: RunState | null;
  /** This is true once the player has left, which closes the table. */
  readonly deserted: boolean;
}

export interface BlackjackState extends TableCore, Omit<BlackjackPublicState, "rig"> {
  readonly shoe: Shoe;
  /** This is true from an edit of the composition until the next shuffle. */
  readonly shuffleDue?: boolean;
  readonly round: Round | null;
}

export type BlackjackTable = Table<BlackjackPublicState, BlackjackRules>;
export type BlackjackTurn = Turn<BlackjackState, BlackjackRules>;

export const playerAction: SeatActionMaker<BlackjackTable, BlackjackTurn> = seatAction;

export function playerSeat(state: BlackjackPublicState): Seat | undefined {
  return state.seats.find((seat) => seat.role === PLAYER_ROLE);
}

/** Returns the round if it is still being played. */
export function liveRound<R extends PublicRound>({ round }: { readonly round: R | null }): R | undefined {
  return round && round.phase !== "over" ? round : undefined;
}

export function phaseOf({ round }: BlackjackPublicState): Phase {
  return round && round.phase !== "over" ? round.phase : "betting";
}
