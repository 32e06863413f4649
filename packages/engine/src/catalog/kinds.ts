export const PRODUCT_KINDS = ["core", "permanent", "consumable", "financial"] as const;
export type ProductKind = (typeof PRODUCT_KINDS)[number];

export const RARITIES = ["common", "uncommon", "rare", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

/** Another slot of the same loadout, as seen from a product's own. */
export const NEIGHBOURS = ["left", "right", "first", "last"] as const;
export type Neighbour = (typeof NEIGHBOURS)[number];
