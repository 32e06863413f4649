import { type ProductDef, type Refusal, refusal } from "@boxman/engine";
import { isBetOrFamily } from "../run/boss.ts";
import { TARGET_KINDS } from "../run/commands.ts";
import { ECONOMY_HOOKS } from "../run/economy.ts";
import { PHASES } from "../table/state.ts";
import { READS, SHOOTER_READS } from "./reads.ts";
import { SKILL_GATES } from "./skill.ts";

const SIDES = ["shooter", "bettor"];
const SIDE_OF_HOOK: Readonly<Record<string, string>> = { onPostRoll: "shooter", onPostResolve: "bettor" };

const REQUIREMENT_NAMES = ["firstUse", "boss", "shop", "sevenOutLimit", "freeSlot", "legendaryChip"] as const;
export type RequirementName = (typeof REQUIREMENT_NAMES)[number];

export const CRAPS_HOOKS: readonly string[] = [...Object.keys(SIDE_OF_HOOK), ...ECONOMY_HOOKS];

export function isChip(def: ProductDef): boolean {
  return def.kind === "permanent" && def.side !== undefined;
}

/** A chip goes to a seat of its own side, and any other product to a bettor. */
export function suitsSeat({ def }: { readonly def: ProductDef }, { role }: { readonly role: string }): boolean {
  return (isChip(def) ? def.side : "bettor") === (role === "bot_shooter" ? "shooter" : role);
}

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
  const economy = hooks.find((hook) => ECONOMY_HOOKS.includes(hook));
  if (economy && isChip(def)) return `${economy} is a hook of the run's economy, which a chip cannot touch.`;
  if (side !== "shooter") return undefined;
  const money = def.reads.find((name) => !SHOOTER_READS.some((each) => each === name));
  if (money) return `The shooter's side cannot read ${money}.`;
  return hooks.includes("onUse") || def.targets.length > 0
    ? "The shooter's side has no commands or targets."
    : undefined;
}

/** Checks craps' own rules for a row. It checks the sides again on loading, because a cast can get past the types. */
export function rowProblem(def: ProductDef): Refusal | undefined {
  if (def.kind === "financial") return refusal("INVALID_ROW", "Craps has no financial products.");
  const unknown =
    outside("side", def.side ? [def.side] : [], SIDES) ??
    outside("reads", def.reads, READS) ??
    outside("targets", def.targets, TARGET_KINDS) ??
    outside("requires", def.requires ?? [], REQUIREMENT_NAMES) ??
    outside("buyPhases", def.buyPhases, PHASES) ??
    outside("usePhases", def.usePhases, PHASES) ??
    outside("skillThresholds", Object.keys(def.skillThresholds ?? {}), SKILL_GATES);
  if (unknown) return unknown;
  const notABet = def.needsBets?.find((name) => !isBetOrFamily(name));
  if (notABet) return refusal("INVALID_ROW", `needsBets: "${notABet}" is not a bet or a family of bets.`);
  if ((def.copies || def.repeats) && !isChip(def)) return refusal("INVALID_ROW", "Only a chip copies or repeats.");
  const crossed = crossedSides(def);
  return crossed === undefined ? undefined : refusal("WRONG_SIDE_HOOK", crossed);
}
