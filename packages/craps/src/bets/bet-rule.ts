import type { Roll } from "../dice/roll.ts";
import type { BetId } from "./bet-id.ts";
import type { Outcome } from "./outcome.ts";
import type { Ratio } from "./pay-tables.ts";

/** The point has this value while no point is set. */
export const COME_OUT = 0;

/** Names a time at which a bet may be made or taken down. */
export type When = "always" | "never" | "come-out" | "point" | "new-shooter" | "after-seven";

/** Defines one bet. `RuleBook` turns these definitions into lookup tables. */
export interface BetRule {
  readonly id: BetId;
  readonly name: string;
  readonly pays: string;
  /** Tells a newcomer how the bet wins and loses. */
  readonly about: string;
  readonly made: When;
  /** By default a bet may be taken down at any time. */
  readonly takenDown?: When;
  /**
   * A right bet is with the shooter, and a wrong bet is against. In a run, the profile may keep a table to one side.
   */
  readonly stance?: "right" | "wrong";
  /** If this is set, the bet may be called on and off, and this says whether it works on the come-out by default. */
  readonly comeOut?: "on" | "off";
  /** After a win it is put straight back up. */
  readonly staysUp?: boolean;
  /** It has the lower limits of the centre of the table. */
  readonly centre?: boolean;
  /** Its stake must split into this many equal parts. */
  readonly parts?: number;
  /** An odds bet names its flat bet, and the most that it may be as a multiple of that bet. */
  readonly odds?: { readonly flat: BetId; cap(point: number): number };
  /**
   * The commission is charged on this share of the stake, which is the whole stake for a buy and the winnings for a
   * lay.
   */
  readonly commissionOn?: Ratio;
  /** The bet is paid at the level of this bet. By default it has its own level, but odds have none. */
  readonly level?: BetId;
  /** Returns what a roll does to the bet while it is working, or null if the roll does nothing. */
  decide(point: number, roll: Roll): Outcome | null;
}

/** Returns `won` if the total is `first`, `lost` if it is `second`, and null for any other total. */
export function race(total: number, first: number, second: number, won: Outcome, lost: Outcome): Outcome | null {
  if (total === first) return won;
  return total === second ? lost : null;
}
