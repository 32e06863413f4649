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
    name: "House rule",
    about: "Changes the terms for a while. No code.",
    folder: "rules",
    text: `{
  "id": $id,
  "name": $name,
  "text": "A hand wins at most {cap} of its stake.",
  "knobs": { "cap": { "unit": "percent", "default": 150, "min": 0, "max": 1000 } },
  "effects": [{ "kind": "profit-cap", "percent": "{cap}" }]
}
`,
  },
];
