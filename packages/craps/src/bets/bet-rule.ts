import type { Roll } from "../dice/roll.ts";
import type { BetId } from "./bet-id.ts";
import type { Outcome } from "./outcome.ts";
import type { Ratio } from "./pay-tables.ts";

/** The point while there is none. */
export const COME_OUT = 0;

/** A time in the game, for when a bet may be made or taken down. */
export type When = "always" | "never" | "come-out" | "point" | "new-shooter" | "after-seven";

/** A bet as the rule book gives it. */
export interface BetRule {
  readonly id: BetId;
  readonly name: string;
  readonly pays: string;
  /** How it wins and loses, for a newcomer. */
  readonly about: string;
  readonly made: When;
  /** Always, by default. */
  readonly takenDown?: When;
  /** With the shooter or against. In a run, the profile may keep a table to one side. */
  readonly stance?: "right" | "wrong";
  /** It may be called on and off, and is by default as this says on the come-out. */
  readonly comeOut?: "on" | "off";
  /** After a win it is put straight back up. */
  readonly staysUp?: boolean;
  /** It has the lower limits of the centre of the table. */
  readonly centre?: boolean;
  /** Its stake must split into this many equal parts. */
  readonly parts?: number;
  /** For odds: the flat bet, and the most that they may be, times that bet. */
  readonly odds?: { readonly flat: BetId; cap(point: number): number };
  /** The commission is on this much of the stake: all of it for a buy, the winnings for a lay. */
  readonly commissionOn?: Ratio;
  /** The bet whose level it is paid at. Its own by default; odds have none. */
  readonly level?: BetId;
  /** What a roll does to it while it works. Null is nothing. */
  decide(point: number, roll: Roll): Outcome | null;
}

/** The outcome of a bet that `first` rolls before `second`. */
export function race(total: number, first: number, second: number, won: Outcome, lost: Outcome): Outcome | null {
  if (total === first) return won;
  return total === second ? lost : null;
}
