import { count, flag, type NumberKnob, percent, type Settings } from "@boxman/engine";

/** Pays `win` for each `stake`. */
export interface Ratio {
  readonly win: number;
  readonly stake: number;
}

type RatioKnobs = Record<keyof Ratio, NumberKnob>;
type BoxPair = "4-10" | "5-9" | "6-8";
type NumberPair = BoxPair | "2-12" | "3-11";

function ratio(label: string, win: number, stake: number): RatioKnobs {
  return {
    win: count(win, { min: 1, max: 1000, label: `${label}: wins` }),
    stake: count(stake, { min: 1, max: 1000, label: `${label}: for a stake of` }),
  };
}

function toOne(label: string, win: number): NumberKnob {
  return count(win, { min: 1, max: 100_000, label: `${label}: pays, to 1` });
}

/** Makes one knob for each pair of numbers that are equally hard to roll. */
function byPair<Pair extends NumberPair, Value, Knobs>(
  values: Record<Pair, Value>,
  knob: (numbers: string, value: Value) => Knobs,
): Record<Pair, Knobs> {
  const entries = Object.entries<Value>(values).map(([pair, value]) => [pair, knob(pair.replace("-", " and "), value)]);
  return Object.fromEntries(entries) as Record<Pair, Knobs>;
}

function ratios<Pair extends NumberPair>(label: string, table: Record<Pair, number[]>): Record<Pair, RatioKnobs> {
  return byPair(table, (numbers, [win = 1, stake = 1]) => ratio(`${label} ${numbers}`, win, stake));
}

function multiples<Pair extends NumberPair>(label: string, table: Record<Pair, number>): Record<Pair, NumberKnob> {
  return byPair(table, (numbers, times) =>
    count(times, { max: 1000, label: `${label} ${numbers}, times the flat bet` }),
  );
}

const TRUE_ODDS = { "2-12": [6, 1], "3-11": [3, 1], "4-10": [2, 1], "5-9": [3, 2], "6-8": [6, 5] };
const TRUE_LAY_ODDS = { "4-10": [1, 2], "5-9": [2, 3], "6-8": [5, 6] };

/** These knobs hold every number that decides what a bet pays. */
export const BET_KNOBS = {
  crapless: flag(false, "Crapless craps: 2, 3, 11 and 12 are points, and there is no don't side"),
  commission: {
    rate: percent(5, { max: 50, label: "Commission on buy and lay bets" }),
    upFront: flag(false, "Take the commission when the bet is made, not when it wins"),
  },
  oddsCap: {
    take: multiples("Most odds on", { "2-12": 1, "3-11": 2, "4-10": 3, "5-9": 4, "6-8": 5 }),
    lay: multiples("Most odds against", { "4-10": 6, "5-9": 6, "6-8": 6 }),
  },
  pays: {
    pass: ratio("Pass, come and put", 1, 1),
    dontPass: ratio("Don't pass and don't come", 1, 1),
    odds: ratios("Odds on", TRUE_ODDS),
    layOdds: ratios("Odds against", TRUE_LAY_ODDS),
    place: ratios("Place", { "2-12": [11, 2], "3-11": [11, 4], "4-10": [9, 5], "5-9": [7, 5], "6-8": [7, 6] }),
    buy: ratios("Buy", TRUE_ODDS),
    lay: ratios("Lay", TRUE_LAY_ODDS),
    big: ratio("Big 6 and 8", 1, 1),
    field: { plain: toOne("Field 3, 4, 9, 10, 11", 1), two: toOne("Field 2", 2), twelve: toOne("Field 12", 2) },
    hard: byPair({ "4-10": 7, "6-8": 9 }, (numbers, win) => toOne(`Hard ${numbers}`, win)),
    anySeven: toOne("Any seven", 4),
    anyCraps: toOne("Any craps", 7),
    two: toOne("Two", 30),
    three: toOne("Three", 15),
    eleven: toOne("Eleven", 15),
    twelve: toOne("Twelve", 30),
    hop: { pair: toOne("Hop on a pair", 30), easy: toOne("Any other hop", 15) },
    fire: { four: toOne("Fire, 4 points", 24), five: toOne("Fire, 5 points", 249), six: toOne("Fire, 6 points", 999) },
    small: toOne("Small", 30),
    tall: toOne("Tall", 30),
    all: toOne("All", 150),
  },
};

export type BetSettings = Settings<typeof BET_KNOBS>;

/** Looks up a number in a table that is keyed by pairs, such as `4-10`. The table must have that number. */
export function forNumber<T>(table: Partial<Record<NumberPair, T>>, number: number): T {
  const low = Math.min(number, 14 - number);
  return table[`${low}-${14 - low}` as NumberPair] as T;
}

export function formatRatio({ win, stake }: Ratio): string {
  return `${win}:${stake}`;
}
