import { type ProductDef, type Refusal, refusal, SHARED_TARGET_KINDS } from "@boxman/engine";
import { isBetOrFamily } from "../run/boss-effects.ts";
import { ECONOMY_HOOKS } from "../run/economy.ts";
import { TARGET_KINDS } from "../run/targets.ts";
import { PHASES } from "../table/state.ts";
import { READS, SHOOTER_READS } from "./reads.ts";
import { isChipLike } from "./sides.ts";
import { SKILL_GATES } from "./skill.ts";

const SIDES = ["shooter", "bettor"];
const SIDE_OF_HOOK: Readonly<Record<string, string>> = { onPostRoll: "shooter", onPostResolve: "bettor" };

/** These hooks are shown money or bets, or change what a player pays and can hold. */
const MONEY_HOOKS = ["onSettled", "onBet", "onAboutToLose"];
const SHOP_HOOKS = [...ECONOMY_HOOKS, "itemSlots", "itemUses", "offerWeight"];
const DICE_TARGETS = ["face", "number", "chip"];

const REQUIREMENT_NAMES = [
  "firstUse",
  "boss",
  "nextBoss",
  "shop",
  "sevenOutLimit",
  "freeSlot",
  "legendaryChip",
] as const;
export type RequirementName = (typeof REQUIREMENT_NAMES)[number];

export const CRAPS_HOOKS: readonly string[] = [...Object.keys(SIDE_OF_HOOK), ...ECONOMY_HOOKS];

function outside(field: string, given: readonly string[], known: readonly string[]): Refusal | undefined {
  const stray = given.find((name) => !known.includes(name));
  return stray === undefined
    ? undefined
    : refusal("INVALID_ROW", `${field}: "${stray}" is not one of ${known.join(", ")}.`);
}

function crossedSides(def: ProductDef): string | undefined {
  const { side, hooks } = def;
  const crossing = hooks.find((hook) => (SIDE_OF_HOOK[hook] ?? side) !== side);
  if (crossing)
    return `${crossing} belongs to the ${SIDE_OF_HOOK[crossing]}'s side, and this row's side is ${side ?? "not set"}.`;
  if (def.skillThresholds && side !== "shooter") return "Only the shooter's side has skillThresholds.";
  const economy = hooks.find((hook) => SHOP_HOOKS.includes(hook));
  if (economy && isChipLike(def)) return `${economy} is a hook of the run's economy, which a chip cannot touch.`;
  if (side !== "shooter") return undefined;
  const money = def.reads.find((name) => !SHOOTER_READS.some((each) => each === name));
  if (money) return `The shooter's side cannot read ${money}.`;
  const hook = hooks.find((each) => MONEY_HOOKS.includes(each));
  if (hook) return `The shooter's side cannot see money, so it has no ${hook}.`;
  const target = def.targets.find((kind) => !DICE_TARGETS.includes(kind));
  return target && `The shooter's side cannot be aimed at a ${target}.`;
}

/** Checks craps' own rules for a row. It checks the sides again on loading, because a cast can get past the types. */
export function rowProblem(def: ProductDef): Refusal | undefined {
  if (def.kind === "financial") return refusal("INVALID_ROW", "Craps has no financial products.");
  const unknown =
    outside("side", def.side ? [def.side] : [], SIDES) ??
    outside("reads", def.reads, READS) ??
    outside("targets", def.targets, [...SHARED_TARGET_KINDS, ...TARGET_KINDS]) ??
    outside("requires", def.requires ?? [], REQUIREMENT_NAMES) ??
    outside("buyPhases", def.buyPhases, PHASES) ??
    outside("usePhases", def.usePhases, PHASES) ??
    outside("skillThresholds", Object.keys(def.skillThresholds ?? {}), SKILL_GATES);
  if (unknown) return unknown;
  for (const field of ["needsBets", "favours"] as const) {
    const notABet = def[field]?.find((name) => !isBetOrFamily(name));
    if (notABet) return refusal("INVALID_ROW", `${field}: "${notABet}" is not a bet or a family of bets.`);
  }
  if ((def.copies || def.repeats) && !isChipLike(def)) return refusal("INVALID_ROW", "Only a chip copies or repeats.");
  const crossed = crossedSides(def);
  return crossed === undefined ? undefined : refusal("WRONG_SIDE_HOOK", crossed);
}
