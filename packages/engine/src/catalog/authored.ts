// These types describe rows as authors write them. They infer the types of a row's knobs and memory.

import type { Neighbour, Rarity } from "./kinds.ts";
import type { NumberKnob } from "./knobs.ts";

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
  /** Set this to replace the price that the rarity gives. */
  readonly price?: number;
  /** Names an icon at game-icons.net, such as `"rolling-dices"`. */
  readonly icon?: string;
  /** Names a PNG, JPEG, WebP or SVG of the pack, such as `"art/joker.png"`, which the card shows in place of the icon. */
  readonly art?: string;
  /** Names a mode of the pack. The product is then offered only in that mode, and in those that extend it. */
  readonly mode?: string;
  /** The shop favours products that share a tag with what a player owns. */
  readonly synergyTags?: readonly string[];
  /** Declare every number that the product uses here, so that a designer can tune it. */
  readonly knobs?: K;
  /** The product's memory starts as this small JSON value. */
  readonly memory?: M;
  /** Names a `times` knob that scales every `rng.chance` of the product's owner. */
  readonly luck?: keyof NoInfer<K> & string;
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
