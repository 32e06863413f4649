import { SUITS } from "@boxman/blackjack";
import { list, plain, type Vocabulary } from "../../vocabulary.ts";
import { SHARED_QUANTITIES } from "../shared.ts";
import { MARK, RANK_LIST } from "./params.ts";

export const QUANTITIES: Vocabulary["quantities"] = {
  ...SHARED_QUANTITIES,
  total: { words: "its total", each: "point of its total", code: "hand.total" },
  cards: { words: "the number of its cards", each: "card in it", code: "hand.cards.length" },
  draws: { words: "the number of cards that it drew", each: "card that it drew", code: "hand.cards.slice(2).length" },
  cardsOfRank: {
    words: "the number of {ranks} cards in it",
    each: "{ranks} in it",
    params: { ranks: RANK_LIST },
    code: "hand.cards.filter((each) => $ranks.includes(each.rank)).length",
  },
  cardsOfSuit: {
    words: "the number of {suits} in it",
    each: "one of the {suits} in it",
    params: { suits: list(plain(SUITS), "hearts") },
    code: "hand.cards.filter((each) => $suits.includes(each.suit)).length",
  },
  markedCards: {
    words: "the number of {mark} cards in it",
    each: "{mark} card in it",
    params: { mark: MARK },
    code: "hand.cards.filter((each) => each.mark === $mark).length",
  },
  dealerTotal: { words: "the dealer's total", each: "point of the dealer's total", code: "dealer.total" },
  stake: { words: "your stake", each: "1 of your stake", code: "stake" },
  stage: { words: "the stage", each: "stage", code: "stage" },
  minimum: { words: "the minimum bet", each: "1 of the minimum bet", code: "minimum" },
  roundsLeft: {
    words: "the number of rounds left in the stage",
    each: "round left in the stage",
    code: "roundsLeft",
  },
  houseRules: { words: "the number of house rules", each: "house rule in force", code: "houseRules" },
  items: { words: "the number of your items", each: "item that you hold", code: "items" },
  invested: { words: "what you have invested", each: "1 that you have invested", code: "positions.invested" },
  owed: { words: "what you owe", each: "1 that you owe", code: "positions.owed" },
  winsSince: {
    words: "the number of hands won since you invested",
    each: "hand won since you invested",
    code: "position.wins",
  },
  naturalsSince: {
    words: "the number of naturals since you invested",
    each: "natural since you invested",
    code: "position.naturals",
  },
};
