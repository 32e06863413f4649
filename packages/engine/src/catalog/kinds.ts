export const PRODUCT_KINDS = [
  "core",
  "permanent",
  "consumable",
  "financial",
  "upgrade",
  "booster",
  "modifier",
] as const;
/** An environment rule that has hooks takes part in folds as a product of the kind `rule`. */
export type ProductKind = (typeof PRODUCT_KINDS)[number] | "rule";

/** A shop sells products of these kinds, and a command can hand them out. */
export const WARE_KINDS = ["permanent", "consumable", "upgrade", "booster"] as const;
export type WareKind = (typeof WARE_KINDS)[number];

export const RARITIES = ["common", "uncommon", "rare", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

/** A product uses these names to refer to another slot of its loadout. A modifier's `host` is the copy that it is on. */
export const NEIGHBOURS = ["left", "right", "first", "last", "host"] as const;
export type Neighbour = (typeof NEIGHBOURS)[number];

/**
 * A copy with these traits takes no slot, cannot be sold, or cannot be destroyed or transformed by another product. A
 * consumable with the last one reacts to events before it is used.
 */
export const TRAITS = ["noSlot", "noSale", "noDestroy", "reactsUnused"] as const;
export type Trait = (typeof TRAITS)[number];

export const TRAIT_WORDS: Readonly<Record<Trait, string>> = {
  noSlot: "Takes no slot",
  noSale: "Cannot be sold",
  noDestroy: "Cannot be destroyed",
  reactsUnused: "Works while it is held",
};

export function isWare(kind: ProductKind): boolean {
  return (WARE_KINDS as readonly ProductKind[]).includes(kind);
}

/** These say how a copy joined a seat, and how it left. */
export type ProductGain = "bought" | "picked" | "equipped" | "granted" | "dealt";
export type ProductLoss = "sold" | "used" | "expired" | "destroyed" | "benched" | "returned" | "transformed" | "lifted";
