import type { ProductGain, ProductKind, ProductLoss, WareKind } from "../catalog/kinds.ts";
import type { Command } from "../commands/command.ts";

interface AboutProduct {
  readonly productId: string;
  readonly kind: ProductKind;
}

/** Only what a shop sells can be bought, so a purchase's `kind` may be passed on in a filter. */
interface Bought {
  readonly kind: WareKind;
}

/** A product of any game can react to these events. */
export type SharedEvent =
  /** This very copy has joined its seat, or has left it. */
  | { readonly type: "arrive"; readonly how: ProductGain }
  | { readonly type: "leave"; readonly how: ProductLoss }
  /** Another product has joined the seat in any way. `copy` names it in a command. */
  | ({ readonly type: "gain"; readonly how: ProductGain; readonly copy: string } & AboutProduct)
  /** Another product has left the seat in any way, which includes a consumable being used. */
  | ({ readonly type: "remove"; readonly how: ProductLoss } & AboutProduct)
  | ({ readonly type: "buy" } & AboutProduct)
  | ({ readonly type: "sell" } & AboutProduct)
  /** The owner has turned down what is left of the products that this one offered, such as those in a booster. */
  | ({ readonly type: "skip" } & AboutProduct)
  | { readonly type: "reroll" };

export const SHARED_EVENTS: readonly SharedEvent["type"][] = [
  "arrive",
  "leave",
  "gain",
  "remove",
  "buy",
  "sell",
  "skip",
  "reroll",
];

/**
 * A reaction answers one type of event with commands. Its name is the event's type after `on`, as in `onReroll`.
 * @example onReroll: (_event, { memory }) => [setMemory(memory + 1)]
 */
export type Reactions<Event extends { readonly type: string }, Context> = {
  readonly [Type in Event["type"] as `on${Capitalize<Type>}`]?: (
    event: Event & { readonly type: Type } & (Type extends "buy" ? Bought : unknown),
    ctx: Context,
  ) => Command[];
};

/** Several events are raised in every action, so each type's name is put together only once. */
const HOOK_NAMES = new Map<string, string>();

/** Returns the name of the hook that reacts to a type of event. */
export function hookOf(type: string): string {
  let hook = HOOK_NAMES.get(type);
  if (hook === undefined) {
    hook = `on${type.charAt(0).toUpperCase()}${type.slice(1)}`;
    HOOK_NAMES.set(type, hook);
  }
  return hook;
}
