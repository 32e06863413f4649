import { MAX_MONEY, RARITIES } from "@boxman/engine";
import {
  amount,
  type Effect,
  type Entry,
  option,
  type Param,
  type Quantity,
  type Sort,
  type Trigger,
} from "../vocabulary.ts";

// Every game's vocabulary has these entries.

const COUNTER: Param = { type: "counter" };
export const CASH = amount("money", 50, { max: MAX_MONEY });
export const SHARE = amount("percent", 25);
const ID: Param = {
  type: "text",
  usual: "other-pack/some-id",
  pattern: /^([a-z0-9-]{1,48}\/)?[a-z0-9-]{1,48}$/,
  rule: "give an id, such as tip-jar",
};
const LABEL: Param = {
  type: "text",
  usual: "Activate",
  pattern: /^[^\p{Cc}{}]{1,32}$/u,
  rule: "use one line of up to 32 characters, without braces",
};

const COPY = option({
  self: "itself",
  host: "the product that it is on",
  left: "the permanent to its left",
  right: "the permanent to its right",
  first: "the permanent in your first slot",
  last: "the permanent in your last slot",
  random: "another of your permanents at random",
  chosen: ["a permanent that you choose", "@permanent"],
});

const RARITY = option({
  any: ["any rarity", "undefined"],
  ...Object.fromEntries(RARITIES.map((rarity) => [rarity, `${rarity} rarity`])),
});

export const UPGRADE = { name: "Upgrade", about: "Is bought once, and takes no slot.", kind: "upgrade" } as const;
export const MODIFIER = { name: "Modifier", about: "Rides on one copy of a permanent.", kind: "modifier" } as const;
export const BOOSTER: Sort = {
  name: "Booster",
  about: "Opens as soon as it is bought.",
  kind: "booster",
  starts: { used: "offerPermanents" },
};

/** Makes the trigger of a hook that changes a whole number and may not draw. */
export function numberHook(hook: string, words: string, type: string, gives: readonly string[] = []): Trigger {
  return { words, code: "", hook, value: { name: "value", type }, steady: true, gives };
}

export function button(phases: Param, gives: readonly string[], cost?: Param): Trigger {
  return {
    words: cost
      ? "{phases}, once a round, when you press “{label}” and pay {fee}"
      : "{phases}, once a round, when you press “{label}”",
    params: { phases, label: LABEL, ...(cost && { fee: cost }) },
    code: "$phases.includes(phase)",
    hook: "tableActions",
    button: `label: $label, cost: ${cost ? "$fee" : 0}`,
    steady: true,
    gives: ["phase", ...gives],
  };
}

export const SHARED_TRIGGERS: Readonly<Record<string, Trigger>> = {
  used: { words: "When you use this", code: "", hook: "onUse", gives: ["targets"], kinds: ["consumable", "booster"] },
  arrives: { words: "When you get this", code: "", event: "arrive" },
  leaves: {
    words: "When this {how}",
    params: { how: option({ sold: "is sold", destroyed: "is destroyed", expired: "expires" }) },
    code: "event.how === $how",
    event: "leave",
  },
  buy: { words: "When you buy something", code: "", event: "buy", remembered: true },
  sell: { words: "When you sell something", code: "", event: "sell", remembered: true },
  anotherLeaves: {
    words: "When another of your products {how}",
    params: { how: option({ used: "is used", destroyed: "is destroyed", expired: "expires" }) },
    code: "event.how === $how",
    event: "remove",
  },
  skip: { words: "When you turn down what is offered", code: "", event: "skip" },
  reroll: { words: "When you reroll the shop", code: "", event: "reroll" },
  shopOpens: { words: "When the shop opens", code: "", event: "shopOpen" },
  bust: { words: "When you are about to go bust", code: 'event.cause === "bust"', event: "aboutToLose" },
  shopSlots: numberHook("shopSlots", "When the shop's offers are counted", "count"),
  loadoutSlots: numberHook("loadoutSlots", "When your slots for permanents are counted", "count"),
  itemUses: numberHook("itemUses", "When the times that an item acts are counted", "count"),
  itemSlots: numberHook("itemSlots", "When your slots for items are counted", "count"),
};

export const SHARED_CONDITIONS: Readonly<Record<string, Entry>> = {
  chance: {
    words: "a {odds} chance hits",
    params: { odds: amount("chance", 25, { max: 100 }) },
    code: "rng.chance($odds)",
  },
  oneIn: {
    words: "a {odds} chance hits",
    params: { odds: amount("oneIn", 6, { min: 1, max: 1_000_000 }) },
    code: "rng.oneIn($odds)",
  },
  compare: {
    words: "{quantity} is {is} {than}",
    params: {
      quantity: { type: "quantity" },
      is: option({
        atLeast: ["at least", ">="],
        atMost: ["at most", "<="],
        under: ["under", "<"],
        over: ["over", ">"],
        exactly: ["exactly", "==="],
      }),
      than: amount(null, 3, { knob: "threshold" }),
    },
    code: "$quantity $is $than",
  },
  multipleOf: {
    words: "{quantity} is a multiple of {every}",
    params: { quantity: { type: "quantity" }, every: amount(null, 3, { min: 1 }) },
    code: "$quantity % $every === 0",
  },
  hasNeighbour: {
    words: "there is a permanent to its {side}",
    params: { side: option({ right: ["right", "right"], left: ["left", "left"] }) },
    code: "Boolean(neighbours.$side)",
  },
};

