import type { Content, TunedRule } from "./profile/content.ts";
import { type Draws, drawWeighted } from "./random/draws.ts";

export interface Direction {
  /** This says how far the run has got. At craps it is the ante. */
  readonly stage: number;
  /** With a budget of null, only a rule that is fixed to this stage can be picked. */
  readonly budget: number | null;
  /** The run has already met these rules, so they are picked again only when no new rule fits. */
  readonly seen: readonly string[];
  /** The table has benched these ids, so they are never picked. */
  readonly benched: readonly string[];
  /** Says whether a rule conflicts with the game's settings or with the rules already in force. */
  readonly unfit?: (rule: TunedRule) => boolean;
}

/**
 * Picks the next environment rule, such as a boss, if any fits. It is given no seats, so it cannot pick a rule to
 * counter the products that a player owns.
 */
export function directRule(content: Content, direction: Direction, draws: Draws): TunedRule | undefined {
  const { stage, budget, seen, benched, unfit } = direction;
  const open = [...content.rules.values()].filter((rule) => rule.enabled && !benched.includes(rule.id));
  const fixed = open.filter((rule) => rule.at === stage && !unfit?.(rule));
  const isAffordable = ({ at, from, cost }: TunedRule): boolean =>
    at === 0 && from <= stage && budget !== null && cost <= budget;
  const fitting = fixed.length > 0 ? fixed : open.filter((rule) => isAffordable(rule) && !unfit?.(rule));
  const fresh = fitting.filter((rule) => !seen.includes(rule.id));
  const pool = fresh.length > 0 ? fresh : fitting;
  if (pool.length === 0) return undefined;
  // Reduce the weights to lowest terms, so that rules of equal weight take the same draw as rules without weights.
  const divisor = pool.reduce((common, { weight }) => greatestDivisor(common, weight), 0);
  return pool[
    drawWeighted(
      pool.map(({ weight }) => weight / divisor),
      draws,
    )
  ];
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
