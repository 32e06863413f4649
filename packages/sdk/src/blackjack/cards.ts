import { type CardCode, codeOf as codeOfCard, faceOf, type PlayingCard } from "@boxman/blackjack";

/**
 * Says whether a card is a jack, a queen or a king.
 * @example hand.cards.filter(isCourt).length
 */
export function isCourt({ rank }: PlayingCard): boolean {
  return rank === "J" || rank === "Q" || rank === "K";
}

/**
 * Says whether a card is a heart or a diamond.
 * @example hand.cards.every(isRed)
 */
export function isRed({ suit }: PlayingCard): boolean {
  return suit === "hearts" || suit === "diamonds";
}

/**
 * Says whether two or more cards are all of one suit.
 * @example isSuited(hand.cards)
 */
export function isSuited(cards: readonly PlayingCard[]): boolean {
  return cards.length > 1 && cards.every(({ suit }) => suit === cards[0]?.suit);
}

/**
 * Returns the spade of a rank from `ctx.targets`, to pass to `stackShoe`.
 * @example onUse: ({ targets }) => [stackShoe(spadeOf(targets[0]))]
 */
export function spadeOf(rank: string | undefined): CardCode {
  return `${rank}S` as CardCode;
}

/**
 * Returns the rank, the suit and any mark of a card's code, such as a `shoeCard` target.
 * @example onUse: ({ targets }) => [changeCards(targets[0], cardOf(targets[1]), 1)]
 */
export function cardOf(code: string | undefined): PlayingCard {
  return faceOf(code as CardCode);
}

/**
 * Returns a card's code, such as `7H` or `7H:gold`, which is how a command names it.
 * @example onDraw: ({ card }) => [changeCards(codeOf(card), { mark: "worn" }, 1)]
 */
export function codeOf(card: PlayingCard): CardCode {
  return codeOfCard(card);
}
