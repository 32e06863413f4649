import { formatMoney, type Refusal, refusal } from "@boxman/engine";
import { COME_OUT, type When } from "../bets/bet-rule.ts";
import type { Bet } from "../bets/rule-book.ts";
import { type BetContext, feeToAdd, maximumOn, minimumOn, type PlacingProblem, placingProblem } from "./placing.ts";

const MADE: Readonly<Record<When, string>> = {
  always: "can be bet at any time",
  never: "cannot be bet or added to: a bet travels there from the come box",
  "come-out": "can be bet only on the come-out",
  point: "can be bet only when there is a point",
  "new-shooter": "can be bet only before a shooter's first roll",
  "after-seven": "can be bet only before a shooter's first roll or right after a 7",
};

function flatName({ flat }: Bet): string {
  return flat?.family.replace("dont-", "don't ") ?? "";
}

function explain(problem: PlacingProblem, bet: Bet, amount: number, context: BetContext): string {
  const { name, flat, number } = bet;
  const { round, layout, limits, balance } = context;
  switch (problem) {
    case "ROUND_OVER":
      return "Bets must wait for the next round to start.";
    case "BET_NOT_OFFERED":
      return `${name} ${MADE[bet.made]}.`;
    case "NO_FLAT_BET":
      return `${name} need a ${flatName(bet)} bet${number ? ` on the ${number}` : ""}.`;
    case "INVALID_AMOUNT":
      return `${name} takes a whole stake of 1 or more, not ${amount}.`;
    case "UNEVEN_AMOUNT":
      return `${name} is bet in ${bet.parts} equal parts, so its stake must divide by ${bet.parts}.`;
    case "OVER_ODDS_CAP": {
      const times = ((bet.caps[round.point ?? COME_OUT] as number) * limits.odds) / 100;
      const behind = `${formatMoney(flat ? layout.stakeOn(flat) : 0)} ${flatName(bet)} bet`;
      return `Odds ${bet.stance === "right" ? "on" : "against"} the ${number ?? round.point} are capped at ${times}× your ${behind}.`;
    }
    case "OVER_MAXIMUM":
      return `${name} has a maximum of ${formatMoney(maximumOn(bet, context))}.`;
    case "OVER_LAYOUT_LIMIT":
      return `Your bets may add up to ${formatMoney(limits.layout)}, odds aside, which leaves room for ${formatMoney(context.room ?? 0)}.`;
    case "INSUFFICIENT_FUNDS": {
      const fee = feeToAdd(bet, amount, context);
      const commission = fee > 0 ? ` plus ${formatMoney(fee)} commission` : "";
      return `${name} for ${formatMoney(amount)}${commission} is more than your bankroll of ${formatMoney(balance)}.`;
    }
    case "UNDER_MINIMUM":
      return `${name} has a minimum of ${formatMoney(minimumOn(bet, limits))}.`;
  }
}

/** Says why a bet cannot be made. When `quiet`, the refusal has its code in place of a sentence. */
export function refusePlacing(bet: Bet, amount: number, context: BetContext, quiet = false): Refusal | undefined {
  const problem = placingProblem(bet, amount, context);
  return problem && refusal(problem, quiet ? problem : explain(problem, bet, amount, context));
}

function notUp(bet: Bet, { layout }: BetContext): Refusal | undefined {
  return layout.stakeOn(bet) > 0 ? undefined : refusal("NO_POSITION", `You have nothing on ${bet.name.toLowerCase()}.`);
}

export function refuseTakeDown(bet: Bet, context: BetContext): Refusal | undefined {
  const missing = notUp(bet, context);
  if (missing || context.round.isAt(bet.takenDown)) return missing;
  let when = "after a roll";
  if (bet.takenDown === "never") when = "once it is on its number";
  else if (bet.takenDown === "come-out" && context.round.point !== null) when = "once there is a point";
  return refusal("CONTRACT_BET", `${bet.name} cannot come down ${when}.`);
}

export function refuseCall(bet: Bet, context: BetContext): Refusal | undefined {
  const always = bet.callable ? undefined : refusal("ALWAYS_WORKING", `${bet.name} always works; it cannot be called.`);
  return notUp(bet, context) ?? always;
}
