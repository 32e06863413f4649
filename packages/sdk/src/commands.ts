import type { Command, Json, ProductFilter, SharedCommand } from "@boxman/engine";

// Products of both games can give these commands.

/**
 * Names one of the player's copies. It is `"self"`, `"host"` (the copy that a modifier is on), `"left"`, `"right"`,
 * `"first"`, `"last"` or `"random"` (another permanent), or else a `copy` from a target, an event or a read. A command
 * that is given no copy does nothing.
 */
export type CopyName = string | undefined;

/**
 * Names products by one id, by several, or by a filter such as `{ kind: "permanent", rarity: "rare" }`. An id may leave
 * out the pack if it is the product's own. A filter picks as the shop would, and never a permanent that the player owns.
 */
export type Products = string | readonly string[] | ProductFilter;

/** One answer to a question that a product asks. */
export interface Answer {
  readonly label: string;
  readonly commands: readonly Command[];
}

function filterOf(products: Products): ProductFilter {
  if (typeof products === "string") return { ids: [products] };
  return Array.isArray(products) ? { ids: products } : (products as ProductFilter);
}

/** No copy has the uid 0. */
const nameOf = (copy: CopyName): string => copy ?? "0";
const shared = (command: SharedCommand): Command => command;

/**
 * Pays the owner. A chip cannot.
 * @example onUse: ({ knobs }) => [gain(knobs.amount)]
 */
export function gain(amount: number): Command {
  return shared({ command: "gain", amount });
}

/**
 * Charges the owner this amount, or their whole bankroll if that is less.
 * @example onBlindClear: (_event, { knobs }) => [pay(knobs.rent)]
 */
export function pay(amount: number): Command {
  return shared({ command: "pay", amount });
}

/**
 * Pays the owner a percentage of this blind's target, or at blackjack of this stage's.
 * @example onUse: ({ knobs }) => [gainShareOfTarget(knobs.share)]
 */
export function gainShareOfTarget(percent: number): Command {
  return { command: "gainShareOfTarget", percent };
}

/**
 * Scales this blind's target, or at blackjack this stage's, to a percentage of what it is.
 * @example onArrive: (_event, { knobs }) => [scaleTarget(knobs.harder)]
 */
export function scaleTarget(percent: number): Command {
  return { command: "scaleTarget", percent };
}

/**
 * Replaces the product's memory.
 * @example onReroll: (_event, { memory, knobs }) => [setMemory(memory + knobs.step)]
 */
export function setMemory(memory: Json): Command {
  return shared({ command: "setMemory", memory });
}

/**
 * Asks the player for the row's `targets`, and then runs its `onUse`.
 * @example onArrive: () => [activate()]
 */
export function activate(): Command {
  return shared({ command: "activate" });
}

/**
 * Asks the player a question with up to 8 answers, and gives the commands of the one that they choose.
 * @example ask("Take a boon.", [{ label: "100 in cash", commands: [gain(100)] }, { label: "Nothing", commands: [] }])
 */
export function ask(prompt: string, answers: readonly Answer[], { optional = false } = {}): Command {
  const options = answers.map(({ label, commands }) => ({ label, commands: [...commands] }));
  return shared({ command: "ask", prompt, options, optional });
}

/**
 * Gives the owner one of these products free of charge, if they have room for it.
 * @example onBlindStart: () => [giveProduct({ kind: "permanent", side: "bettor", rarity: "common" })]
 */
export function giveProduct(products: Products, { modifiers = [] as string[] } = {}): Command {
  return shared({ command: "giveProduct", of: filterOf(products), ...(modifiers.length > 0 && { modifiers }) });
}

/**
 * Shows the owner `count` of these products, of which they may take `picks` free of charge.
 * @example onUse: ({ knobs }) => [offerProducts({ kind: "permanent" }, knobs.shown)]
 */
export function offerProducts(products: Products, count: number, picks = 1): Command {
  return shared({ command: "offerProducts", of: filterOf(products), count, picks });
}

/**
 * Adds one of these products to the open shop, at `percent` of its price.
 * @example onShopOpen: () => [stockProduct({ rarity: "rare" }, { percent: 0 })]
 */
export function stockProduct(products: Products, { percent = 100, modifiers = [] as string[] } = {}): Command {
  return shared({
    command: "stockProduct",
    of: filterOf(products),
    percent,
    ...(modifiers.length > 0 && { modifiers }),
  });
}

/**
 * Fills an open shop's shelves afresh.
 * @example onUse: () => [restockShop()]
 */
export function restockShop(): Command {
  return { command: "restockShop" };
}

/**
 * Gives the owner another copy of a permanent or a consumable, with the same memory, if they have room for it.
 * @example onLeave: ({ how }) => (how === "sold" ? [duplicateCopy("random")] : [])
 */
export function duplicateCopy(copy: CopyName, { modifiers = [] as string[] } = {}): Command {
  return shared({ command: "duplicateCopy", copy: nameOf(copy), ...(modifiers.length > 0 && { modifiers }) });
}

/**
 * Turns a copy into one of these products, of the same kind. It keeps its slot, its cost and its modifiers.
 * @example onBlindClear: () => [transformCopy("self", "butterfly")]
 */
export function transformCopy(copy: CopyName, into: Products): Command {
  return shared({ command: "transformCopy", copy: nameOf(copy), of: filterOf(into) });
}

/**
 * Destroys a copy, unpaid.
 * @example onBlindStart: () => [destroyCopy("right")]
 */
export function destroyCopy(copy: CopyName): Command {
  return shared({ command: "destroyCopy", copy: nameOf(copy) });
}

/**
 * Moves a permanent to a slot, counted from 1, or to the last if there are fewer.
 * @example onRoll: () => [moveCopy("random", 1)]
 */
export function moveCopy(copy: CopyName, slot: number): Command {
  return shared({ command: "moveCopy", copy: nameOf(copy), slot });
}

/**
 * Puts one of these modifiers on a copy. A copy carries 4 at most, and each only once.
 * @example onUse: ({ targets }) => [addModifier(targets[0], "foil")]
 */
export function addModifier(copy: CopyName, modifiers: Products): Command {
  return shared({ command: "addModifier", copy: nameOf(copy), of: filterOf(modifiers) });
}

/**
 * Takes these modifiers off a copy, or by default all of them.
 * @example onUse: ({ targets }) => [removeModifier(targets[0], "rental")]
 */
export function removeModifier(copy: CopyName, modifiers: Products = {}): Command {
  return shared({ command: "removeModifier", copy: nameOf(copy), of: filterOf(modifiers) });
}

/**
 * Adds to what a copy sells for, or with a negative amount takes from it. A chip cannot raise it above the copy's cost.
 * @example onBlindClear: (_event, { knobs }) => [addResale("self", knobs.step)]
 */
export function addResale(copy: CopyName, amount: number): Command {
  return shared({ command: "addResale", copy: nameOf(copy), amount });
}

/**
 * Turns some permanents off until this product mutes others or leaves. With no copies, it turns them all back on.
 * @example onRoll: () => [muteCopies("random")]
 */
export function muteCopies(...copies: CopyName[]): Command {
  return shared({ command: "muteCopies", copies: copies.map(nameOf) });
}
