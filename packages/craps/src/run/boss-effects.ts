import { RARITIES, type TunedRule } from "@boxman/engine";
import { z } from "zod";
import { type Bet, RuleBook } from "../bets/rule-book.ts";

let casino: RuleBook | undefined;

export function isBetOrFamily(name: string): boolean {
  casino ??= new RuleBook("casino");
  return casino.hasAny([name]);
}

const bets = z.array(z.string().refine(isBetOrFamily, "not a bet or a family of bets")).min(1).max(40);
const percent = z.int().min(0).max(10_000);

/**
 * These are the effects that a boss may have during its ante. `bets` lists bet ids or families of bets, and a `scale`
 * without it applies to every bet.
 */
export const bossEffectSchema = z.discriminatedUnion("kind", [
  /** Forbids new stakes on these bets. Stakes that are already on the layout stay, and are paid as usual. */
  z.strictObject({ kind: z.literal("ban"), bets }),
  z.strictObject({ kind: z.literal("scale"), bets: bets.optional(), percent }),
  /** Turns off the permanents that match every field given. `side` defaults to the bettor, and slots count from 1. */
  z.strictObject({
    kind: z.literal("mute"),
    side: z.enum(["bettor", "shooter"]).optional(),
    slot: z.int().min(1).max(20).optional(),
    rarity: z.enum(RARITIES).optional(),
  }),
  z.strictObject({ kind: z.literal("limit"), limit: z.enum(["min", "max", "odds"]), percent }),
  /** Sets the minimum bet to a share of the maximum. */
  z.strictObject({ kind: z.literal("floor"), percent: z.int().min(0).max(100) }),
  z.strictObject({ kind: z.literal("fewerSevenOuts"), count: z.int().min(0).max(100) }),
  /** Pays a bet whose level is higher than this as if it were at this level. */
  z.strictObject({ kind: z.literal("capLevels"), level: z.int().min(1).max(1000) }),
  /** Scales the ante's target for as long as the boss is in force. */
  z.strictObject({ kind: z.literal("target"), percent: percent.min(1) }),
  z.strictObject({ kind: z.literal("markup"), percent }),
]);

export type BossEffect = z.input<typeof bossEffectSchema>;

/** The cast is safe because a rule's effects were checked against the schema when its pack was compiled. */
export function effectsOf(rule: TunedRule): readonly BossEffect[] {
  return rule.effects as readonly BossEffect[];
}

export function covers(names: readonly string[] | undefined, bet: Bet): boolean {
  return names === undefined || names.includes(bet.id) || names.includes(bet.family);
}

export function effectsOfKind<Kind extends BossEffect["kind"]>(
  effects: readonly BossEffect[],
  kind: Kind,
): Extract<BossEffect, { kind: Kind }>[] {
  return effects.filter((effect): effect is Extract<BossEffect, { kind: Kind }> => effect.kind === kind);
}
