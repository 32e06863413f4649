import type { Stream } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { SeatChips } from "../chips/seat-chips.ts";
import type { Roll } from "../dice/roll.ts";
import type { Decision, Layout } from "./layout.ts";
import { type PayScale, price } from "./pay.ts";
import type { DiceBender, Round } from "./round.ts";

/** A bettor's money: a table's ledger, or a simulation's running total. */
export interface Account {
  readonly balance: number;
  /** Gives the amount really posted, which is less if the balance is clipped. */
  post(amount: number, cause: string, betId: BetId): number;
  /** Told of each position once it is paid, and put back up if it stays up. */
  settled(decision: Decision, staysUp: boolean): void;
}

export interface Bettor {
  readonly layout: Layout;
  readonly account: Account;
  readonly chips: SeatChips | null;
}

/** Everyone and everything that takes part in a roll. */
export interface Crew {
  readonly round: Round;
  /** The dice stream, from whose position each seat's own draws are derived. */
  readonly stream: Stream;
  readonly bender: DiceBender | null;
  readonly bettors: readonly Bettor[];
  /** The shooter's own chips. A bettor's are with the bettor. */
  readonly shooter: SeatChips | null;
  readonly scale: PayScale | null;
}

/**
 * Plays one roll, for a live table and a simulation alike:
 * shooter fold → round → bet levels → bettor fold → postings → `remember`.
 */
export function playRoll({ round, stream, bender, bettors, shooter, scale }: Crew): Roll {
  const point = round.puck.number;
  const roll = round.roll(bender);
  for (let seat = 0; seat < bettors.length; seat++) {
    const { layout, account, chips } = bettors[seat] as Bettor;
    const { decided, decidedCount } = layout;
    if (decidedCount === 0 && !chips?.build.remembers) continue;
    chips?.see(roll, point, stream.position);
    if (decidedCount > 0) {
      for (let each = 0; each < decidedCount; each++) price(round.rules, decided[each] as Decision, scale);
      chips?.foldSettlements(layout);
      for (let each = 0; each < decidedCount; each++) pay(decided[each] as Decision, layout, account);
    }
    chips?.remember(round.puck.ending, layout);
  }
  if (shooter?.build.remembers) {
    shooter.see(roll, point, stream.position);
    shooter.remember(round.puck.ending, null);
  }
  return roll;
}

function pay(decision: Decision, layout: Layout, account: Account): void {
  const { bet, kind, stake, payout, returned } = decision;
  const due = payout + returned;
  if (due > 0) {
    const posted = account.post(due, "payout", bet.id);
    if (posted < due) decision.payout = Math.max(0, posted - returned);
  }
  account.settled(decision, bet.staysUp && kind === "win" && putBackUp(decision, stake, layout, account));
}

function putBackUp(decision: Decision, stake: number, layout: Layout, account: Account): boolean {
  const { bet } = decision;
  const fee = layout.rules.fee(bet, stake);
  if (stake + fee > account.balance) return false;
  account.post(-stake, "stake", bet.id);
  if (fee > 0) account.post(-fee, "commission", bet.id);
  layout.restore(decision);
  return true;
}
