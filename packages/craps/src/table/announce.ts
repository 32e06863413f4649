import { formatMoney } from "@boxman/engine";
import type { Ending } from "../bets/line-decision.ts";
import type { Roll } from "../dice/roll.ts";
import type { Payout } from "../round/pay.ts";

const ENDINGS: Readonly<Record<Ending, string>> = {
  natural: ", a natural",
  craps: ", craps",
  winner: ", the point: a winner",
  seven_out: ", seven out",
};

/** What the stickman says of a roll thrown for `point`. */
export function announceRoll({ dice, total }: Roll, point: number | null, ending: Ending | null): string {
  const rolled = `${dice[0]} and ${dice[1]}: ${total}`;
  if (ending) return `${rolled}${ENDINGS[ending]}.`;
  return point === null ? `${rolled}. The point is ${total}.` : `${rolled}.`;
}

/** One payout's line: the bet, the gain or cost, and the new bankroll. */
export function announcePayout(name: string, payout: Payout, bankroll: number, staysUp = false): string {
  const { kind, principalLost, principalReturned } = payout;
  // "Odds" is plural.
  const s = name.endsWith("odds") ? "" : "s";
  let result = `${formatMoney(principalReturned)} returned`;
  if (kind === "win") result = `win${s} ${formatMoney(payout.payout)}${staysUp ? " and stays up" : ""}`;
  if (kind === "loss") result = `lose${s} ${formatMoney(principalLost)}${principalReturned > 0 ? ` (${result})` : ""}`;
  return `${name}${kind === "push" ? ":" : ""} ${result}. Bankroll ${formatMoney(bankroll)}.`;
}
