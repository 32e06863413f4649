import { OUTCOMES } from "./shapes.ts";

/** This is one thing that a bettor can put money on. */
export interface Stake {
  /** Lists what one unit gains or loses on each outcome of a roll. */
  readonly gains: readonly number[];
  readonly most: number;
  /** One unit takes this much of the bankroll, and this much of the layout's limit. */
  readonly cash: number;
  readonly room: number;
  /** Odds may not hold more units than the stake that they stand behind. */
  readonly behind?: Stake;
  units: number;
}

export interface Purse {
  /** The stakes are sized as if the bettor had this much. */
  readonly wealth: number;
  readonly cash: number;
  readonly room: number;
}

const SWEEPS = 3;
const STEPS = 3;
/** No outcome may take more than this share of what the other stakes leave. */
const DEEPEST = 0.98;

/**
 * Sizes some stakes together so that they grow a bankroll fastest. Bets that one roll can take at once get less than each
 * would alone. It improves each stake in turn by Newton's method, so the first have the first call on the purse.
 */
export function sizeStakes(stakes: readonly Stake[], chances: readonly number[], purse: Purse): void {
  const after = chances.map(() => purse.wealth);
  let { cash, room } = purse;
  for (const stake of stakes) stake.units = 0;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const stake of stakes) {
      const { gains, units } = stake;
      const afforded = units + Math.min(cash / stake.cash, stake.room > 0 ? room / stake.room : cash);
      const most = Math.min(stake.most, afforded, stake.behind?.units ?? stake.most);
      if (most <= 0 && units === 0) continue;
      const change = bestChange(gains, chances, after, -units, most - units);
      for (let at = 0; at < OUTCOMES; at++) after[at] = (after[at] as number) + change * (gains[at] as number);
      stake.units += change;
      cash -= change * stake.cash;
      room -= change * stake.room;
    }
  }
}

function bestChange(
  gains: readonly number[],
  chances: readonly number[],
  after: number[],
  least: number,
  most: number,
): number {
  let change = 0;
  for (let step = 0; step < STEPS; step++) {
    let [slope, bend, low, high] = [0, 0, least, most];
    for (let at = 0; at < OUTCOMES; at++) {
      const gain = gains[at] as number;
      const chance = chances[at] as number;
      if (gain === 0 || chance === 0) continue;
      const effect = gain / ((after[at] as number) + change * gain);
      slope += chance * effect;
      bend += chance * effect * effect;
      if (gain < 0) high = Math.min(high, change - DEEPEST / effect);
      else low = Math.max(low, change - DEEPEST / effect);
    }
    const next = Math.max(low, Math.min(high, change + (bend > 0 ? slope / bend : least)));
    if (next === change) break;
    change = next;
  }
  return change;
}
