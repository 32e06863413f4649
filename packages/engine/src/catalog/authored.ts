// Rows as their authors write them, with the types of their knobs and memory inferred.

import type { Neighbour, Rarity } from "./kinds.ts";
import type { NumberKnob } from "./knobs.ts";

/** A row's knobs by name. */
export type Knobs = Readonly<Record<string, NumberKnob>>;
export type KnobValues<K extends Knobs> = { readonly [Name in keyof K]: number };

/** The part of a row that every product has. */
export interface BaseProduct<K extends Knobs = Knobs, M = unknown> {
  /** Lower-case letters, digits and hyphens. The pack's name is put before it. */
  readonly id: string;
  readonly name: string;
  /**
   * The card's text. `{name}` shows a knob; `{memory}` or `{memory.key}` shows the memory; `{name|roll|rolls}` shows the
   * first word if that number is 1, and the second if not.
   */
  readonly text: string;
  /** Common by default. It sets how often the product is offered, and its price. */
  readonly rarity?: Rarity;
  /** A price of its own, in place of its rarity's. */
  readonly price?: number;
  /** The name of an icon at game-icons.net, such as `"rolling-dices"`. */
  readonly icon?: string;
  /** The shop favours products that share a tag with what a player owns. */
  readonly synergyTags?: readonly string[];
  /** Every number that the product uses, so that a designer can tune it. */
  readonly knobs?: K;
  /** What it remembers at first: a small JSON value. */
  readonly memory?: M;
  /** The name of a `times` knob that scales every `rng.chance` of its owner. */
  readonly luck?: keyof NoInfer<K> & string;
}

/** The row of a product that sits in a slot, and so has neighbours. */
export interface BasePermanent<K extends Knobs = Knobs, M = unknown> extends BaseProduct<K, M> {
  /** Runs that neighbour's hooks again in this slot. */
  readonly copies?: Neighbour;
  /** Runs that neighbour's hooks again in this slot, as often as the `count` knob named by `times` says: 4 at most. */
  readonly repeats?: { readonly neighbour: Neighbour; readonly times?: keyof NoInfer<K> & string };
}
