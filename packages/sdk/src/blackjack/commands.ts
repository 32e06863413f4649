import type { BlackjackOwnCommand, CardCode, Rank, Suit } from "@boxman/blackjack";
import type { Command } from "@boxman/engine";

const blackjack = (command: BlackjackOwnCommand): Command => command;

/** A count that is at least this large reaches every card that a shoe can hold. */
const ALL = 1000;

/** Gives a card's index in the active hand, either as a number or as the text that `ctx.targets` holds. */
type Place = number | string | undefined;

/**
 * Shows the player the next cards of the shoe, up to 8.
 * @example onUse: ({ knobs }) => [peekShoe(knobs.cards)]
 */
export function peekShoe(count: number): Command {
  return blackjack({ command: "peek", count });
}

/**
 * Shows the player the dealer's hole card for this round.
 * @example onUse: () => [seeHole()]
 */
export function seeHole(): Command {
  return blackjack({ command: "see-hole" });
}

/**
 * Swaps a card of the active hand for the next in the shoe, or for the dealer's up card.
 * @example onUse: ({ targets }) => [swapCard(targets[0])]
 */
export function swapCard(place: Place, source: "shoe" | "upcard" = "shoe"): Command {
  return blackjack({ command: "swap", card: Number(place), with: source });
}

/**
 * Has the dealer discard the up card and take the next from the shoe.
 * @example onUse: () => [replaceUpcard()]
 */
export function replaceUpcard(): Command {
  return blackjack({ command: "replace-upcard" });
}

/**
 * Discards a card that the active hand drew, by default its last. It can save a hand that has just bust.
 * @example onUse: ({ targets }) => [undoDraw(targets[0])]
 */
export function undoDraw(place?: Place): Command {
  return blackjack(place === undefined ? { command: "undo" } : { command: "undo", card: Number(place) });
}

/**
 * Slips up to 8 cards onto the top of the shoe, to be dealt in the order given.
 * @example onUse: () => [stackShoe("AS", "10H")]
 */
export function stackShoe(...cards: CardCode[]): Command {
  return blackjack({ command: "stack", cards });
}

/**
 * Discards the next cards of the shoe unseen, up to 8.
 * @example onUse: () => [burnCards(1)]
 */
export function burnCards(count: number): Command {
  return blackjack({ command: "burn", count });
}

/**
 * Has each hand that busts this round return a percentage of its stake.
 * @example onUse: ({ knobs }) => [insureBust(knobs.share)]
 */
export function insureBust(percent: number): Command {
  return blackjack({ command: "insure-bust", percent });
}

/**
 * Silences a house rule for this round or, without an id, all of them.
 * @example onUse: ({ targets }) => [silenceRule(targets[0])]
 */
export function silenceRule(rule?: string): Command {
  return blackjack(rule === undefined ? { command: "silence" } : { command: "silence", rule });
}

/**
 * Gives this stage more rounds in which to reach its target, or with a negative number fewer. It never takes the last.
 * @example onStageStart: (_event, { knobs }) => [addRounds(knobs.extra)]
 */
export function addRounds(count: number): Command {
  return blackjack({ command: "addRounds", count });
}

/**
 * Adds copies of a card, such as `"AS"` or `"7H:gold"`, to the shoe for good.
 * @example onUse: ({ targets, knobs }) => [addCards(targets[0], knobs.copies)]
 */
export function addCards(card: string | undefined, count = 1): Command {
  return blackjack({ command: "add-cards", card: card as CardCode, count });
}

/**
 * Takes cards out of the shoe for good, leaving at least 20. `cards` is a card, a rank, a suit or `"any"`. If `count`
 * is less than all of them, they are picked at random.
 * @example onArrive: () => [removeCards("J"), removeCards("Q"), removeCards("K")]
 */
export function removeCards(cards: string | undefined, count: number = ALL): Command {
  return blackjack({ command: "change-cards", cards: cards ?? "", count, into: null });
}

/**
 * Changes the rank, the suit or the mark of cards in the shoe for good. `cards` and `count` are as in `removeCards`. A
 * mark is a word that hooks can look for, and a mark of null takes it off.
 * @example onUse: ({ targets }) => [changeCards(targets[0], { mark: "gold" })]
 */
export function changeCards(
  cards: string | undefined,
  into: { readonly rank?: Rank; readonly suit?: Suit; readonly mark?: string | null },
  count: number = ALL,
): Command {
  return blackjack({ command: "change-cards", cards: cards ?? "", count, into });
}
