import { stageMinimum } from "../../run/stages.ts";
import type { BlackjackTable } from "../../state.ts";
import { type Outlook, PLAIN_TAKINGS, type Takings } from "./outlook.ts";
import { AFTER_HOUSE_RULES } from "./stage-forecast.ts";

// In a run without targets, a bot plans for the fortune that it ends with.

/** A run with no last round is planned as if it had this many left. */
const HORIZON = 40;
/** The products that the bot has yet to buy are expected to add this much to its wins with each round. */
const EXPECTED_GROWTH = 0.02;
/** A better shop shows in the winnings by at most this share of its power, since products last longer than a shop. */
const SHOP_SHARE = 0.3;
/** The chance of going bust falls this fast with the Kelly stakes that the bankroll holds in minimum bets. */
const SAFETY = 0.6;
/** The future is worked out this many rounds at a time. */
const STEP = 4;
/** Even a player with no edge is safer with a larger bankroll. */
const LEAST_COVER = 0.04;
/** About these shares of rounds are won and lost. */
const [WINS, LOSSES] = [0.43, 0.48];

/** Returns the share of the bankroll that grows it fastest, by Kelly's criterion. */
export function kellyShare({ wins, pay, losses }: Takings): number {
  if (losses <= 0) return 1;
  return wins * pay > losses ? Math.min(1, ((WINS * LOSSES) / PLAIN_TAKINGS) * (1 / losses - 1 / (wins * pay))) : 0;
}

/** Lists the minimum bet at each step of the rest of a run. */
export function laterMinimums(table: BlackjackTable): number[] {
  const { rounds, stageRounds } = table.rules.settings.run;
  const { played } = table.state;
  return Array.from({ length: Math.ceil((rounds > 0 ? rounds - played : HORIZON) / STEP) }, (_, step) =>
    stageMinimum(table, Math.floor((played + step * STEP) / stageRounds) + 1),
  );
}

/** Returns the net assets that the player is as likely as not to end with, and the chance of going bust on the way. */
export function future(
  table: BlackjackTable,
  minimums: readonly number[],
  { wins, pay, losses, growth, cash, power, rescue }: Outlook,
  assets: number,
  boost = 1,
): { fortune: number; ruin: number } {
  const { rounds, spread } = table.rules.settings.run;
  const left = rounds > 0 ? rounds - table.state.played : HORIZON;
  let fortune = Math.max(1, assets);
  let leastCover = Number.POSITIVE_INFINITY;
  for (const [step, minimum] of minimums.entries()) {
    const ahead = step * STEP;
    // A better shop takes some rounds to bring better products.
    const shopping = (1 + EXPECTED_GROWTH * ahead) * (1 + (power - 1) * Math.min(SHOP_SHARE, ahead / HORIZON));
    const paid = AFTER_HOUSE_RULES * boost * shopping * Math.max(Math.min(1, pay), pay + growth * ahead);
    const kelly = kellyShare({ wins, pay: paid, losses });
    leastCover = Math.min(leastCover, Math.max(LEAST_COVER, kelly) * (fortune / minimum + rescue * spread));
    const share = Math.min(0.5, Math.min(minimum * spread, Math.max(minimum, (fortune * kelly) / 2)) / fortune);
    const [won, lost] = [share * PLAIN_TAKINGS * wins * paid, share * PLAIN_TAKINGS * losses];
    const gain = WINS * Math.log1p(won / WINS) + LOSSES * Math.log1p(-Math.min(0.9, lost / LOSSES));
    fortune = Math.max(1, fortune * Math.exp(Math.min(STEP, left - ahead) * (gain + share * cash)));
  }
  return { fortune, ruin: Math.exp(-SAFETY * leastCover) };
}
