import type { Seat } from "@boxman/engine";
import { positionTotals } from "../../run/assets.ts";
import { currentStage, isLastStage, limitsOf, paced, roundsLeft, stageMinimum } from "../../run/stages.ts";
import { type BlackjackTable, playerSeat } from "../../state.ts";
import { type Outlook, oddsAfter } from "./outlook.ts";
import type { Race, Races } from "./race.ts";

/** A bot looks this many stages ahead. */
const HORIZON = 5;
/** Each shop to come is expected to add this much to the odds, and to take this share of its stage's target. */
const ODDS_PER_SHOP = 0.6;
const SPENT = 0.15;
/** A stage is usually cleared with this many times its target, and with this share of its rounds left. */
const OVERSHOOT = 1.15;
const ROUNDS_OVER = 0.45;
/** A better shop shows in the winnings by this share of its power for each stage that it has served. */
const POWER_PER_SHOP = 0.2;
/** A product that is to come as a prize is expected to multiply the winnings by this much. */
const PRIZE = 1.2;
/** House rules leave about this share of the wins. */
export const AFTER_HOUSE_RULES = 0.85;
/** What is bought now may be replaced, or could have been bought later, so each stage counts this share of the one before. */
export const DISCOUNT = 0.65;
/** This keeps the logarithm of a hopeless stage finite. */
const LEAST_CHANCE = 1e-4;

/** Returns the stage that is being played as a race, and the cash that would clear it. */
export function currentRace(table: BlackjackTable, odds: number, extra = 0): { race: Race; needed: number } {
  const seat = playerSeat(table.state) as Seat;
  const { invested, owed } = positionTotals(seat);
  const needed = Math.max(1, currentStage(table).target + owed - invested);
  const { minimum, maximum } = limitsOf(table);
  const race = {
    money: (seat.ledger.balance + extra) / needed,
    rounds: roundsLeft(table),
    odds,
    minimum: minimum / needed,
    maximum: maximum / needed,
    isLast: isLastStage(table),
  };
  return { race, needed };
}

export function logWorth(races: Races, race: Race): number {
  return Math.log(LEAST_CHANCE + races.worth(race));
}

export function stagesAhead(table: BlackjackTable): number {
  const { stages } = table.rules.settings.run;
  return Math.min(HORIZON, stages > 0 ? stages - currentStage(table).number : HORIZON);
}

/** Lists the stages after this one as races, at even odds, for a player whose products change no stage. */
export function laterRaces(table: BlackjackTable): Race[] {
  const { target, stages, stageRounds: rounds, spread, clearPay, earlyPay } = table.rules.settings.run;
  const carried = OVERSHOOT + (clearPay + earlyPay * rounds * ROUNDS_OVER) / 100;
  return Array.from({ length: stagesAhead(table) }, (_, ahead) => {
    const number = currentStage(table).number + ahead + 1;
    const next = paced(table, target, number);
    const minimum = stageMinimum(table, number) / next;
    const money = Math.max(SPENT, (carried * paced(table, target, number - 1)) / next - SPENT);
    return { money, rounds, odds: 1, minimum, maximum: minimum * spread, isLast: number === stages };
  });
}

/** Returns the discounted logarithm of the chance of clearing those stages. `raised` is how much this stage's target was scaled. */
export function laterWorth(
  races: Races,
  later: readonly Race[],
  outlook: Outlook,
  boost: number,
  raised: number,
): number {
  const { power, prizes, extraRounds, harder } = outlook;
  let worth = 0;
  for (const [ahead, { money, rounds, minimum, maximum, isLast }] of later.entries()) {
    const shops = ahead + 1;
    const own = boost * oddsAfter(outlook, shops * rounds * (1 - ROUNDS_OVER));
    const powered = own * PRIZE ** prizes * (1 + (power - 1) * Math.min(1, POWER_PER_SHOP * (shops + 1)));
    const race = {
      // A higher target leaves more money for the stage after it.
      money: money * (ahead === 0 ? raised / harder : 1),
      rounds: rounds + extraRounds,
      odds: AFTER_HOUSE_RULES * (powered + ODDS_PER_SHOP * shops),
      minimum,
      maximum,
      isLast,
    };
    worth += DISCOUNT ** ahead * logWorth(races, race);
  }
  return worth;
}
