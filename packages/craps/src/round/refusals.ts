import { formatMoney, type Refusal, refusal } from "@boxman/engine";
import { COME_OUT, type When } from "../bets/bet-rule.ts";
import type { Bet } from "../bets/rule-book.ts";
import { feeToAdd, maximumOn, minimumOn, type PlacingProblem, placingProblem, type Standing } from "./placing.ts";
import { isTime } from "./puck.ts";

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

function explain(problem: PlacingProblem, bet: Bet, amount: number, standing: Standing): string {
  const { name, flat, number } = bet;
  const { puck, layout, limits, balance } = standing;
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
      const times = ((bet.caps[puck.number] as number) * limits.odds) / 100;
      const behind = `${formatMoney(flat ? layout.stakeOn(flat) : 0)} ${flatName(bet)} bet`;
      return `Odds ${bet.stance === "right" ? "on" : "against"} the ${number ?? puck.number} are capped at ${times}× your ${behind}.`;
    }
    case "OVER_MAXIMUM":
      return `${name} has a maximum of ${formatMoney(maximumOn(bet, standing))}.`;
    case "INSUFFICIENT_FUNDS": {
      const fee = feeToAdd(bet, amount, layout);
      const commission = fee > 0 ? ` plus ${formatMoney(fee)} commission` : "";
      return `${name} for ${formatMoney(amount)}${commission} is more than your bankroll of ${formatMoney(balance)}.`;
    }
    case "UNDER_MINIMUM":
      return `${name} has a minimum of ${formatMoney(minimumOn(bet, limits))}.`;
  }
}

/** Most bets are out of season at any moment, and why depends on nothing but the bet, so it is put into words once. */
const outOfSeason = new WeakMap<Bet, Map<PlacingProblem, Refusal>>();

/** When `quiet`, the refusal's code has to do for its words. */
export function refusePlacing(bet: Bet, amount: number, standing: Standing, quiet = false): Refusal | undefined {
  const problem = placingProblem(bet, amount, standing);
  if (!problem || quiet) return problem && refusal(problem, problem);
  if (problem !== "ROUND_OVER" && problem !== "BET_NOT_OFFERED" && problem !== "NO_FLAT_BET") {
    return refusal(problem, explain(problem, bet, amount, standing));
  }
  const known = outOfSeason.get(bet) ?? new Map<PlacingProblem, Refusal>();
  let why = known.get(problem);
  if (!why) {
    why = refusal(problem, explain(problem, bet, amount, standing));
    outOfSeason.set(bet, known.set(problem, why));
  }
  return why;
}

function notUp(bet: Bet, { layout }: Standing): Refusal | undefined {
  return layout.stakeOn(bet) > 0 ? undefined : refusal("NO_POSITION", `You have nothing on ${bet.name.toLowerCase()}.`);
}

export function refuseTakeDown(bet: Bet, standing: Standing): Refusal | undefined {
  const missing = notUp(bet, standing);
  if (missing || isTime(bet.takenDown, standing.puck)) return missing;
  let when = "after a roll";
  if (bet.takenDown === "never") when = "once it is on its number";
  else if (bet.takenDown === "come-out" && standing.puck.number !== COME_OUT) when = "once there is a point";
  return refusal("CONTRACT_BET", `${bet.name} cannot come down ${when}.`);
}

export function refuseCall(bet: Bet, standing: Standing): Refusal | undefined {
  const always = bet.callable ? undefined : refusal("ALWAYS_WORKING", `${bet.name} always works; it cannot be called.`);
  return notUp(bet, standing) ?? always;
}
