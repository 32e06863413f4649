// These types describe rows as authors write them. They infer the types of a row's knobs and memory.

import type { Neighbour, Rarity, Trait } from "./kinds.ts";
import type { NumberKnob } from "./knobs.ts";
import type { OfferConditions, ProductFilter } from "./row-schemas.ts";

export type Knobs = Readonly<Record<string, NumberKnob>>;
export type KnobValues<K extends Knobs> = { readonly [Name in keyof K]: number };

/** Every product's row has these fields. */
export interface BaseProduct<K extends Knobs = Knobs, M = unknown> {
  /** Use lower-case letters, digits and hyphens. The pack's name is put before the id. */
  readonly id: string;
  readonly name: string;
  /**
   * This is the card's text. `{name}` shows a knob, and `{memory}` or `{memory.key}` shows the memory.
   * `{name|roll|rolls}` shows the first word if that number is 1, and the second if not.
   */
  readonly text: string;
  /** The rarity sets how often the product is offered, and its price. It is common by default. */
  readonly rarity?: Rarity;
  /** Set this to replace the price that the rarity gives. A product whose price is 0 is free. */
  readonly price?: number;
  /** Names an icon at game-icons.net, such as `"rolling-dices"`. */
  readonly icon?: string;
  /** Names a PNG, JPEG, WebP or SVG of the pack, such as `"art/joker.png"`, which the card shows in place of the icon. */
  readonly art?: string;
  /** Names a mode of the pack. The product is then offered only in that mode, and in those that extend it. */
  readonly mode?: string;
  /** With `false`, it is out of the game until a profile sets its `enabled` key, or a mode adds it to its pool. */
  readonly enabled?: boolean;
  /** The shop favours products that share a tag with what a player owns. */
  readonly synergyTags?: readonly string[];
  /**
   * Introduces a core to a newcomer, in plain words. Cores are shown in order of `rank`, and the first is recommended.
   * @example intro: { text: "Bet on the next roll, and know at once.", rank: 1 }
   */
  readonly intro?: { readonly text: string; readonly rank: number };
  /** Declare every number that the product uses here, so that a designer can tune it. */
  readonly knobs?: K;
  /** The product's memory starts as this small JSON value. */
  readonly memory?: M;
  /** Names a `times` knob that scales every `rng.chance` of the product's owner. */
  readonly luck?: keyof NoInfer<K> & string;
  /**
   * Says when the product may be offered. With `false` it never is, and only a command or a mode hands it out.
   * @example offered: { owns: ["overstock"], from: 3 }
   */
  readonly offered?: false | OfferConditions;
  /** Each copy takes no slot, cannot be sold, or cannot be destroyed. A modifier gives these to the copy that it is on. */
  readonly traits?: readonly Trait[];
}

/** A modifier attaches to one copy of another product, and its hooks run right after that copy's. */
export interface ModifierFields<K extends Knobs = Knobs> {
  /** It fits only the products that match this. By default it fits any permanent, on its own side if it has one. */
  readonly fits?: ProductFilter;
  /**
   * Lets offers come with it. `chance` names a `chance` knob, and `price` names a `percent` knob that scales the price.
   * @example inShop: { chance: "odds", price: "share" }
   */
  readonly inShop?: { readonly chance: keyof NoInfer<K> & string; readonly price?: keyof NoInfer<K> & string };
}

/** Every boss and house rule has these fields. */
export interface BaseRule<K extends Knobs = Knobs, M = unknown>
  extends Omit<BaseProduct<K, M>, "rarity" | "price" | "synergyTags" | "luck" | "offered" | "traits"> {
  /** The rule takes this much of the director's budget. The default is 1. */
  readonly cost?: number;
  /** The rule may be dealt from this ante or stage onwards. */
  readonly from?: number;
  /** The rule is dealt at this ante or stage and at no other, whatever the budget. */
  readonly at?: number;
  /** Rules are dealt in proportion to their weights. The default is 100. */
  readonly weight?: number;
  /** Lists the game's ready-made effects. A field whose value is `"{name}"` takes the value of that knob. */
  readonly effects?: readonly ({ readonly kind: string } & Readonly<Record<string, unknown>>)[];
}

/** A product that sits in a slot has neighbours, and so it has these extra fields. */
export interface BasePermanent<K extends Knobs = Knobs, M = unknown> extends BaseProduct<K, M> {
  /** Runs that neighbour's hooks again in this slot. */
  readonly copies?: Neighbour;
  /**
   * Runs that neighbour's hooks again in this slot, up to 4 times. `times` names the `count` knob that says how often.
   */
  readonly repeats?: { readonly neighbour: Neighbour; readonly times?: keyof NoInfer<K> & string };
}
