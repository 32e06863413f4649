import type { Content, TunedRule } from "./profile/content.ts";
import type { Draws } from "./random/draws.ts";

export interface Direction {
  /** How far the run has got: the ante at craps. */
  readonly stage: number;
  readonly budget: number;
  /** Rules that this run has met, which come again only when no other fits. */
  readonly seen: readonly string[];
  /** The ids that the table has benched. */
  readonly benched: readonly string[];
  /** Rules that the game's settings or the rules in force leave no place for. */
  readonly unfit?: (rule: TunedRule) => boolean;
}

/** Picks the next environment rule, if any fits. It is shown no seat, so it cannot read a build. */
export function directRule(content: Content, direction: Direction, draws: Draws): TunedRule | undefined {
  const { stage, budget, seen, benched, unfit } = direction;
  const fitting = [...content.rules.values()].filter(
    (rule) => rule.enabled && !benched.includes(rule.id) && rule.from <= stage && rule.cost <= budget && !unfit?.(rule),
  );
  const fresh = fitting.filter((rule) => !seen.includes(rule.id));
  const pool = fresh.length > 0 ? fresh : fitting;
  return pool.length > 0 ? pool[draws.below(pool.length)] : undefined;
}
