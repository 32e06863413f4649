import { blackjack, RANKS, SUITS } from "@boxman/blackjack";
import type { Game } from "@boxman/engine";
import {
  BOOSTER,
  button,
  CASH,
  MODIFIER,
  numberHook,
  SHARED_CONDITIONS,
  SHARED_EFFECTS,
  SHARED_QUANTITIES,
  SHARED_TRIGGERS,
  UPGRADE,
} from "./shared-entries.ts";
import { amount, list, option, type Param, plain, type Trigger, type Vocabulary } from "./vocabulary.ts";

const RESULTS = { win: "wins", loss: "loses", push: "pushes" };
const SHOWDOWN = ["reason", "hand", "dealer"];
const PHASES = list(
  {
    playing: "while you play a hand",
    betting: "before the deal",
    insurance: "when insurance is offered",
    busted: "when a hand has just bust",
  },
  "playing",
);
const RANK_LIST = list(plain(RANKS), "A");
const SHARE = amount("percent", 25);
const PAYS_MORE = { handIsPaid: "payExtra" };
const ROUNDS = amount("count", 4, { min: 1, max: 100 });
const SHOE_CARDS = amount("count", 2, { min: 1, max: 8 });
const COPIES = amount("count", 4, { max: 1000 });
const MARK: Param = {
  type: "text",
  usual: "gold",
  pattern: /^[a-z][a-z0-9-]{0,15}$/,
  rule: "use up to 16 lower-case letters, digits and hyphens",
};
const CARDS = option({
  ...Object.fromEntries([...RANKS.map((rank) => [rank, `${rank}s`]), ...SUITS.map((suit) => [suit, suit])]),
  any: "cards",
  chosenCard: ["copies of a card that you choose", "@shoeCard"],
  chosenRank: ["cards of a rank that you choose", "@rank"],
});
const OWED = "rounds: $rounds, owed: percentOf(principal, 100 + $interest)";

/** Makes the trigger that gives a financial product its terms. It takes no effects. */
function opening(side: string, words: string, params: Trigger["params"], terms: string): Trigger {
  const input = { name: "principal", start: `{ ${terms} }` };
  return { words, params: { rounds: ROUNDS, ...params }, code: "", hook: "onOpen", input, kinds: ["financial"], side };
}

export const BLACKJACK: Vocabulary = {
  game: blackjack as Game,
  sorts: [
    { name: "Permanent", about: "Takes a slot, and changes how hands pay.", kind: "permanent", starts: PAYS_MORE },
    { name: "Item", about: "Acts for one round, when used.", kind: "consumable", starts: PAYS_MORE },
    {
      name: "Investment",
      about: "Pays out after some rounds.",
      kind: "financial",
      side: "investment",
      starts: { invested: null, matures: "earn" },
    },
    { name: "Loan", about: "Lends money, with interest.", kind: "financial", side: "loan", starts: { lent: null } },
    { name: "Core", about: "Is picked as a run begins.", kind: "core", starts: PAYS_MORE },
    { ...UPGRADE, starts: { freeRerolls: "add" } },
    BOOSTER,
    { ...MODIFIER, starts: PAYS_MORE },
  ],
  reads: [
    "bankroll",
    "stage",
    "minimum",
    "roundsLeft",
    "houseRules",
    "items",
    "positions",
    "neighbours",
    "owned",
    "used",
    "shoe",
  ],
  triggers: {
    handIsPaid: {
      words: "When your hand {results}",
      params: { results: list(RESULTS, "win") },
      code: "$results.includes(settlement.result)",
      hook: "settlement",
      value: { name: "settlement", type: "hand" },
      gives: SHOWDOWN,
    },
    afterHand: {
      words: "After your hand {results}",
      params: { results: list(RESULTS, "win") },
      code: "$results.includes(settlement.result)",
      event: "settled",
      remembered: true,
      gives: ["settlement", ...SHOWDOWN],
    },
    dealt: { words: "When a round is dealt", code: "", event: "deal", remembered: true, gives: ["stake"] },
    cardDrawn: { words: "When your hand gets a card", code: "", event: "draw", gives: ["card"] },
    roundEnds: { words: "When a round ends", code: "", event: "roundEnd", remembered: true },
    stageStarts: { words: "When a stage starts", code: "", event: "stageStart" },
    stageCleared: { words: "When you clear a stage", code: "", event: "stageClear" },
    ruleStarts: { words: "When a house rule comes into force", code: "", event: "ruleStart" },
    shoeEdited: { words: "When the shoe is edited", code: "", event: "shoeEdit" },
    short: { words: "When your last round leaves you short", code: 'event.cause === "short"', event: "aboutToLose" },
    button: button(PHASES, ["stake"]),
    paidButton: button(PHASES, ["stake"], CASH),
    ...SHARED_TRIGGERS,
    bustLimit: numberHook("bustLimit", "When your bust limit is worked out", "count"),
    cardValue: { ...numberHook("cardValue", "When one of your cards is counted", "values", ["card"]) },
    handTotal: numberHook("recognition", "When your hand is counted", "total", ["hand"]),
    natural: numberHook("natural", "When your hand is looked at", "natural", ["hand"]),
    surrenderRate: numberHook("surrenderRate", "When you surrender", "rate", ["hand"]),
    doubleMultiplier: numberHook("doubleMultiplier", "When a double's multiplier is worked out", "count", ["hand"]),
    shopPrice: numberHook("shopPrice", "When the shop prices a product", "price"),
    freeRerolls: numberHook("freeRerolls", "When your free rerolls are counted", "count"),
    investmentGains: {
      ...numberHook("investmentProfit", "When an investment makes a profit", "profit"),
      code: "value > 0",
      steady: false,
    },
    invested: opening("investment", "It matures after {rounds} rounds", {}, "rounds: $rounds"),
    matures: {
      words: "When it matures",
      code: "",
      hook: "onMature",
      value: { name: "profit", type: "maturity" },
      input: { name: "position", start: "0" },
      kinds: ["financial"],
      side: "investment",
    },
    lent: opening(
      "loan",
      "After {rounds} rounds you owe it with {interest} interest. If you cannot pay, {consequence}",
      { interest: SHARE, consequence: option({ seize: "the bank sells what you own", foreclose: "the run is over" }) },
      `${OWED}, consequence: $consequence`,
    ),
    lentCompounding: opening(
      "loan",
      "After {rounds} rounds you owe it with {interest} interest. If you cannot pay, the debt grows by {penalty} a round",
      { interest: SHARE, penalty: amount("percent", 20, { min: 1, max: 1000 }) },
      `${OWED}, consequence: "compound", penalty: $penalty`,
    ),
  },
  conditions: {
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
  },
  effects: {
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
    gainShareOfTarget: {
      words: "you gain {share} of the target",
      params: { share: amount("percent", 10, { max: 1000 }) },
      code: "gainShareOfTarget($share)",
    },
    scaleTarget: {
      words: "the target becomes {share} of what it was",
      params: { share: amount("percent", 150, { min: 1, max: 1000 }) },
      code: "scaleTarget($share)",
    },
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
  },
  quantities: {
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
  },
};
