import { assertValidMemory } from "../effects/memory.ts";
import { describeIssues } from "../issues.ts";
import { isRecord, type JsonObject } from "../json.ts";
import { hookOf, SHARED_EVENTS } from "../reactions/events.ts";
import { BoxmanError } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";
import type { GameInfo } from "./game-info.ts";
import { type Handler, type Product, type ProductDef, ruleAsProduct } from "./product.ts";
import { productDefSchema, type RuleDef, ruleDefSchema } from "./row-schemas.ts";

/** A product of any game may have these hooks. */
const SHARED_HOOKS = [
  "remember",
  "onUse",
  "status",
  "tableActions",
  "loadoutSlots",
  "itemSlots",
  "itemUses",
  "offerWeight",
];

/** Checks a product's row against the engine's rules and its game's rules, and throws if it breaks any. */
export function admitRow(game: GameInfo, row: unknown): ProductDef {
  const parsed = productDefSchema.safeParse(row);
  if (!parsed.success) throw new BoxmanError("INVALID_ROW", describeIssues(parsed.error));
  checkHooks(game, parsed.data);
  return parsed.data;
}

function checkHooks(game: GameInfo, def: ProductDef): void {
  const hooks = [...game.hooks, ...SHARED_HOOKS, ...[...SHARED_EVENTS, ...game.events].map(hookOf)];
  for (const hook of def.hooks) {
    if (!hooks.includes(hook)) {
      throw new BoxmanError("UNKNOWN_HOOK", `${game.name} has no hook called ${hook}.${didYouMean(hook, hooks)}`);
    }
  }
  const activates = def.kind === "consumable" || def.kind === "booster" || def.hooks.length > 1;
  if (def.hooks.includes("onUse") && !activates) {
    throw new BoxmanError(
      "INVALID_ROW",
      "Only a consumable or a booster has onUse, unless another hook gives activate().",
    );
  }
  const needs = Object.keys(game.needs ?? {});
  const stray = def.offered ? def.offered.needs?.find((name) => !needs.includes(name)) : undefined;
  if (stray) {
    throw new BoxmanError(
      "INVALID_ROW",
      `offered: ${game.name} has no need called ${stray}.${didYouMean(stray, needs)}`,
    );
  }
  if (def.memory !== undefined) assertValidMemory(def.memory);
  const problem = game.rowProblem(def);
  if (problem) throw new BoxmanError(problem.code, problem.message);
}

/** Splits what a product's file exports into its row, with the id under its pack, and its handlers. */
export function splitProduct(
  pack: string,
  game: string,
  exported: unknown,
): { row: Record<string, unknown>; handlers: Record<string, Handler> } {
  if (!isRecord(exported)) {
    throw new BoxmanError("INVALID_ROW", "The file must export a product as its default.");
  }
  const row: Record<string, unknown> = {};
  const handlers: Record<string, Handler> = {};
  for (const [field, value] of Object.entries(exported)) {
    if (typeof value === "function") handlers[field] = value as Handler;
    else if (value !== undefined) row[field] = value;
  }
  return { row: { ...row, id: `${pack}/${exported.id ?? ""}`, game, hooks: Object.keys(handlers) }, handlers };
}

/**
 * Checks what a product's file exports, and returns the product. Use it only for code that is trusted to run directly.
 */
export function admitProduct(game: GameInfo, pack: string, exported: unknown): Product {
  const { row, handlers } = splitProduct(pack, game.id, exported);
  return { def: admitRow(game, row), handlers };
}

/** Checks an environment rule, with its knobs at their defaults and at both ends of their ranges. */
export function admitRule(game: GameInfo, row: unknown): RuleDef {
  const parsed = ruleDefSchema.safeParse(row);
  if (!parsed.success) throw new BoxmanError("INVALID_RULE", describeIssues(parsed.error));
  const def = parsed.data;
  checkHooks(game, ruleAsProduct(def));
  for (const end of ["default", "min", "max"] as const) {
    const knobs = Object.fromEntries(Object.entries(def.knobs).map(([name, knob]) => [name, knob[end]]));
    for (const effect of ruleEffects(def, knobs)) {
      const checked = game.ruleEffect.safeParse(effect);
      if (checked.success) continue;
      const when = end === "default" ? "" : ` with its knobs at their ${end}`;
      throw new BoxmanError("INVALID_RULE", `effects${when}: ${describeIssues(checked.error)}`);
    }
  }
  return def;
}

/** Returns a rule's effects with the values of its knobs put in. */
export function ruleEffects(def: RuleDef, knobs: Readonly<Record<string, number>>): JsonObject[] {
  const values = new Map<unknown, number>(Object.entries(knobs).map(([name, value]) => [`{${name}}`, value]));
  return def.effects.map((effect) =>
    Object.fromEntries(Object.entries(effect).map(([field, value]) => [field, values.get(value) ?? value])),
  );
}
