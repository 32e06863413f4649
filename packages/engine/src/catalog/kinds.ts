export const PRODUCT_KINDS = ["core", "permanent", "consumable", "financial"] as const;
export type ProductKind = (typeof PRODUCT_KINDS)[number];

export const RARITIES = ["common", "uncommon", "rare", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

/** A product uses these names to refer to another slot of its loadout. */
export const NEIGHBOURS = ["left", "right", "first", "last"] as const;
export type Neighbour = (typeof NEIGHBOURS)[number];
