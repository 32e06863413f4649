import type { Seat } from "@boxman/engine";
import { ALL_OUT } from "@boxman/engine/kit";
import { netAssets } from "../../run/assets.ts";
import { limitsOf } from "../../run/stages.ts";
import { type BlackjackTable, playerSeat } from "../../state.ts";
import { kellyShare, oddsOf } from "./forecast.ts";
import { raceStake, secondStakeOdds } from "./race.ts";
import type { Takings } from "./rehearsal.ts";
import { currentRace } from "./stage-forecast.ts";
import type { BlackjackWay } from "./way.ts";

export interface Bet {
  readonly stake: number;
  /** A double or a split on this stake offers these odds, after allowing for the risk. */
  readonly odds: number;
  /** The stake is worth using a consumable on before the deal. */
  readonly isLarge: boolean;
}

/** A hand is played as if this many more stakes were at risk. */
const CAUTION = 0.5;
/** In a race to a target, a stake of this share of the bankroll is a large one. */
const LARGE_SHARE = 0.2;

/** Sizes a bet to reach the stage's target in the rounds that are left. */
export function raceBet(table: BlackjackTable, { boldness }: BlackjackWay, odds: number): Bet {
  const { race, needed } = currentRace(table, odds);
  const wanted = boldness === ALL_OUT ? race.maximum : boldness * raceStake(race);
  const share = Math.min(race.money, race.maximum, Math.max(race.minimum, wanted));
  return {
    stake: Math.round(share * needed),
    odds: Math.min(odds, secondStakeOdds(race, share)),
    isLarge: share >= LARGE_SHARE * race.money,
  };
}

/** Sizes a bet to grow the bankroll, in a run without targets. `expected` returns the fortune that the run should end with. */
export function fortuneBet(
  table: BlackjackTable,
  { boldness }: BlackjackWay,
  takings: Takings,
  expected: () => number,
): Bet {
  const { state } = table;
  const { run, goals } = table.rules.settings;
  const { minimum, maximum } = limitsOf(table);
  const { balance } = (playerSeat(state) as Seat).ledger;
  const goal = run.goal === "fortune" ? goals.fortune.target : 0;
  // A player who cannot expect to reach the goal has more to fear from the last round than from bust.
  const lateness = state.played * 2 > run.rounds ? goal / expected() : 0;
  const share =
    boldness *
    Math.max(1, Math.min(8, 3 * lateness)) *
    Math.max(lateness > 1 ? 0.1 : 0, kellyShare(takings.won, takings.lost));
  const isHome = goal > 0 && netAssets(state) >= goal;
  const sized = isHome ? minimum : Math.max(minimum, Math.min(maximum, balance / 2, balance * share));
  const stake = boldness === ALL_OUT ? maximum : sized;
  const odds = oddsOf(takings);
  // A larger stake is worth less than its mean to a thin bankroll, so that doubles and splits less.
  const caution = Math.max(0, balance - CAUTION * stake) / (balance + CAUTION * stake * odds + 1);
  return { stake, odds: Math.max(Math.min(1, odds), odds * caution), isLarge: stake * 2 >= maximum };
}
