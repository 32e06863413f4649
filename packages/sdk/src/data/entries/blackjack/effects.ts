import { RANKS, SUITS } from "@boxman/blackjack";
import { amount, option, plain, type Vocabulary } from "../../vocabulary.ts";
import { SHARE, SHARED_EFFECTS } from "../shared.ts";
import { MARK } from "./params.ts";

const SHOE_CARDS = amount("count", 2, { min: 1, max: 8 });
const COPIES = amount("count", 4, { max: 1000 });
const CARDS = option({
  ...Object.fromEntries([...RANKS.map((rank) => [rank, `${rank}s`]), ...SUITS.map((suit) => [suit, suit])]),
  any: "cards",
  chosenCard: ["copies of a card that you choose", "@shoeCard"],
  chosenRank: ["cards of a rank that you choose", "@rank"],
});

export const EFFECTS: Vocabulary["effects"] = {
  payExtra: {
    words: "a win also pays {bonus} of its stake",
    params: { bonus: SHARE },
    code: "payExtra($value, $bonus)",
    changes: ["hand"],
  },
  payTimes: {
    words: "a win pays {factor}",
    params: { factor: amount("times", 2) },
    code: "payTimes($value, $factor)",
    changes: ["hand"],
  },
  giveBack: {
    words: "{share} of what is still lost comes back",
    params: { share: SHARE },
    code: "giveBack($value, $share)",
    changes: ["hand"],
  },
  asWin: { words: "it wins instead", code: "asWin($value)", changes: ["hand"] },
  asPush: { words: "it pushes instead", code: "asPush($value)", changes: ["hand"] },
  alsoCounts: {
    words: "it may count as {number}",
    params: { number: amount("count", 1, { max: 11 }) },
    code: "[...$value, $number]",
    changes: ["values"],
  },
  playsAs: {
    words: "it plays as {total}",
    params: { total: amount("count", 21) },
    code: "$total",
    changes: ["total"],
  },
  addTowardsLimit: {
    words: "it counts up to {more} more, without busting",
    params: { more: amount("count", 2) },
    code: "Math.max($value, Math.min(hand.limit, $value + $more))",
    changes: ["total"],
  },
  isNatural: { words: "it is a natural", code: "true", changes: ["natural"] },
  keepMore: {
    words: "you keep a further {more} of your stake",
    params: { more: SHARE },
    code: "$value + $more",
    changes: ["rate"],
  },
  keepAtLeast: {
    words: "you keep at least {rate} of your stake",
    params: { rate: amount("percent", 100) },
    code: "Math.max($value, $rate)",
    changes: ["rate"],
  },
  // This rounds the price up, and that of craps rounds it down.
  discount: {
    words: "it costs {discount} less",
    params: { discount: amount("percent", 25, { max: 100 }) },
    code: "$value - percentOf($value, $discount)",
    changes: ["price"],
  },
  multiplyProfit: {
    words: "the profit is {factor}",
    params: { factor: amount("times", 2) },
    code: "timesOf($value, $factor)",
    changes: ["profit"],
  },
  earn: {
    words: "it earns {interest} of what you put in",
    params: { interest: SHARE },
    code: "$value + percentOf(position.principal, $interest)",
    changes: ["maturity"],
  },
  lose: {
    words: "it loses {loss} of what you put in",
    params: { loss: SHARE },
    code: "$value - percentOf(position.principal, $loss)",
    changes: ["maturity"],
  },
  ...SHARED_EFFECTS,
  addRounds: {
    words: "this stage's rounds rise by {extra}",
    params: { extra: amount("count", 1, { max: 100 }) },
    code: "addRounds($extra)",
  },
  peek: { words: "you see the next {cards} cards", params: { cards: SHOE_CARDS }, code: "peekShoe($cards)" },
  seeHole: { words: "you see the hole card", code: "seeHole()" },
  burn: { words: "the next {cards} cards are discarded", params: { cards: SHOE_CARDS }, code: "burnCards($cards)" },
  stack: {
    words: "{rank} goes on top of the shoe",
    params: {
      rank: option({
        ...Object.fromEntries(RANKS.map((rank) => [rank, `the ${rank} of spades`])),
        chosen: ["a rank that you choose", "@rank"],
      }),
    },
    code: "stackShoe(spadeOf($rank))",
  },
  swap: {
    words: "{card} is swapped for {source}",
    params: {
      card: option({ second: ["your second card", "1"], chosen: ["a card that you choose", "@card"] }),
      source: option({ shoe: "the next in the shoe", upcard: "the dealer's up card" }),
    },
    code: "swapCard($card, $source)",
  },
  replaceUpcard: { words: "the dealer takes a new up card", code: "replaceUpcard()" },
  undoDraw: {
    words: "{draw} is discarded",
    params: { draw: option({ last: ["your last draw", "undefined"], chosen: ["a draw that you choose", "@draw"] }) },
    code: "undoDraw($draw)",
  },
  insureBust: {
    words: "a bust this round returns {share} of its stake",
    params: { share: amount("percent", 50, { max: 100 }) },
    code: "insureBust($share)",
  },
  silence: {
    words: "{rule} is silenced for this round",
    params: {
      rule: option({ all: ["every house rule", "undefined"], chosen: ["a house rule that you choose", "@rule"] }),
    },
    code: "silenceRule($rule)",
  },
  addCards: {
    words: "the shoe gains {copies} of {card}",
    params: {
      copies: COPIES,
      card: option({
        ...Object.fromEntries(RANKS.map((rank) => [`${rank}S`, `the ${rank} of spades`])),
        chosen: ["a card that you choose", "@shoeCard"],
      }),
    },
    code: "addCards($card, $copies)",
  },
  removeCards: {
    words: "up to {copies} {cards} leave the shoe",
    params: { copies: COPIES, cards: CARDS },
    code: "removeCards($cards, $copies)",
  },
  changeRank: {
    words: "up to {copies} {cards} in the shoe become a {rank}",
    params: { copies: COPIES, cards: CARDS, rank: option(plain(RANKS)) },
    code: "changeCards($cards, { rank: $rank }, $copies)",
  },
  markCards: {
    words: "up to {copies} {cards} in the shoe are marked {mark}",
    params: { copies: COPIES, cards: CARDS, mark: MARK },
    code: "changeCards($cards, { mark: $mark }, $copies)",
  },
};
