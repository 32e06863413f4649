import { SUITS } from "@boxman/blackjack";
import { list, plain, type Vocabulary } from "../../vocabulary.ts";
import { SHARED_CONDITIONS } from "../shared.ts";
import { RANK_LIST } from "./params.ts";

export const CONDITIONS: Vocabulary["conditions"] = {
  decidedBy: {
    words: "it was decided by {reasons}",
    params: {
      reasons: list(
        {
          natural: "a natural",
          higher: "a higher total",
          "dealer-bust": "the dealer's bust",
          tie: "a tie",
          lower: "a lower total",
          bust: "a bust",
          "dealer-natural": "the dealer's natural",
          surrender: "surrender",
        },
        "natural",
      ),
    },
    code: "$reasons.includes(reason)",
  },
  doubled: { words: "it was doubled", code: "hand.doubled" },
  split: { words: "it was split", code: "hand.split" },
  soft: { words: "it is soft", code: "hand.soft" },
  suited: { words: "its cards are all of one suit", code: "isSuited(hand.cards)" },
  rank: { words: "the card is a {ranks}", params: { ranks: RANK_LIST }, code: "$ranks.includes(card.rank)" },
  suit: {
    words: "the card is one of the {suits}",
    params: { suits: list(plain(SUITS), "hearts") },
    code: "$suits.includes(card.suit)",
  },
  ...SHARED_CONDITIONS,
};
