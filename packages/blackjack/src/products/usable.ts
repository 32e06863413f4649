import { type ProductDef, type Refusal, refusal, type Seat, type TunedProduct, unmetRequirement } from "@boxman/engine";
import { conditionsOf } from "../house/conditions.ts";
import { OPTIONAL_PLAYS } from "../round/terms.ts";
import type { BlackjackTable, Phase } from "../state.ts";
import { REQUIREMENTS } from "./requirements.ts";

/**
 * A consumable that lists no phases can be used in these. `busted` is left out so that play waits on a bust only for an
 * item that can help.
 */
const USUAL_PHASES: readonly Phase[] = ["betting", "insurance", "playing"];

const WHEN: Readonly<Record<Phase, string>> = {
  betting: "before the deal",
  insurance: "when insurance is offered",
  playing: "while you play a hand",
  busted: "when a hand has just bust",
};

/** Returns the name of a house rule in force that bans a consumable, if there is one. */
function banOn(table: BlackjackTable, { synergyTags }: ProductDef): string | undefined {
  return conditionsOf(table).bans.find(({ tag }) => tag === undefined || synergyTags.includes(tag))?.rule;
}

/** Says whether a house rule in force bans a consumable, or bars a play that it requires. */
export function isRuledOut(table: BlackjackTable, def: ProductDef): boolean {
  if (def.kind !== "consumable") return false;
  const { barred } = conditionsOf(table);
  return banOn(table, def) !== undefined || OPTIONAL_PLAYS.some((play) => barred[play] && def.requires?.includes(play));
}

/**
 * Says why a consumable cannot be used in a phase. The reason may be a house rule, the row's phases or its
 * requirements.
 */
export function unusable(table: BlackjackTable, seat: Seat, product: TunedProduct, phase: Phase): Refusal | undefined {
  const { def } = product;
  const ban = banOn(table, def);
  if (ban) return refusal("HOUSE_RULE", `${ban} bans ${def.name}.`);
  const phases = def.usePhases.length > 0 ? (def.usePhases as readonly Phase[]) : USUAL_PHASES;
  if (phases.includes(phase)) return unmetRequirement(REQUIREMENTS, table, seat, product);
  return refusal("WRONG_PHASE", `${def.name} is used ${phases.map((each) => WHEN[each]).join(" or ")}.`);
}
