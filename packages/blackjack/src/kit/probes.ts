import { type Content, MAX_MONEY, type ProductDef, type Seam, type TunedProduct } from "@boxman/engine";
import {
  PROBE_COMPANY,
  type Probe,
  type ProbeEvent,
  type ProbeKit,
  probeOf,
  type Call as SharedCall,
  sharedCalls,
} from "@boxman/engine/kit";
import { HIGHEST_BET } from "../knobs.ts";
import { COMMANDS } from "../products/carry-out.ts";
import type { BlackjackMemoryEvent, BlackjackReads, Maturing, ShopItem, Situation } from "../products/facts.ts";
import { guardTerms } from "../products/position-terms.ts";
import type { BlackjackReactionEvent } from "../products/reactions.ts";
import * as seams from "../products/seams.ts";
import type { TargetKind } from "../products/targets.ts";
import { DECK, faceOf, RANKS, SUITS } from "../round/cards.ts";
import { usualComposition } from "../round/composition.ts";
import { BLACKJACK, classicValues, HIGHEST_LIMIT } from "../round/count.ts";
import { HAND_INFOS, HANDS, showdowns } from "./probe-hands.ts";

/** This is a call whose input need not be typed as JSON. */
type Call = Omit<SharedCall, "input"> & { readonly input?: unknown };

const READ_VALUES = [
  {
    ...PROBE_COMPANY[0],
    bankroll: 0,
    stage: 1,
    minimum: 1,
    target: 0,
    roundsLeft: 0,
    houseRules: 0,
    items: 0,
    positions: { invested: 0, owed: 0 },
    shoe: usualComposition(1),
  },
  {
    ...PROBE_COMPANY[2],
    bankroll: MAX_MONEY,
    stage: 100,
    minimum: HIGHEST_BET,
    target: MAX_MONEY,
    roundsLeft: 12,
    houseRules: 5,
    items: 3,
    positions: { invested: HIGHEST_BET, owed: HIGHEST_BET },
    shoe: { AS: 19, "7H:gold": 1 },
  },
] satisfies Partial<BlackjackReads>[];

const TARGETS: Readonly<Record<TargetKind, readonly string[]>> = {
  card: ["0", "1", "4"],
  draw: ["2", "4"],
  rank: RANKS,
  suit: SUITS,
  shoeCard: ["AS", "10D", "7H:gold"],
  rule: ["house-other/rule"],
  permanent: ["2"],
  item: ["3"],
};

const PRINCIPALS = [1, 250, HIGHEST_BET];
const SHOP_ITEMS: readonly ShopItem[] = [
  { id: "house-other/item", kind: "consumable", rarity: "common" },
  { id: "house-other/permanent", kind: "permanent", rarity: "legendary" },
];

function steady<V>(seam: Seam<V>, input: V, facts?: object): Call {
  return { input, facts, steady: true, guard: seam.guard };
}

const forHands = (seam: Seam<number>, inputs: readonly number[]): Call[] =>
  inputs.flatMap((input) => HAND_INFOS.map((hand) => steady(seam, input, { hand })));

function* memoryEvents(): Iterable<BlackjackMemoryEvent> {
  yield { type: "deal", stake: 10 };
  for (const net of [0, 10, -10]) yield { type: "roundEnd", net };
  yield { type: "reroll" };
  for (const { id, kind } of SHOP_ITEMS)
    for (const type of ["buy", "sell"] as const) yield { type, productId: id, kind };
  for (const { settlement, showdown } of showdowns()) yield { type: "settled", settlement, ...showdown };
}

function* events(): Iterable<ProbeEvent> {
  const own: BlackjackReactionEvent[] = [
    ...DECK.map((card) => ({ type: "draw", card: faceOf(card) }) as const),
    { type: "draw", card: faceOf("7H:gold") },
    { type: "shoeEdit", added: 0, removed: 0 },
    { type: "shoeEdit", added: 812, removed: 0 },
    { type: "shoeEdit", added: 0, removed: 1 },
    { type: "stageStart", stage: 1 },
    { type: "stageStart", stage: 9 },
    { type: "stageClear", stage: 1, roundsLeft: 0 },
    { type: "stageClear", stage: 9, roundsLeft: 11 },
    { type: "ruleStart", rule: "house-other/rule" },
    { type: "ruleEnd", rule: "house-other/rule" },
    { type: "shopOpen" },
    { type: "aboutToLose", cause: "bust" },
    { type: "aboutToLose", cause: "short" },
  ];
  for (const event of [...own, ...memoryEvents()]) yield { event };
}

