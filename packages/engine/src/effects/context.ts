import type { Rarity } from "../catalog/kinds.ts";
import type { Json } from "../json.ts";
import { resaleValue } from "../ownership/owned.ts";
import type { Content } from "../profile/content.ts";
import type { Rng } from "../random/hook-rng.ts";
import type { Member } from "./build.ts";

/** What every hook of every game is given. */
export interface HookContext<Knobs = Readonly<Record<string, number>>, Memory = Json> {
  /** The row's knobs, at the values that this table's profile gives them. */
  readonly knobs: Knobs;
  /** What `remember` last returned, or the row's `memory` before that. */
  readonly memory: Memory;
  readonly rng: Rng;
  /** What a consumable was aimed at, in the order of its row's `targets`. */
  readonly targets: readonly string[];
}

/** What a product that reads `neighbours` learns of another. */
export interface NeighbourInfo {
  readonly id: string;
  readonly rarity: Rarity;
  readonly synergyTags: readonly string[];
  /** What it would sell for. */
  readonly worth: number;
}

export interface Neighbours {
  readonly left: NeighbourInfo | null;
  readonly right: NeighbourInfo | null;
  /** Every other permanent of the loadout, by slot. */
  readonly others: readonly NeighbourInfo[];
  readonly emptySlots: number;
}

/** Answers one of the names that a product's row lists under `reads`. */
export type Reader = (name: string, member: Member) => unknown;

const NO_TARGETS: readonly string[] = Object.freeze([]);

/** Builds the last argument of every hook from what all hooks get and what its row `reads`. Its caller adds the facts of the call. */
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

export function neighboursOf(content: Content, member: Member): Neighbours {
  const { slots, capacity } = member.build.loadout();
  const described = slots.map((item): NeighbourInfo => {
    const { rarity, def } = content.product(item.id);
    return { id: item.id, rarity, synergyTags: def.synergyTags, worth: resaleValue(content, item) };
  });
  const slot = slots.findIndex((item) => item.uid === member.item.uid);
  return {
    left: described[slot - 1] ?? null,
    right: (slot >= 0 && described[slot + 1]) || null,
    others: described.filter((_, index) => index !== slot),
    emptySlots: Math.max(0, capacity - slots.length),
  };
}
