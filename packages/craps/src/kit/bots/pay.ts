import { copyOf } from "@boxman/engine";
import { BET_FAMILIES } from "../../bets/bet-id.ts";
import { COME_OUT } from "../../bets/bet-rule.ts";
import { type Bet, cellOf, type RuleBook } from "../../bets/rule-book.ts";
import type { Settlement } from "../../chips/settlement.ts";
import type { Payout, PayScale } from "../../round/pay.ts";
import { type Limits, maximumOn } from "../../round/placing.ts";
import { add, filled } from "./dice-odds.ts";
import type { ImaginedRolls } from "./imagined-rolls.ts";

/** Says what a loadout does to each bet, by the bet's index. It turns a win of `w` into `scale × w + bonus × stake`. */
export interface Pay {
  readonly scale: number[];
  readonly bonus: number[];
  /** This share of a loss is still lost. */
  readonly lost: number[];
}

/** Each roll's wins are folded a second time at this many times their size, to tell a multiplier from a bonus. */
const RICHER = 3;
/** A bet is taken to have also had this many decisions that went as its family's did, since its own may be few. */
const FAMILY_WEIGHT = 0.5;
/** Among this many bets, only one in a few of the hops that are about to lose is made, which halves the cost of a roll. */
const MANY_BETS = 30;
const HOPS_APART = 8;

/** These sums are kept for each bet, each family and the whole layout. */
const [WINS, BACKED, OWED, PAID, SLOPE, LOSSES, STAKED, LOST, SUMS] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Returns what several loadouts do to some bets, when each folds after the one before. */
export function chainPay(bets: readonly Bet[], first: Pay, others: readonly Pay[]): Pay {
  const [scale, bonus, lost] = [first.scale.slice(), first.bonus.slice(), first.lost.slice()];
  for (const pay of others) {
    for (const { index } of bets) {
      const by = pay.scale[index] as number;
      scale[index] = (scale[index] as number) * by;
      bonus[index] = (bonus[index] as number) * by + (pay.bonus[index] as number);
      lost[index] = (lost[index] as number) * (pay.lost[index] as number);
    }
  }
  return { scale, bonus, lost };
}

/** Returns one pay with the figures of another for some bets. */
export function overlaid(under: Pay, over: Pay, bets: readonly Bet[]): Pay {
  const [scale, bonus, lost] = [under.scale.slice(), under.bonus.slice(), under.lost.slice()];
  for (const { index } of bets) {
    scale[index] = over.scale[index] as number;
    bonus[index] = over.bonus[index] as number;
    lost[index] = over.lost[index] as number;
  }
  return { scale, bonus, lost };
}

/** Returns a pay whose wins on some bets have changed as much as another's do from `before` to `after`. */
export function grownAs(pay: Pay, before: Pay, after: Pay, bets: readonly Bet[]): Pay {
  const [scale, bonus] = [pay.scale.slice(), pay.bonus.slice()];
  for (const { index } of bets) {
    scale[index] = ((scale[index] as number) * (after.scale[index] as number)) / ((before.scale[index] as number) || 1);
    add(bonus, index, (after.bonus[index] as number) - (before.bonus[index] as number));
  }
  return { scale, bonus, lost: pay.lost };
}

function keepUp(rolls: ImaginedRolls, bets: readonly Bet[], limits: Limits, thrown: number): void {
  const { round, layout } = rolls;
  const context = { round, layout, limits, balance: 0 };
  const coming = cellOf(round.point ?? COME_OUT, rolls.dice.peek());
  for (const bet of bets) {
    if (layout.stakeOn(bet) > 0 || round.whyNotOffered(bet, layout)) continue;
    if (
      bets.length > MANY_BETS &&
      bet.family === "hop" &&
      (bet.index + thrown) % HOPS_APART &&
      bet.outcomes[coming]?.kind !== "win"
    )
      continue;
    const most = maximumOn(bet, context);
    layout.place(bet, Math.max(bet.parts, most - (most % bet.parts)));
    if (bet.callable) layout.call(bet, true);
  }
}

/** Plays some bets at their maximum on fair dice, and measures what the seat's products make of them. */
export function measurePay(
  rolls: ImaginedRolls,
  bets: readonly Bet[],
  limits: Limits,
  scale: PayScale,
  count: number,
): Pay {
  const { round, layout } = rolls;
  const sums = filled(round.rules.bets.length * SUMS, 0);
  for (let thrown = 0; thrown < count; thrown++) {
    keepUp(rolls, bets, limits, thrown);
    const { chips } = rolls;
    const { point } = round;
    const roll = round.roll();
    const owed = round.settle(0, scale);
    chips.see(roll, point, thrown);
    const richer = chips.foldSettlements(
      owed.map((each) => (each.payout > 0 ? copyOf(each, { payout: each.payout * RICHER }) : each)),
    );
    // The products' draws start again, so that both folds have the same luck.
    chips.see(roll, point, thrown);
    const paid = chips.foldSettlements(owed);
    // Only a pair has no twin among the rolls that were left out.
    const ways = roll.dice[0] === roll.dice[1] ? 1 : 2;
    for (let at = 0; at < owed.length; at++) {
      const { kind, stake, payout, principalLost } = owed[at] as Payout;
      const first = (layout.decided[at]?.bet.index as number) * SUMS;
      const settled = paid[at] as Settlement;
      if (kind === "win") {
        add(sums, first + WINS, ways);
        add(sums, first + BACKED, ways * stake);
        add(sums, first + OWED, ways * payout);
        add(sums, first + PAID, ways * settled.payout);
        add(sums, first + SLOPE, (ways * ((richer[at] as Settlement).payout - settled.payout)) / (RICHER - 1));
      } else if (kind === "loss") {
        add(sums, first + LOSSES, ways);
        add(sums, first + STAKED, ways * principalLost);
        add(sums, first + LOST, ways * settled.principalLost);
      }
    }
    rolls.afterRoll(roll, point, paid);
  }
  return payOf(round.rules, sums);
}

function payOf({ bets }: RuleBook, sums: number[]): Pay {
  const families = filled((BET_FAMILIES.length + 1) * SUMS, 0);
  const whole = BET_FAMILIES.length * SUMS;
  const familyOf = bets.map(({ family }) => BET_FAMILIES.indexOf(family) * SUMS);
  for (let at = 0; at < sums.length; at++) {
    const amount = sums[at] as number;
    if (amount === 0) continue;
    add(families, (familyOf[Math.floor(at / SUMS)] as number) + (at % SUMS), amount);
    add(families, whole + (at % SUMS), amount);
  }
  const pay = { scale: filled(bets.length, 1), bonus: filled(bets.length, 0), lost: filled(bets.length, 1) };
  for (const [index, family] of familyOf.entries()) {
    const own = index * SUMS;
    const pooled = (count: number, sum: number): number => {
      const kin = families[family + count] ? family : whole;
      const usual = (families[kin + sum] as number) / ((families[kin + count] as number) || 1);
      return (sums[own + sum] as number) + FAMILY_WEIGHT * usual;
    };
    const [owed, slope, staked] = [pooled(WINS, OWED), pooled(WINS, SLOPE), pooled(LOSSES, STAKED)];
    if (owed > 0) pay.scale[index] = slope / owed;
    if (owed > 0) pay.bonus[index] = (pooled(WINS, PAID) - slope) / pooled(WINS, BACKED);
    if (staked > 0) pay.lost[index] = pooled(LOSSES, LOST) / staked;
  }
  return pay;
}
