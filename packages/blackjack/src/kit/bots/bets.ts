import type { Seat } from "@boxman/engine";
import { ALL_OUT, highest } from "@boxman/engine/kit";
import { netAssets } from "../../run/assets.ts";
import { limitsOf } from "../../run/stages.ts";
import { type BlackjackTable, playerSeat } from "../../state.ts";
import type { Forecast } from "./forecast.ts";
import { kellyShare } from "./fortune-forecast.ts";
import { type Outlook, oddsAfter, oddsOf } from "./outlook.ts";
import { currentRace } from "./stage-forecast.ts";

export interface Bet {
  readonly stake: number;
  /** A double or a split on this stake offers these odds, after allowing for the risk. */
  readonly odds: number;
  /** Returns what the run is worth once the round has gained `net`. Only the differences between its answers mean anything. */
  worth(net: number): number;
}

/** This is what a bot has found out about the coming round, beyond what an average one does. */
export interface Insight {
  /** Returns how many times as much a win would pay now, on some stake, as a win with no products. */
  pay(stake: number): number;
  /** If some of the cards are known, this lists what the round might gain, in stakes. */
  readonly gains: readonly number[] | undefined;
}

/** A bot chooses among this many sizes of bet. */
const SIZES = 12;
/** A hand is played as if this many more stakes were at risk. */
const CAUTION = 0.5;
/** Results that differ from one sample of cards to the next count for this share, and an average round for the rest. */
const SAMPLES_TRUSTED = 0.6;
/** If the samples all go the same way, they count for this share. */
const AGREEMENT_TRUSTED = 0.9;

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Lists the stakes that are worth weighing. They are whole minimum bets, since products and house rules count in those. */
function likelyStakes(table: BlackjackTable, balance: number): number[] {
  const { minimum, maximum } = limitsOf(table);
  const stakes: number[] = [];
  for (let size = 0; size < SIZES; size++) {
    const minimums = Math.max(size + 1, Math.ceil((maximum / minimum) ** (size / (SIZES - 1))));
    stakes.push(Math.min(minimums * minimum, maximum, balance));
  }
  return stakes;
}

/** Sizes a bet to reach the stage's target in the rounds that are left. */
function raceBet(table: BlackjackTable, { study, way }: Forecast, outlook: Outlook, insight?: Insight): Bet {
  const { balance } = (playerSeat(table.state) as Seat).ledger;
  const { minimum, maximum } = limitsOf(table);
  const { race, needed } = currentRace(table, oddsAfter(outlook, 0));
  const { money, rounds } = race;
  const raceTable = study.races.tableFor(race);
  const worth = (net: number): number => raceTable.after((balance + net) / needed, rounds - 1);
  const worthOfBetting = (stake: number): number => {
    const odds = insight ? (race.odds * insight.pay(stake)) / outlook.pay : race.odds;
    const usual = raceTable.bet(money, rounds, stake / needed, odds);
    const gains = insight?.gains;
    if (!gains) return usual;
    const trusted = gains.every((gain) => Math.sign(gain) === Math.sign(gains[0] as number))
      ? AGREEMENT_TRUSTED
      : SAMPLES_TRUSTED;
    return (1 - trusted) * usual + trusted * meanOf(gains.map((gain) => worth(Math.max(-balance, gain * stake))));
  };
  const best = (): number => highest(likelyStakes(table, balance), worthOfBetting) as number;
  const wanted = way.boldness === ALL_OUT ? maximum : Math.round(way.boldness * best());
  const stake = Math.min(balance, maximum, Math.max(minimum, wanted));
  const [helps, hurts] = [worth(2 * race.odds * stake) - worth(race.odds * stake), worth(-stake) - worth(-2 * stake)];
  return { stake, odds: Math.min(race.odds, helps / Math.max(1e-6, hurts)), worth };
}

/** Sizes a bet to grow the bankroll, in a run without targets. */
function fortuneBet(table: BlackjackTable, forecast: Forecast, outlook: Outlook, insight?: Insight): Bet {
  const { state } = table;
  const { boldness } = forecast.way;
  const { run, goals } = table.rules.settings;
  const { minimum, maximum } = limitsOf(table);
  const { balance } = (playerSeat(state) as Seat).ledger;
  const goal = run.goal === "fortune" ? goals.fortune.target : 0;
  // A player who cannot expect to reach the goal has more to fear from the last round than from bust.
  const lateness = state.played * 2 > run.rounds ? goal / forecast.future(table, outlook).fortune : 0;
  const usual =
    boldness * Math.max(1, Math.min(8, 3 * lateness)) * Math.max(lateness > 1 ? 0.1 : 0, kellyShare(outlook));
  const share = insight?.gains ? Number(meanOf(insight.gains) > 0) : usual;
  const isHome = goal > 0 && netAssets(state) >= goal;
  const sized = isHome ? minimum : Math.max(minimum, Math.min(maximum, balance / 2, balance * share));
  const stake = Math.min(balance, boldness === ALL_OUT ? maximum : Math.floor(sized));
  const odds = oddsOf(outlook);
  // A larger stake is worth less than its mean to a thin bankroll, so that doubles and splits less.
  const caution = Math.max(0, balance - CAUTION * stake) / (balance + CAUTION * stake * odds + 1);
  const worth = (net: number): number => Math.log(minimum * (1 + lateness) + Math.max(0, balance + net));
  return { stake, odds: Math.max(Math.min(1, odds), odds * caution), worth };
}

/** Sizes a bet for a player with some cash, whose products have an outlook under the house rules in force. */
export function sizeBet(table: BlackjackTable, forecast: Forecast, outlook: Outlook, insight?: Insight): Bet {
  return (table.state.run?.stage ? raceBet : fortuneBet)(table, forecast, outlook, insight);
}
