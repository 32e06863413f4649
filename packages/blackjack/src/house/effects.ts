import type { TunedRule, Writable } from "@boxman/engine";
import { z } from "zod";
import { faceOf, RANKS, type Rank } from "../round/cards.ts";
import { type CardValues, type Counting, HIGHEST_CARD, HIGHEST_LIMIT, LOWEST_LIMIT } from "../round/count.ts";
import { OPTIONAL_PLAYS, type Terms } from "../round/terms.ts";

/** Says whose cards or limit an effect changes. By default it changes both the player's and the dealer's. */
const who = z.enum(["player", "dealer", "both"]).optional();
const ranks = z.array(z.enum(RANKS)).min(1);
const percent = z.int().min(0).max(10_000);

/** Lists every effect that a house rule can have. */
export const houseEffectSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("fix-value"), who, ranks, value: z.int().min(1).max(HIGHEST_CARD) }),
  z.strictObject({ kind: z.literal("shift-value"), who, ranks, by: z.int().min(-10).max(10) }),
  z.strictObject({ kind: z.literal("bust-limit"), who, limit: z.int().min(LOWEST_LIMIT).max(HIGHEST_LIMIT) }),
  z.strictObject({
    kind: z.literal("dealer-stands"),
    total: z.int().min(12).max(21),
    hitsSoft: z.boolean().optional(),
  }),
  z.strictObject({ kind: z.literal("natural-pays"), percent }),
  z.strictObject({ kind: z.literal("ties-lose") }),
  z.strictObject({ kind: z.literal("profit-cap"), percent }),
  z.strictObject({ kind: z.literal("bar-play"), play: z.enum(OPTIONAL_PLAYS) }),
  z.strictObject({ kind: z.literal("ban-item"), tag: z.string().max(32).optional() }),
  z.strictObject({ kind: z.literal("markup"), percent }),
  z.strictObject({ kind: z.literal("raise-minimum"), percent }),
  z.strictObject({ kind: z.literal("hide-upcard") }),
  z.strictObject({ kind: z.literal("mute-slot"), slot: z.int().min(1).max(12) }),
]);

export type HouseEffect = z.output<typeof houseEffectSchema>;

/** The cast is safe because a rule's effects were checked against the schema when its pack was compiled. */
export function effectsOf(rule: TunedRule): readonly HouseEffect[] {
  return rule.effects as readonly HouseEffect[];
}

/** Holds the terms of the round, and the effects of house rules on prices, items, slots and profits. */
export interface Conditions extends Terms {
  /** A hand may win at most this percentage of its stake. */
  readonly profitCap: number | null;
  /** A ban without a tag covers every consumable. */
  readonly bans: readonly { readonly rule: string; readonly tag: string | undefined }[];
  /** Prices rise by `markup` percent, and the minimum bet by `minimumRaise` percent. */
  readonly markup: number;
  readonly minimumRaise: number;
  /** Slots are counted from 1. */
  readonly mutedSlots: readonly number[];
}

export function withoutHouseRules(terms: Terms): Conditions {
  return { ...terms, profitCap: null, bans: [], markup: 0, minimumRaise: 0, mutedSlots: [] };
}

/** Returns what an effect of the rule with this name changes. */
export function changesOf(effect: HouseEffect, rule: string, before: Conditions): Partial<Conditions> {
  switch (effect.kind) {
    case "fix-value":
      return recount(before, effect.who, (counting) => revalue(counting, effect.ranks, () => effect.value));
    case "shift-value":
      return recount(before, effect.who, (counting) => revalue(counting, effect.ranks, (value) => value + effect.by));
    case "bust-limit":
      return recount(before, effect.who, ({ values }) => ({ values, limit: effect.limit }));
    case "dealer-stands":
      return { dealerStands: effect.total, dealerHitsSoft: effect.hitsSoft ?? false };
    case "natural-pays":
      return { naturalPercent: effect.percent };
    case "ties-lose":
      return { tiesLose: true };
    case "profit-cap":
      return { profitCap: Math.min(effect.percent, before.profitCap ?? effect.percent) };
    case "bar-play":
      return { barred: { ...before.barred, [effect.play]: rule } };
    case "ban-item":
      return { bans: [...before.bans, { rule, tag: effect.tag }] };
    case "markup":
      return { markup: before.markup + effect.percent };
    case "raise-minimum":
      return { minimumRaise: before.minimumRaise + effect.percent };
    case "hide-upcard":
      return { upcardHidden: true };
    case "mute-slot":
      return { mutedSlots: [...before.mutedSlots, effect.slot] };
  }
}

function recount(before: Terms, whose: z.output<typeof who>, change: (counting: Counting) => Counting): Partial<Terms> {
  const changes: Partial<Writable<Terms>> = {};
  if (whose !== "dealer") changes.player = change(before.player);
  if (whose !== "player") changes.dealer = change(before.dealer);
  return changes;
}

/** Changes the values of some ranks. No value falls below 1, so that the dealer cannot draw for ever. */
function revalue({ values, limit }: Counting, changed: readonly Rank[], change: (value: number) => number): Counting {
  const revalued = (each: CardValues): CardValues => [
    ...new Set(each.map((value) => Math.max(1, Math.min(HIGHEST_CARD, change(value))))),
  ];
  return {
    values: new Map(
      [...values].map(([card, each]) => [card, changed.includes(faceOf(card).rank) ? revalued(each) : each]),
    ),
    limit,
  };
}