export const SHARED_EFFECTS: Readonly<Record<string, Effect>> = {
  grow: {
    words: "{counter} grows by {by}",
    params: { counter: COUNTER, by: amount(null, 1, { knob: "growth" }) },
    code: `Math.min(${MAX_MONEY.toExponential()}, $counter + $by)`,
    changes: "counter",
  },
  decay: {
    words: "{counter} falls by {by}",
    params: { counter: COUNTER, by: amount(null, 1, { knob: "decay" }) },
    code: "Math.max(0, $counter - $by)",
    changes: "counter",
  },
  reset: { words: "{counter} starts again", params: { counter: COUNTER }, code: "$start", changes: "counter" },
  set: {
    words: "{counter} becomes {to}",
    params: { counter: COUNTER, to: amount(null, 0, { knob: "count", max: MAX_MONEY }) },
    code: "$to",
    changes: "counter",
  },
  expire: { words: "this expires", code: "expire()" },
  add: { words: "add {more}", params: { more: amount("count", 1) }, code: "$value + $more", changes: ["count"] },
  subtract: {
    words: "take away {fewer}",
    params: { fewer: amount("count", 1) },
    code: "$value - $fewer",
    changes: ["count"],
  },
  gain: { words: "you gain {amount}", params: { amount: CASH }, code: "gain($amount)" },
  pay: { words: "you pay {amount}", params: { amount: CASH }, code: "pay($amount)" },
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
  givePermanent: {
    words: "you get a permanent of {rarity}",
    params: { rarity: RARITY },
    code: 'giveProduct({ kind: "permanent", rarity: $rarity })',
    gives: "permanent",
  },
  giveItem: {
    words: "you get an item of {rarity}",
    params: { rarity: RARITY },
    code: 'giveProduct({ kind: "consumable", rarity: $rarity })',
    gives: "consumable",
  },
  give: { words: "you get {product}", params: { product: ID }, code: "giveProduct($product)" },
  offerPermanents: {
    words: "you may take {picks} of {shown} permanents",
    params: { picks: amount("count", 1, { max: 8 }), shown: amount("count", 3, { max: 8 }) },
    code: 'offerProducts({ kind: "permanent" }, $shown, $picks)',
    gives: "permanent",
  },
  offerItems: {
    words: "you may take {picks} of {shown} items",
    params: { picks: amount("count", 1, { max: 8 }), shown: amount("count", 3, { max: 8 }) },
    code: 'offerProducts({ kind: "consumable" }, $shown, $picks)',
    gives: "consumable",
  },
  stock: {
    words: "the shop adds a product of {rarity} at {share} of its price",
    params: { rarity: RARITY, share: amount("percent", 50, { max: 1000 }) },
    code: "stockProduct({ rarity: $rarity }, { percent: $share })",
  },
  restock: { words: "the shop is restocked", code: "restockShop()" },
  duplicate: { words: "it duplicates {copy}", params: { copy: COPY }, code: "duplicateCopy($copy)" },
  destroy: { words: "it destroys {copy}", params: { copy: COPY }, code: "destroyCopy($copy)" },
  transform: {
    words: "it turns {copy} into {product}",
    params: { copy: COPY, product: ID },
    code: "transformCopy($copy, $product)",
  },
  addModifier: {
    words: "it gives {copy} the modifier {modifier}",
    params: { copy: COPY, modifier: ID },
    code: "addModifier($copy, $modifier)",
  },
  removeModifiers: {
    words: "it takes every modifier off {copy}",
    params: { copy: COPY },
    code: "removeModifier($copy)",
  },
  addResale: {
    words: "it makes {copy} sell for {more} more",
    params: { copy: COPY, more: CASH },
    code: "addResale($copy, $more)",
  },
  move: {
    words: "it moves {copy} to slot {slot}",
    params: { copy: COPY, slot: amount("count", 1, { min: 1, max: 20 }) },
    code: "moveCopy($copy, $slot)",
  },
  mute: { words: "it turns off {copy}, in place of any other", params: { copy: COPY }, code: "muteCopies($copy)" },
};

export const SHARED_QUANTITIES: Readonly<Record<string, Quantity>> = {
  counter: { words: "{counter}", each: "point of {counter}", params: { counter: COUNTER }, code: "$counter" },
  bankroll: { words: "your bankroll", each: "1 in your bankroll", code: "bankroll" },
  itemsUsed: { words: "the number of items that you have used", each: "item that you have used", code: "used.count" },
  emptySlots: { words: "the number of your empty slots", each: "empty slot", code: "neighbours.emptySlots" },
  otherPermanents: {
    words: "the number of your other permanents",
    each: "other permanent",
    code: "neighbours.others.length",
  },
  permanentsOfRarity: {
    words: "the number of your other {rarity} permanents",
    each: "other {rarity} permanent",
    params: { rarity: option(Object.fromEntries(RARITIES.map((rarity) => [rarity, rarity]))) },
    code: "neighbours.others.filter((each) => each.rarity === $rarity).length",
  },
  neighboursWorth: {
    words: "what its neighbours sell for",
    each: "1 that its neighbours sell for",
    code: "((neighbours.left?.worth ?? 0) + (neighbours.right?.worth ?? 0))",
  },
};
