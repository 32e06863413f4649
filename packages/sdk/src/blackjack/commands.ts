import type { CardCode, Command } from "@boxman/blackjack";

/** Gives a card's index in the active hand, either as a number or as the text that `ctx.targets` holds. */
type Place = number | string | undefined;

/**
 * Shows the player the next cards of the shoe, up to 8.
 * @example onUse: ({ knobs }) => [peekShoe(knobs.cards)]
 */
export function peekShoe(count: number): Command {
  return { command: "peek", count };
}

/**
 * Shows the player the dealer's hole card for this round.
 * @example onUse: () => [seeHole()]
 */
export function seeHole(): Command {
  return { command: "see-hole" };
}

/**
 * Swaps a card of the active hand for the next in the shoe, or for the dealer's up card.
 * @example onUse: ({ targets }) => [swapCard(targets[0])]
 */
export function swapCard(place: Place, source: "shoe" | "upcard" = "shoe"): Command {
  return { command: "swap", card: Number(place), with: source };
}

/**
 * Has the dealer discard the up card and take the next from the shoe.
 * @example onUse: () => [replaceUpcard()]
 */
export function replaceUpcard(): Command {
  return { command: "replace-upcard" };
}

/**
 * Discards a card that the active hand drew, by default its last. It can save a hand that has just bust.
 * @example onUse: ({ targets }) => [undoDraw(targets[0])]
 */
export function undoDraw(place?: Place): Command {
  return place === undefined ? { command: "undo" } : { command: "undo", card: Number(place) };
}

/**
 * Slips up to 8 cards onto the top of the shoe, to be dealt in the order given.
 * @example onUse: () => [stackShoe("AS", "10H")]
 */
export function stackShoe(...cards: CardCode[]): Command {
  return { command: "stack", cards };
}

/**
 * Discards the next cards of the shoe unseen, up to 8.
 * @example onUse: () => [burnCards(1)]
 */
export function burnCards(count: number): Command {
  return { command: "burn", count };
}

/**
 * Has each hand that busts this round return a percentage of its stake.
 * @example onUse: ({ knobs }) => [insureBust(knobs.share)]
 */
export function insureBust(percent: number): Command {
  return { command: "insure-bust", percent };
}

/**
 * Silences a house rule for this round or, without an id, all of them.
 * @example onUse: ({ targets }) => [silenceRule(targets[0])]
 */
export function silenceRule(rule?: string): Command {
  return rule === undefined ? { command: "silence" } : { command: "silence", rule };
}
