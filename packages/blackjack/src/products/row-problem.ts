import { didYouMean, type ProductDef, type Refusal, refusal, SHARED_TARGET_KINDS } from "@boxman/engine";
import { PHASES } from "../state.ts";
import { FINANCIAL_SIDES } from "./position-terms.ts";
import { READS } from "./reads.ts";
import { REQUIREMENTS } from "./requirements.ts";
import { FINANCIAL_HOOKS } from "./seams.ts";
import { TARGET_KINDS } from "./targets.ts";

function stray(field: string, given: readonly string[], known: readonly string[]): string | undefined {
  const name = given.find((each) => !known.includes(each));
  return name && `${field} takes ${known.join(", ")}, not "${name}".${didYouMean(name, known)}`;
}

function financialProblem({ side, hooks, luck }: ProductDef): string | undefined {
  if (!FINANCIAL_SIDES.some((each) => each === side)) return 'A financial product\'s side is "investment" or "loan".';
  const needed: readonly string[] = side === "loan" ? ["onOpen"] : FINANCIAL_HOOKS;
  if (!luck && hooks.length === needed.length && needed.every((hook) => hooks.includes(hook))) return undefined;
  return `${side === "loan" ? "A loan" : "An investment"} has ${needed.join(" and ")}, and no other hook or luck.`;
}

function passiveProblem({ side, hooks }: ProductDef): string | undefined {
  if (side !== undefined) return "At blackjack only a financial product has a side.";
  const hook = FINANCIAL_HOOKS.find((each) => hooks.includes(each));
  return hook && `Only a financial product has ${hook}.`;
}

/** Checks blackjack's own rules for a row that has passed the engine's checks. */
export function rowProblem(def: ProductDef): Refusal | undefined {
  const problem =
    stray("reads", def.reads, READS) ??
    stray("targets", def.targets, [...SHARED_TARGET_KINDS, ...TARGET_KINDS]) ??
    stray("requires", def.requires ?? [], Object.keys(REQUIREMENTS)) ??
    stray("usePhases", def.usePhases, PHASES) ??
    stray("buyPhases", def.buyPhases, ["betting"]) ??
    (def.kind === "financial" ? financialProblem(def) : passiveProblem(def));
  if (problem) return refusal("INVALID_ROW", problem);
  if (def.skillThresholds) return refusal("INVALID_ROW", "Blackjack has no throw, so no skillThresholds.");
  if (def.favours) return refusal("INVALID_ROW", "Blackjack has one kind of bet, so no favours.");
  if (def.needsBets) return refusal("INVALID_ROW", "Blackjack has one kind of bet, so no needsBets.");
  const targets = def.hooks.includes("onUse") ? 0 : def.targets.length;
  if (def.kind !== "consumable" && targets + def.usePhases.length > 0) {
    return refusal("INVALID_ROW", "Only a consumable has usePhases, or has targets without onUse.");
  }
  return undefined;
}
