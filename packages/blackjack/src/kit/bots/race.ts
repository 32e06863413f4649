import { remembered } from "@boxman/engine/kit";

/** This is a stage as a bot sees it. Money is counted as a share of the target. */
export interface Race {
  readonly money: number;
  readonly rounds: number;
  /** A win pays this many times what a loss costs. */
  readonly odds: number;
  readonly minimum: number;
  readonly maximum: number;
}

/** Each is a chance, and what the round then gains in opening stakes at even odds. */
const OUTCOMES = [
  [0.07, -2],
  [0.41, -1],
  [0.08, 0],
  [0.18, 0.7],
  [0.17, 1.25],
  [0.09, 2.35],
] as const;

/** Money is tabulated in this many steps from nothing to the target, and this many sizes of bet are tried. */
const STEPS = 40;
const SIZES = 9;
/** More rounds than this make little difference. */
const MOST_ROUNDS = 24;
/** Odds and limits are tabulated at the powers of this number. */
const SPACING = 1.12;
/** Money beyond the target helps in the next stage, by this power of it, and so does the pay for each round left. */
const SURPLUS = 0.2;
const ROUND_LEFT = 0.004;

/** Works out what each amount of money is worth with each number of rounds left, if every bet is the best one. */
class RaceTable {
  private readonly odds: number;
  private readonly sizes: readonly number[];
  private readonly rows: Float64Array[] = [new Float64Array(STEPS + 1)];

  constructor(odds: number, minimum: number, maximum: number) {
    this.odds = odds;
    this.sizes = Array.from({ length: SIZES }, (_, size) => minimum * (maximum / minimum) ** (size / (SIZES - 1)));
  }

  /** Returns the worth of some money before a round is dealt. */
  before(money: number, rounds: number): number {
    if (money <= 0) return 0;
    for (let left = this.rows.length; left <= rounds; left++) {
      const best = (_: unknown, step: number): number =>
        this.bet(step / STEPS, left, this.bestStake(step / STEPS, left));
      this.rows.push(Float64Array.from({ length: STEPS + 1 }, best));
    }
    const row = this.rows[rounds] as Float64Array;
    if (money >= 1) return (row[STEPS] as number) * money ** SURPLUS;
    const step = Math.floor(money * STEPS);
    const low = row[step] as number;
    return low + (money * STEPS - step) * ((row[step + 1] as number) - low);
  }

  /** Returns the worth of some money once a round is over, when it may have cleared the stage. */
  after(money: number, rounds: number): number {
    return money >= 1 ? (1 + SURPLUS * Math.log(money)) * (1 + ROUND_LEFT * rounds) : this.before(money, rounds);
  }

  bestStake(money: number, rounds: number): number {
    let [best, top] = [0, -1];
    for (const size of this.sizes) {
      const stake = Math.min(money, size);
      const worth = this.bet(money, rounds, stake);
      if (worth > top) [best, top] = [stake, worth];
    }
    return best;
  }

  private bet(money: number, rounds: number, stake: number): number {
    let worth = 0;
    for (const [chance, gain] of OUTCOMES)
      worth += chance * this.after(money + stake * gain * (gain > 0 ? this.odds : 1), rounds - 1);
    return worth;
  }
}

const tables = new Map<number, RaceTable>();
const placeOf = (value: number): number => Math.log(Math.min(40, Math.max(0.001, value))) / Math.log(SPACING);

function tableFor({ minimum, maximum }: Race, odds: number): RaceTable {
  const [least, most] = [Math.round(placeOf(minimum)), Math.round(placeOf(maximum))];
  const key = (odds * 256 + least) * 256 + most;
  return remembered(tables, key, () => new RaceTable(SPACING ** odds, SPACING ** least, SPACING ** most));
}

const roundsOf = ({ rounds }: Race): number => Math.max(1, Math.min(MOST_ROUNDS, Math.round(rounds)));

/** Returns the chance of clearing a stage, plus a little for the money that would then be over. */
export function raceWorth(race: Race): number {
  const place = placeOf(race.odds);
  const below = Math.floor(place);
  const low = tableFor(race, below).before(race.money, roundsOf(race));
  return low + (place - below) * (tableFor(race, below + 1).before(race.money, roundsOf(race)) - low);
}

export function raceStake(race: Race): number {
  return tableFor(race, Math.round(placeOf(race.odds))).bestStake(race.money, roundsOf(race));
}

/** Returns how many times as much winning a second stake would help, as losing it would hurt. */
export function secondStakeOdds(race: Race, stake: number): number {
  const table = tableFor(race, Math.round(placeOf(race.odds)));
  const worth = (stakes: number): number => table.after(race.money + stakes * stake, roundsOf(race) - 1);
  return (worth(2 * race.odds) - worth(race.odds)) / Math.max(1e-6, worth(-1) - worth(-2));
}
