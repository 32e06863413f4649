import { BoxmanError, didYouMean } from "@boxman/engine";
import type { Edge, EdgeQuery } from "@boxman/engine/kit";
import Fraction from "fraction.js";
import { COME_OUT } from "../../bets/bet-rule.ts";
import type { Bet } from "../../bets/rule-book.ts";
import type { Position } from "../../round/layout.ts";
import type { LonePlayer } from "../lone-player.ts";
import { EveryRoll } from "./one-roll.ts";

/** Every default pay table divides this evenly. */
const USUAL_STAKE = 600;
const ZERO = new Fraction(0);
const ONE = new Fraction(1);

function keyOf({ betId, marks }: Position): string {
  return `${betId} ${marks}`;
}

/** Works out the expected gain of one position until it is decided, at each point. */
class Expectations {
  private readonly rolls: EveryRoll;
  private readonly points: readonly number[];
  private readonly known = new Map<string, Map<number, Fraction>>();

  constructor(rolls: EveryRoll, points: readonly number[]) {
    this.rolls = rolls;
    this.points = points;
  }

  at(position: Position, point: number): Fraction {
    const values = this.known.get(keyOf(position)) ?? this.solve(position);
    return values.get(point) as Fraction;
  }

  /**
   * A bet only moves forward, to a number or to more marks, so only the puck can return to an earlier state. From a
   * point the puck either stays or goes off. Each point's value is therefore `fixed + back × the come-out's value`.
   */
  private solve(position: Position): Map<number, Fraction> {
    const onPoints = this.points.map((point) => {
      const { gain, stays } = this.step(position, point);
      const leaves = neverZero(position, ONE.sub(stays.get(point) ?? ZERO));
      return { point, fixed: gain.div(leaves), back: (stays.get(COME_OUT) ?? ZERO).div(leaves) };
    });
    let { gain, stays } = this.step(position, COME_OUT);
    let returns = stays.get(COME_OUT) ?? ZERO;
    for (const { point, fixed, back } of onPoints) {
      gain = gain.add(fixed.mul(stays.get(point) ?? ZERO));
      returns = returns.add(back.mul(stays.get(point) ?? ZERO));
    }
    const comeOut = gain.div(neverZero(position, ONE.sub(returns)));
    const values = new Map(onPoints.map(({ point, fixed, back }) => [point, fixed.add(back.mul(comeOut))]));
    this.known.set(keyOf(position), values.set(COME_OUT, comeOut));
    return values;
  }

  /**
   * Plays one roll. It returns the expected gain from the results that change the position, and the chance of each
   * point among the results that do not.
   */
  private step(position: Position, from: number): { gain: Fraction; stays: Map<number, Fraction> } {
    const stays = new Map<number, Fraction>();
    // Add up the chances of each value before multiplying, because values are long fractions and slow to multiply.
    const moves = new Map<Fraction | number, Fraction>();
    for (const { chance, point, undecided, gain: won } of this.rolls.branches(from, position)) {
      if (undecided?.betId === position.betId && undecided.marks === position.marks) addChance(stays, point, chance);
      else addChance(moves, undecided ? this.at(undecided, point) : won, chance);
    }
    let gain = ZERO;
    for (const [value, chance] of moves) gain = gain.add(chance.mul(value));
    return { gain, stays };
  }
}

function addChance<Key>(chances: Map<Key, Fraction>, key: Key, chance: Fraction): void {
  chances.set(key, chances.get(key)?.add(chance) ?? chance);
}

function neverZero({ betId }: Position, chance: Fraction): Fraction {
  if (chance.n !== 0n) return chance;
  throw new BoxmanError("NEVER_DECIDED", `With these dice ${betId} can stand for ever, so it has no edge.`);
}

/** Returns a stake on which no payout or commission of this bet is rounded. */
function evenStake(bet: Bet, bets: readonly Bet[]): number {
  const reachable = bets.filter((each) => each === bet || (each.made === "never" && each.level === bet.id));
  const denominators = new Set(
    reachable.flatMap(({ outcomes }) => outcomes.map((outcome) => outcome?.payoutDenominator ?? 1)),
  );
  return [...denominators].reduce((stake, each) => stake.lcm(each), ONE).valueOf() * 100;
}

/**
 * Returns the points at which a bet starts, with their chances. A come-out bet starts on the come-out, and any other on
 * a point that has just been set.
 */
function starts(bet: Bet, rolls: EveryRoll): { point: number; chance: Fraction }[] {
  if (bet.made !== "always" && bet.made !== "point") return [{ point: COME_OUT, chance: ONE }];
  const setting = rolls.branches(COME_OUT, undefined).filter(({ point }) => point !== COME_OUT);
  const total = setting.reduce((sum, { chance }) => sum.add(chance), ZERO);
  if (total.n === 0n) throw new BoxmanError("NEVER_DECIDED", "With these dice no point is ever set.");
  return setting.map(({ point, chance }) => ({ point, chance: chance.div(total) }));
}

/** Returns the house edge of each bet, made alone, for each unit paid to make it. A push counts as a decision. */
export function solveEdges(player: LonePlayer, only: EdgeQuery): Edge[] {
  const { book, products } = player;
  const rolls = new EveryRoll(player);
  const offered = book.bets.filter(({ made }) => made !== "never");
  const bets = only.bet === undefined ? offered : book.bets.filter(({ id }) => id === only.bet);
  if (bets.length === 0) {
    throw new BoxmanError(
      "UNKNOWN_BET",
      `There is no bet "${only.bet}" here.${didYouMean(only.bet ?? "", book.byId.keys())}`,
    );
  }
  const given = only.stake ?? (products.length > 0 ? USUAL_STAKE : undefined);
  return bets.map((bet, solved) => {
    only.onProgress?.(solved / bets.length);
    const stake = given ?? evenStake(bet, book.bets);
    const expectations = new Expectations(rolls, book.points);
    const position = { betId: bet.id, stake, called: null, marks: 0 };
    const gain = starts(bet, rolls).reduce(
      (sum, { point, chance }) => sum.add(chance.mul(expectations.at(position, point))),
      ZERO,
    );
    const fee = book.fee(bet, stake);
    const edge = gain
      .sub(fee)
      .div(stake + fee)
      .neg();
    const percent = Number((edge.s * edge.n * 10n ** 12n) / edge.d) / 1e10;
    return { bet: bet.id, edge: `${edge.s * edge.n}/${edge.d}`, percent, ...(given && { stake }) };
  });
}
