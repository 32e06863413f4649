import type { Stream } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { Bet } from "../bets/rule-book.ts";
import type { SeatChips } from "../chips/seat-chips.ts";
import type { Settlement } from "../chips/settlement.ts";
import type { Roll } from "../dice/roll.ts";
import type { Decision, Layout } from "./layout.ts";
import type { PayScale } from "./pay.ts";
import type { DiceBender, Round } from "./round.ts";

/** A bettor's money. At a table it is the ledger, and in a simulation it is a running total. */
export interface Account {
  readonly balance: number;
  /** Returns the amount that was really posted, which is less if the balance is clipped. */
  post(amount: number, cause: string, betId: BetId): number;
  /** Is told of each position once it has been paid, and has been put back up if it stays up. */
  settled(bet: Bet, settlement: Settlement, staysUp: boolean): void;
}

export interface Bettor {
  readonly layout: Layout;
  readonly account: Account;
  readonly chips: SeatChips | null;
}

/** Everyone and everything that takes part in a roll. */
export interface RollParts {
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
export function playRoll({ round, stream, bender, bettors, shooter, scale }: RollParts): Roll {
  const { point } = round;
  const roll = round.roll(bender);
  for (let seat = 0; seat < bettors.length; seat++) {
    const { layout, account, chips } = bettors[seat] as Bettor;
    const { decided } = layout;
    if (decided.length === 0 && !chips?.build.remembers) continue;
    chips?.see(roll, point, stream.position);
    const payouts = round.settle(seat, scale);
    const paid: Settlement[] = chips ? chips.foldSettlements(payouts) : payouts;
    for (let at = 0; at < paid.length; at++)
      paid[at] = pay(decided[at] as Decision, paid[at] as Settlement, layout, account);
    chips?.remember(round.ending, paid);
  }
  if (shooter?.build.remembers) {
    shooter.see(roll, point, stream.position);
    shooter.remember(round.ending, []);
  }
  return roll;
}

/** Posts a settlement, and returns it as it was really paid. */
function pay(decision: Decision, settlement: Settlement, layout: Layout, account: Account): Settlement {
  const { bet, kind } = decision;
  const { payout, principalReturned } = settlement;
  const due = payout + principalReturned;
  const posted = due > 0 ? account.post(due, "payout", bet.id) : 0;
  const paid = posted < due ? { ...settlement, payout: Math.max(0, posted - principalReturned) } : settlement;
  account.settled(bet, paid, bet.staysUp && kind === "win" && putBackUp(decision, layout, account));
  return paid;
}

function putBackUp(decision: Decision, layout: Layout, account: Account): boolean {
  const { bet, stake } = decision;
  const fee = layout.rules.fee(bet, stake);
  if (stake + fee > account.balance) return false;
  account.post(-stake, "stake", bet.id);
  if (fee > 0) account.post(-fee, "commission", bet.id);
  layout.restore(decision);
  return true;
}
