import { formatMoney, type GameEvent } from "@boxman/engine";
import type { Ending } from "../bets/line-decision.ts";
import type { CrapsFact, RollFacts, SettlementFacts } from "./events.ts";
import { bookOf, type CrapsTable } from "./rules.ts";

const ENDINGS: Readonly<Record<Ending, string>> = {
  natural: ", a natural",
  craps: ", craps",
  winner: ", the point: a winner",
  seven_out: ", seven out",
};

/** Returns the words in which the stickman, the dealer who handles the dice, calls a roll. */
function announceRoll({ dice, total, point, ending }: RollFacts): string {
  const rolled = `${dice[0]} and ${dice[1]}: ${total}`;
  if (ending) return `${rolled}${ENDINGS[ending]}.`;
  return point === null ? `${rolled}. The point is ${total}.` : `${rolled}.`;
}

/** Returns one payout's line, with the bet, the gain or cost, and the new bankroll. */
function announcePayout(name: string, payout: SettlementFacts): string {
  const { kind, principalLost, principalReturned, bankroll, staysUp } = payout;
  // The word "odds" is plural, so its verb takes no "s".
  const s = name.endsWith("odds") ? "" : "s";
  let result = `${formatMoney(principalReturned)} returned`;
  if (kind === "win") result = `win${s} ${formatMoney(payout.payout)}${staysUp ? " and stays up" : ""}`;
  if (kind === "loss") result = `lose${s} ${formatMoney(principalLost)}${principalReturned > 0 ? ` (${result})` : ""}`;
  return `${name}${kind === "push" ? ":" : ""} ${result}. Bankroll ${formatMoney(bankroll)}.`;
}

export function words(table: CrapsTable, gameEvent: GameEvent): object | undefined {
  const event = gameEvent as CrapsFact;
  switch (event.type) {
    case "ROLLED":
      return { call: announceRoll(event) };
    case "SETTLED":
      return { line: announcePayout(bookOf(table).bet(event.betId).name, event) };
    case "LEVELLED":
      return { name: bookOf(table).bet(event.betId).name };
    default:
      return undefined;
  }
}
