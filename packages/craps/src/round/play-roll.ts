import type { Stream } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { Bet } from "../bets/rule-book.ts";
import type { SeatChips } from "../chips/seat-chips.ts";
import type { Settlement } from "../chips/settlement.ts";
import type { Roll } from "../dice/roll.ts";
import type { Decision, Layout } from "./layout.ts";
import type { PayScale } from "./pay.ts";
import type { DiceBender, Round } from "./round.ts";

/** An account holds a bettor's money. A live table uses the ledger, and a simulation uses a running total. */
export interface Account {
  readonly balance: number;
  /** Returns the amount that was really posted, which is smaller if the balance reaches `MAX_MONEY`. */
  post(amount: number, cause: string, betId: BetId): number;
  /** Runs for each decided position, after it has been paid and, if it stays up, put back on the layout. */
  settled(bet: Bet, settlement: Settlement, staysUp: boolean): void;
}

export interface Bettor {
  readonly layout: Layout;
  readonly account: Account;
  readonly chips: SeatChips | null;
}

/** This holds everything that takes part in a roll. */
export interface RollParts {
  readonly round: Round;
  /** This is the dice stream. Each seat's own draws are derived from its position. */
  readonly stream: Stream;
  readonly bender: DiceBender | null;
  readonly bettors: readonly Bettor[];
  /** These are the shooter's chips. Each bettor's chips are in `bettors`. */
  readonly shooter: SeatChips | null;
  readonly scale: PayScale | null;
}

/**
 * Plays one roll, at a live table or in a simulation. First chips may change the dice, and the round decides the bets.
 * Then each bettor's wins are scaled by the bet levels, passed through that bettor's chips and posted. Last, each
 * chip's `remember` hook is told what happened.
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
