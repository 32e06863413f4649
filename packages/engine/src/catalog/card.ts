import type { ProductKind, Rarity } from "./kinds.ts";

/** Holds what players are shown of a product. */
export interface Card {
  readonly id: string;
  readonly name: string;
  readonly kind: ProductKind;
  readonly side: string | null;
  readonly rarity: Rarity;
  readonly icon: string | null;
  /** This is the address of the card's picture on the server. */
  readonly art: string | null;
  readonly synergyTags: readonly string[];
  readonly text: string;
  /** These are the cards of the modifiers that an owned or an offered copy carries. */
  readonly modifiers?: readonly Card[];
}
