import { type ProductKind, type Rarity, TRAITS, type Trait } from "../catalog/kinds.ts";
import { copyOf, type Json } from "../json.ts";
import { hasTrait, inFoldOrder, type Owned, resaleValue, slotsFilled } from "../ownership/owned.ts";
import type { Content } from "../profile/content.ts";
import type { Rng } from "../random/hook-rng.ts";
import type { Member } from "./build.ts";

/** Every hook of every game is given this context. */
export interface HookContext<Knobs = Readonly<Record<string, number>>, Memory = Json> {
  /** These are the row's knobs, at the values that this table's profile gives them. */
  readonly knobs: Knobs;
  /** This is what `remember` last returned, or the row's `memory` if it has not run yet. */
  readonly memory: Memory;
  readonly rng: Rng;
  /** These are the targets that the player chose for `onUse`, in the order of its row's `targets`. */
  readonly targets: readonly string[];
}

/** A product that reads `neighbours` or `owned` learns this about each copy. */
export interface NeighbourInfo {
  readonly id: string;
  /** A command takes this to name the copy. */
  readonly copy: string;
  readonly kind: ProductKind;
  /** At craps this is `"shooter"` or `"bettor"`. It is null for a product without a side. */
  readonly side: string | null;
  readonly rarity: Rarity;
  readonly synergyTags: readonly string[];
  /** This is what the product would sell for. */
  readonly worth: number;
  /** These are the ids of the modifiers that are on it. */
  readonly modifiers: readonly string[];
  /** These are its own traits, and those that its modifiers give it. */
  readonly traits: readonly Trait[];
}

export interface Neighbours {
  /** This is the copy itself or, for a modifier, the copy that it is on. */
  readonly self: NeighbourInfo;
  readonly left: NeighbourInfo | null;
  readonly right: NeighbourInfo | null;
  /** These are all the other permanents of the loadout, in slot order. */
  readonly others: readonly NeighbourInfo[];
  readonly emptySlots: number;
}

/** Returns the value for one of the names that a product's row lists under `reads`. */
export type Reader = (name: string, member: Member) => unknown;

const NO_TARGETS: readonly string[] = Object.freeze([]);

/**
 * Builds the context that a hook takes as its last argument. It holds the fields that every hook gets, and the values
 * that the product's row lists under `reads`. The caller adds any facts that are particular to the call.
 */
export function hookContext(member: Member, rng: Rng, read: Reader): HookContext {
  const { product, memory, item } = member;
  const context = { knobs: product.knobs, memory, rng, targets: item.targets ?? NO_TARGETS };
  const { reads } = product.def;
  // A simulation makes millions of these calls, and `for…of` is slow over a frozen list.
  for (let at = 0; at < reads.length; at++) {
    const name = reads[at] as string;
    (context as Record<string, unknown>)[name] = read(name, member);
  }
  return context;
}

function describeCopy(content: Content, item: Owned): NeighbourInfo {
  const { rarity, def } = content.product(item.id);
  const { id, kind, side = null, synergyTags } = def;
  const modifiers = item.modifiers?.map((each) => each.id) ?? [];
  const traits = TRAITS.filter((trait) => hasTrait(content, item, trait));
  const worth = resaleValue(content, item);
  return { id, copy: String(item.uid), kind, side, rarity, synergyTags, worth, modifiers, traits };
}

export function neighboursOf(content: Content, member: Member): Neighbours {
  const { slots, capacity } = member.build.loadout();
  const own = (member.host ?? member).item;
  const described = slots.map((item) => describeCopy(content, item));
  const slot = slots.findIndex((item) => item.uid === own.uid);
  return {
    self: described[slot] ?? describeCopy(content, own),
    left: described[slot - 1] ?? null,
    right: (slot >= 0 && described[slot + 1]) || null,
    others: described.filter((_, index) => index !== slot),
    emptySlots: Math.max(0, capacity - slotsFilled(content, slots)),
  };
}

/** Describes a member's core, upgrades and permanents, and then `items`, which are its seat's unused consumables. */
export function ownedBy(content: Content, { build }: Member, items: readonly Owned[]): NeighbourInfo[] {
  const lasting = inFoldOrder(copyOf(build.loadout(), { preparations: [], rules: [] }));
  return [...lasting, ...items].map((item) => describeCopy(content, item)).filter(({ kind }) => kind !== "modifier");
}
