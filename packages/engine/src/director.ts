import type { Content, TunedRule } from "./profile/content.ts";
import type { Draws } from "./random/draws.ts";

export interface Direction {
  /** This says how far the run has got. At craps it is the ante. */
  readonly stage: number;
  readonly budget: number;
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
  const fitting = [...content.rules.values()].filter(
    (rule) => rule.enabled && !benched.includes(rule.id) && rule.from <= stage && rule.cost <= budget && !unfit?.(rule),
  );
  const fresh = fitting.filter((rule) => !seen.includes(rule.id));
  const pool = fresh.length > 0 ? fresh : fitting;
  return pool.length > 0 ? pool[draws.below(pool.length)] : undefined;
}