function* situations(): Iterable<Situation> {
  for (const stake of [1, HIGHEST_BET]) {
    yield { phase: "betting", stake, hand: null };
    for (const hand of HAND_INFOS) {
      yield { phase: hand.total > hand.limit ? "busted" : "playing", stake, hand };
      if (hand.cards.length === 2 && stake > 1) yield { phase: "insurance", stake, hand };
    }
  }
}

function* maturities(): Iterable<Maturing> {
  for (const principal of PRINCIPALS) {
    for (const secret of [0, -100, 1000]) {
      for (const wins of [0, 3, 12]) yield { principal, secret, wins, losses: 12 - wins, naturals: wins >> 1 };
    }
  }
}

const CALLS: Readonly<Record<string, (def: ProductDef) => Call[]>> = {
  bustLimit: () =>
    [BLACKJACK, HIGHEST_LIMIT].flatMap((limit) =>
      HAND_INFOS.map(({ cards, split, doubled }) =>
        steady(seams.BUST_LIMIT, limit, { hand: { cards, split, doubled } }),
      ),
    ),
  cardValue: () =>
    DECK.map(faceOf).flatMap((card) =>
      [classicValues(card.rank), [0], [11]].map((values) => steady(seams.CARD_VALUE, values, { card })),
    ),
  recognition: () => HAND_INFOS.map((hand) => steady(seams.RECOGNITION, hand.total, { hand })),
  natural: () => HANDS.map(({ reading }, place) => steady(seams.NATURAL, reading.natural, { hand: HAND_INFOS[place] })),
  settlement: () =>
    Array.from(showdowns(), ({ settlement, showdown }) => ({
      ...steady(seams.SETTLEMENT, settlement, showdown),
      steady: false,
    })),
  surrenderRate: () => forHands(seams.SURRENDER_RATE, [50, 0, 100]),
  doubleMultiplier: () => forHands(seams.DOUBLE_MULTIPLIER, [2, 10]),
  shopPrice: () =>
    [1, 175, MAX_MONEY].flatMap((price) => SHOP_ITEMS.map((ware) => steady(seams.PRICE, price, { ware }))),
  shopSlots: () => [4, 0, 8].map((slots) => steady(seams.SHOP_SLOTS, slots)),
  freeRerolls: () => [0, 8].map((rerolls) => steady(seams.FREE_REROLLS, rerolls)),
  investmentProfit: () =>
    PRINCIPALS.flatMap((principal) =>
      [0, principal, -principal].map((profit) => ({
        input: profit,
        facts: { investment: { id: "house-other/stock", principal } },
        guard: (output, given: number, { investment }: { investment: { principal: number } }) =>
          seams.profitSeam("investmentProfit", investment.principal).guard(output, given),
      })),
    ),
  onOpen: ({ side }) =>
    PRINCIPALS.map((input) => ({ input, guard: (output, principal: number) => guardTerms(output, side, principal) })),
  onMature: () =>
    Array.from(maturities(), (input) => ({
      input,
      guard: (output, { principal }: Maturing) => seams.profitSeam("onMature", principal).guard(output, 0),
    })),
  remember: () => Array.from(memoryEvents(), (input) => ({ input })),
};

/** Returns lists of targets to try. Each varies one kind of target and keeps the first target of the other kinds. */
function targetLists({ targets }: ProductDef): string[][] {
  const choices = targets.map((kind) => TARGETS[kind as TargetKind]);
  const first = choices.map(([target = ""]) => target);
  return [first, ...choices.flatMap((each, place) => each.slice(1).map((target) => first.with(place, target)))];
}

function* probesFor({ def }: TunedProduct, content: Content): Iterable<Probe> {
  const reads = def.reads as readonly (keyof BlackjackReads)[];
  for (const hook of def.hooks) {
    const calls = CALLS[hook]?.(def) ?? sharedCalls(hook, { rules: COMMANDS, content, def }, { events, situations });
    for (const reading of READ_VALUES.slice(0, reads.length > 0 ? undefined : 1)) {
      const read = Object.fromEntries(reads.map((name) => [name, reading[name]]));
      for (const targets of targetLists(def)) {
        for (const call of calls) yield probeOf(hook, call as SharedCall, { ...read, targets });
      }
    }
  }
}

export const probes: ProbeKit = { probesFor };
