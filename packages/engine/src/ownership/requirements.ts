import type { TunedProduct } from "../profile/content.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Seat } from "../table/state.ts";

/** A requirement must be met for a consumable to have any effect. A row names it under `requires`. */
export interface Requirement<T> {
  /** A player is given this reason while the requirement is not met, such as "no boss is in force". */
  readonly otherwise: string;
  isMet(table: T, seat: Seat, product: TunedProduct): boolean;
}

/** This is for a consumable whose second copy would add nothing to the first in the same round. */
export const FIRST_USE: Requirement<unknown> = {
  otherwise: "one is already in play",
  isMet: (_table, { loadout }, product) => !loadout.preparations.some(({ id }) => id === product.id),
};

/** Refuses a consumable that would be used up for nothing. `requirements` holds all of the game's, by name. */
export function unmetRequirement<T>(
  requirements: Readonly<Record<string, Requirement<T>>>,
  table: T,
  seat: Seat,
  product: TunedProduct,
): Refusal | undefined {
  const { name, requires = [] } = product.def;
  const unmet = requires.map((each) => requirements[each]).find((each) => each && !each.isMet(table, seat, product));
  return unmet && refusal("NO_EFFECT", `${name} would do nothing now, because ${unmet.otherwise}.`);
}
