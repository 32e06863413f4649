import { blackjackSettings, HIGHEST_BET } from "../knobs.ts";
import { type HandInfo, handInfo, type Showdown } from "../products/facts.ts";
import { type CardCode, faceOf, RANKS } from "../round/cards.ts";
import { CLASSIC_COUNTING, readCards } from "../round/count.ts";
import type { Hand } from "../round/hand.ts";
import { decide, type Settlement, settlementOf } from "../round/settlement.ts";
import { classicTerms } from "../round/terms.ts";

const TERMS = classicTerms(blackjackSettings({}).play);
const cardsOf = (text: string): CardCode[] => text.split(" ") as CardCode[];

function handOf(cards: readonly CardCode[], changes: Partial<Hand> = {}): Hand {
  const reading = readCards(cards, CLASSIC_COUNTING, changes.split);
  return { cards, stake: 10, split: false, doubled: false, surrendered: null, reading, ...changes };
}

const LONGER = [
  "7S 7H 7D",
  "6H 7H 8H",
  "KS 6D 6C",
  "KS QS JS",
  "AS 2H 3D 4C",
  "2S 2H 3D 4C 5S",
  "AS AH 2D 2C 3S 3H 9D",
].map(cardsOf);

/** Lists hands of every kind, with the fewest cards first. A hand that has just been split has only one card. */
export const HANDS: readonly Hand[] = [
  handOf(["8S"], { split: true }),
  ...RANKS.flatMap((first, place) => RANKS.slice(place).map((second) => handOf([`${first}S`, `${second}H`]))),
  handOf(cardsOf("AS KS")),
  handOf(cardsOf("KH QH")),
  handOf(cardsOf("AS KD"), { split: true }),
  ...LONGER.map((cards) => handOf(cards)),
  handOf(cardsOf("6S 5H 9D"), { doubled: true }),
  handOf(cardsOf("8S 4H KD"), { doubled: true, split: true }),
];

export const HAND_INFOS: readonly HandInfo[] = HANDS.map(handInfo);

/** Settlements are probed with a few two-card hands and with every unusual hand. */
const SETTLED_HANDS = [
  ...["10S 9H", "10S 7H", "10S 6H", "8S 8H", "AS 8H", "AS KH"].map((text) => handOf(cardsOf(text))),
  handOf(cardsOf("10S 6H"), { surrendered: 50 }),
  ...HANDS.slice(-12),
];
const DEALERS = ["10C 7D", "10C 10D", "6C 10D 9H", "AC KD"].map(cardsOf);

/** Yields settlements for every reason, from the smallest stake to the largest. */
export function* showdowns(): Iterable<{ settlement: Settlement; showdown: Showdown }> {
  for (const stake of [1, 25, HIGHEST_BET]) {
    for (const cards of DEALERS) {
      const dealer = readCards(cards, CLASSIC_COUNTING);
      for (const each of SETTLED_HANDS) {
        const hand = { ...each, stake };
        const reason = decide(hand, dealer);
        const showdown = { reason, hand: handInfo(hand), dealer: { cards: cards.map(faceOf), total: dealer.total } };
        yield { settlement: settlementOf(hand, reason, TERMS), showdown };
      }
    }
  }
}
