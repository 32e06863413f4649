import { remembered } from "@boxman/engine/kit";

/** This is a stage as a bot sees it. Money is counted as a share of the target. */
export interface Race {
  readonly money: number;
  readonly rounds: number;
  /** A win pays this many times what a loss costs. */
  readonly odds: number;
  readonly minimum: number;
  readonly maximum: number;
  /** Money beyond the target is worth nothing if no stage follows. */
  readonly isLast: boolean;
}

/** These are the ways in which a round may go. The gain is in stakes, at even odds. */
const OUTCOMES = [
  { chance: 0.06, gain: -1, isDoubled: true },
  { chance: 0.42, gain: -1, isDoubled: false },
  { chance: 0.08, gain: 0, isDoubled: false },
  { chance: 0.18, gain: 0.75, isDoubled: false },
  { chance: 0.18, gain: 1.35, isDoubled: false },
  { chance: 0.08, gain: 1.05, isDoubled: true },
];

/** Money is tabulated in this many steps from nothing to the target, and this many sizes of bet are tried. */
const STEPS = 32;
const SIZES = 9;
/** More rounds than this make little difference. */
const MOST_ROUNDS = 24;
/** Odds and limits are tabulated at the powers of these numbers. */
const ODDS_SPACING = 1.15;
const LIMIT_SPACING = 1.3;
/** Odds count only to this power, because much of what products add comes in a few large wins that overshoot the target. */
const ODDS_TRUSTED = 0.75;
/** Money beyond the target helps in the next stage, by this power of it, and so does the pay for each round left. */
const SURPLUS = 0.25;
const ROUND_LEFT = 0.007;

/** Works out what each amount of money is worth with each number of rounds left, if every bet is the best one. */
export class RaceTable {
  private readonly odds: number;
  private readonly surplus: number;
  private readonly sizes: readonly number[];
  private readonly rows: Float64Array[] = [new Float64Array(STEPS + 1)];

  constructor(odds: number, minimum: number, maximum: number, isLast: boolean) {
    this.odds = odds ** ODDS_TRUSTED;
    this.surplus = isLast ? 0 : SURPLUS;
    this.sizes = Array.from({ length: SIZES }, (_, size) => minimum * (maximum / minimum) ** (size / (SIZES - 1)));
  }

  /** Returns the worth of some money before a round is dealt. */
  before(money: number, rounds: number): number {
    if (money <= 0) return 0;
    while (this.rows.length <= Math.min(MOST_ROUNDS, rounds)) this.addRow();
    const row = this.rows[Math.min(MOST_ROUNDS, rounds)] as Float64Array;
    if (money >= 1) return (row[STEPS] as number) * (1 + this.surplus * Math.log(money));
    const step = Math.floor(money * STEPS);
    const low = row[step] as number;
    return low + (money * STEPS - step) * ((row[step + 1] as number) - low);
  }

  /** Returns the worth of some money once a round is over, when it may have cleared the stage. */
  after(money: number, rounds: number): number {
    if (money < 1) return this.before(money, rounds);
    return this.surplus > 0 ? (1 + this.surplus * Math.log(money)) * (1 + ROUND_LEFT * rounds) : 1;
  }

  /** Returns the worth of making a bet. This one round may offer other odds than those that follow. */
  bet(money: number, rounds: number, stake: number, roundOdds?: number): number {
    const odds = roundOdds === undefined ? this.odds : roundOdds ** ODDS_TRUSTED;
    const doubled = 2 * stake <= money ? 2 * stake : stake;
    let worth = 0;
    for (const { chance, gain, isDoubled } of OUTCOMES)
      worth += chance * this.after(money + (isDoubled ? doubled : stake) * gain * (gain > 0 ? odds : 1), rounds - 1);
    return worth;
  }

  private addRow(): void {
    const rounds = this.rows.length;
    const row = new Float64Array(STEPS + 1);
    for (let step = 1; step <= STEPS; step++) {
      const money = step / STEPS;
      for (const size of this.sizes)
        row[step] = Math.max(row[step] as number, this.bet(money, rounds, Math.min(money, size)));
    }
    this.rows.push(row);
  }
}

const powerOf = (spacing: number, value: number): number =>
  Math.log(Math.min(40, Math.max(0.001, value))) / Math.log(spacing);

/** Holds a table for each kind of race that has come up. */
export class Races {
  private readonly tables = new Map<number, RaceTable>();

  /** Returns the table that is nearest to a race. */
  tableFor(race: Race, power = Math.round(powerOf(ODDS_SPACING, race.odds))): RaceTable {
    const least = Math.round(powerOf(LIMIT_SPACING, race.minimum));
    const most = Math.round(powerOf(LIMIT_SPACING, race.maximum));
    return remembered(
      this.tables,
      ((power * 128 + least) * 128 + most) * 2 + Number(race.isLast),
      () => new RaceTable(ODDS_SPACING ** power, LIMIT_SPACING ** least, LIMIT_SPACING ** most, race.isLast),
    );
  }

  /** Returns the chance of clearing a stage, plus a little for the money that would then be over. */
  worth(race: Race): number {
    const power = powerOf(ODDS_SPACING, race.odds);
    const below = Math.floor(power);
    const rounds = Math.max(1, race.rounds);
    const low = this.tableFor(race, below).before(race.money, rounds);
    return low + (power - below) * (this.tableFor(race, below + 1).before(race.money, rounds) - low);
  }
}
