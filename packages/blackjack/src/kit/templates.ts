import type { Template } from "@boxman/engine/kit";

export const TEMPLATES: readonly Template[] = [
  {
    name: "Permanent",
    about: "Pays more on a kind of hand.",
    folder: "products",
    text: `import { defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  knobs: { bonus: percent(20) },
  text: "A win with two cards pays {bonus} of its stake on top.",
  settlement: (settled, { hand, knobs }) => payExtra(settled, hand.cards.length === 2 ? knobs.bonus : 0),
});
`,
  },
  {
    name: "Consumable",
    about: "Gives the table a command when it is used.",
    folder: "products",
    text: `import { count, defineProduct, peekShoe } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  game: "blackjack",
  kind: "consumable",
  knobs: { cards: count(2, { min: 1, max: 8 }) },
  text: "See the top {cards} {cards|card|cards} of the shoe.",
  onUse: ({ knobs }) => [peekShoe(knobs.cards)],
});
`,
  },
  {
    name: "Investment",
    about: "Holds money for some rounds, then pays.",
    folder: "products",
    text: `import { count, defineProduct, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  game: "blackjack",
  kind: "financial",
  side: "investment",
  knobs: { rounds: count(3, { min: 1 }), interest: percent(15) },
  text: "Pays {interest} after {rounds} {rounds|round|rounds}.",
  onOpen: (_principal, { knobs }) => ({ rounds: knobs.rounds }),
  onMature: ({ principal }, { knobs }) => percentOf(principal, knobs.interest),
});
`,
  },
  {
    name: "Reaction",
    about: "Answers an event with commands.",
    folder: "products",
    text: `import { defineProduct, gain, money } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  game: "blackjack",
  kind: "permanent",
  knobs: { tip: money(10) },
  text: "Each round that you end ahead pays you {tip} more.",
  onRoundEnd: ({ net }, { knobs }) => (net > 0 ? [gain(knobs.tip)] : []),
});
`,
  },
  {
    name: "Modifier",
    about: "Goes on one copy of a permanent, and folds after it.",
    folder: "products",
    text: `import { chance, defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  game: "blackjack",
  kind: "modifier",
  knobs: { bonus: percent(10), odds: chance(10), markup: percent(150) },
  inShop: { chance: "odds", price: "markup" },
  text: "A win pays {bonus} of its stake on top.",
  settlement: (settled, { knobs }) => payExtra(settled, knobs.bonus),
});
`,
  },
  {
    name: "Booster",
    about: "Opens at once, and offers a free pick.",
    folder: "products",
    text: `import { count, defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: $id,
  name: $name,
  game: "blackjack",
  kind: "booster",
  knobs: { shown: count(3, { min: 1, max: 5 }) },
  text: "Take one of {shown} items.",
  onUse: ({ knobs }) => [offerProducts({ kind: "consumable" }, knobs.shown)],
});
`,
  },
  {
    name: "House rule",
    about: "Changes the terms for a while. No code.",
    folder: "rules",
    json: true,
    text: `{
  "id": $id,
  "name": $name,
  "text": "A hand wins at most {cap} of its stake.",
  "knobs": { "cap": { "unit": "percent", "default": 150, "min": 0, "max": 1000 } },
  "effects": [{ "kind": "profit-cap", "percent": "{cap}" }]
}
`,
  },
  {
    name: "House rule with hooks",
    about: "Remembers, and acts as a product would.",
    folder: "rules",
    text: `import { defineRule, money, pay, setMemory } from "@boxman/sdk";

export default defineRule({
  id: $id,
  name: $name,
  game: "blackjack",
  knobs: { step: money(5) },
  memory: 0,
  text: "A round that you end ahead costs {step} more than the last such round, which cost {memory}.",
  onRoundEnd: ({ net }, { memory, knobs }) => (net > 0 ? [pay(memory + knobs.step), setMemory(memory + knobs.step)] : []),
});
`,
  },
];
