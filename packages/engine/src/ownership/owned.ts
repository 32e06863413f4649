import type { Trait } from "../catalog/kinds.ts";
import { copyOf, type Json, type Writable } from "../json.ts";
import { MAX_MONEY, mulDiv } from "../money.ts";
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
  /** These are attached to this copy. Each folds right after it, and leaves with it. */
  readonly modifiers?: readonly Owned[];
  /** Commands have added this much to what the copy sells for. It may be negative. */
  readonly extraResale?: number;
  /** This is the last result of its `status` hook, which its card shows. */
  readonly status?: string;
  /** The copy is turned off for as long as the copy with this uid is at the table. */
  readonly mutedBy?: number;
}

/** Holds the consumables that are not used yet. */
export interface Holdings {
  readonly items: readonly Owned[];
  readonly capacity: number;
}

/** Says how many consumables a seat has used, and gives the id of the last. */
export interface ItemsUsed {
  readonly count: number;
  readonly last: string | null;
}

export const NONE_USED: ItemsUsed = Object.freeze({ count: 0, last: null });

/** Holds every product of a seat that takes part in a fold. */
export interface Loadout {
  readonly core: Owned | null;
  readonly upgrades?: readonly Owned[];
  readonly slots: readonly Owned[];
  readonly capacity: number;
  /** Lists the consumables used this round, in order of use. */
  readonly preparations: readonly Owned[];
  /** These copies run the hooks of the environment rules in force, and keep their memories. */
  readonly rules?: readonly Owned[];
}

export function resaleValue(content: Content, { paid, extraResale = 0 }: Owned): number {
  return Math.max(0, Math.min(MAX_MONEY, mulDiv(paid, content.shop.resale, 100) + extraResale));
}

/** Says whether a copy has a trait, from its own row or from one of its modifiers. */
export function hasTrait(content: Content, { id, modifiers }: Owned, trait: Trait): boolean {
  const gives = (each: string): boolean => content.product(each).def.traits?.includes(trait) ?? false;
  return gives(id) || (modifiers?.some((modifier) => gives(modifier.id)) ?? false);
}

/** Counts the slots that these copies fill. */
export function slotsFilled(content: Content, items: readonly Owned[]): number {
  let filled = 0;
  for (const item of items) if (!hasTrait(content, item, "noSlot")) filled++;
  return filled;
}

function pushWithModifiers(all: Owned[], items: readonly Owned[]): Owned[] {
  for (const item of items) {
    all.push(item);
    if (item.modifiers) all.push(...item.modifiers);
  }
  return all;
}

/**
 * Returns a loadout's items in the order that every fold takes them: core, upgrades, permanents by slot, preparations,
 * and last the environment rules. Each is followed by its modifiers.
 */
export function inFoldOrder({ core, upgrades, slots, preparations, rules }: Loadout): Owned[] {
  const all: Owned[] = [];
  if (core) pushWithModifiers(all, [core]);
  if (upgrades) pushWithModifiers(all, upgrades);
  pushWithModifiers(all, slots);
  pushWithModifiers(all, preparations);
  return rules ? pushWithModifiers(all, rules) : all;
}

function isAmong({ id, modifiers }: Owned, ids: ReadonlySet<string>): boolean {
  return ids.has(id) || someAmong(modifiers, ids);
}

function someAmong(items: readonly Owned[] | undefined, ids: ReadonlySet<string>): boolean {
  if (items) for (const item of items) if (isAmong(item, ids)) return true;
  return false;
}

/** Says whether a loadout holds any of these products. Every action asks this many times, so it makes no list. */
export function holdsAny({ core, upgrades, slots, preparations, rules }: Loadout, ids: ReadonlySet<string>): boolean {
  if (core && isAmong(core, ids)) return true;
  return someAmong(slots, ids) || someAmong(upgrades, ids) || someAmong(preparations, ids) || someAmong(rules, ids);
}

/** Returns every copy that a seat has in its loadout and holdings, modifiers included. */
export function possessions({ loadout, holdings }: { loadout: Loadout; holdings: Holdings }): Owned[] {
  return pushWithModifiers(inFoldOrder(loadout), holdings.items);
}

/** Returns the copy that a modifier is on, or undefined if the item is not a modifier. */
export function hostOf(items: readonly Owned[], { uid }: Owned): Owned | undefined {
  return items.find(({ modifiers }) => modifiers?.some((modifier) => modifier.uid === uid));
}

export function emptyLoadout(capacity: number): Loadout {
  return { core: null, slots: [], capacity, preparations: [] };
}

/** Says what becomes of a copy. It is dropped if the result is undefined. */
export type CopyChange = (item: Owned) => Owned | undefined;

/** Returns some copies with a change made to each of them, and to each of their modifiers. */
export function mapCopies(items: readonly Owned[], change: CopyChange): Owned[] {
  return items
    .map((item) => {
      const changed = change(item);
      return changed?.modifiers ? copyOf(changed, { modifiers: mapCopies(changed.modifiers, change) }) : changed;
    })
    .filter((item) => item !== undefined);
}

export function mapLoadout(
  { core, upgrades, slots, capacity, preparations, rules }: Loadout,
  change: CopyChange,
): Loadout {
  const mapped: Writable<Loadout> = {
    core: (core && mapCopies([core], change)[0]) ?? null,
    slots: mapCopies(slots, change),
    capacity,
    preparations: mapCopies(preparations, change),
  };
  if (upgrades) mapped.upgrades = mapCopies(upgrades, change);
  if (rules) mapped.rules = mapCopies(rules, change);
  return mapped;
}
