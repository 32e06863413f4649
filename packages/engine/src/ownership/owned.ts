import type { Json } from "../json.ts";
import { mulDiv } from "../money.ts";
import type { Content } from "../profile/content.ts";

/** Describes one copy of a product that a seat owns. */
export interface Owned {
  /** No other copy at the table has the same uid. */
  readonly uid: number;
  readonly id: string;
  /** The seat really paid this much. Resale and refunds start from it. */
  readonly paid: number;
  readonly memory: Json;
  /** A preparation keeps the targets that were chosen when it was used. */
  readonly targets?: readonly string[];
}

/** Holds the consumables that are not used yet. */
export interface Holdings {
  readonly items: readonly Owned[];
  readonly capacity: number;
}

/** Holds every product of a seat that takes part in a fold. */
export interface Loadout {
  readonly core: Owned | null;
  readonly slots: readonly Owned[];
  readonly capacity: number;
  /** Lists the consumables used this round, in order of use. */
  readonly preparations: readonly Owned[];
}

export function resaleValue(content: Content, item: Owned): number {
  return mulDiv(item.paid, content.shop.resale, 100);
}

/** Returns a loadout's items in the order that every fold takes them: core, permanents by slot, then preparations. */
export function inFoldOrder({ core, slots, preparations }: Loadout): Owned[] {
  return core ? [core, ...slots, ...preparations] : [...slots, ...preparations];
}

export function emptyLoadout(capacity: number): Loadout {
  return { core: null, slots: [], capacity, preparations: [] };
}

/** Returns a loadout with each item replaced by what `change` gives for it, or dropped where that is nothing. */
export function mapLoadout(loadout: Loadout, change: (item: Owned) => Owned | undefined): Loadout {
  const changed = (items: readonly Owned[]): Owned[] => items.map(change).filter((item) => item !== undefined);
  return {
    core: (loadout.core && change(loadout.core)) ?? null,
    slots: changed(loadout.slots),
    capacity: loadout.capacity,
    preparations: changed(loadout.preparations),
  };
}
