import type { Starter } from "./starter.ts";

const PERMANENT = `import { defineProduct, payExtra, percent } from "@boxman/sdk";

// A permanent sits in a slot, and its hooks are folded over every hand.
export default defineProduct({
  id: "short-and-sweet",
  name: "Short and Sweet",
  game: "blackjack",
  kind: "permanent",
  icon: "candy-canes",
  knobs: { bonus: percent(20, { max: 200 }) },
  text: "A win with two cards pays {bonus} of its stake on top.",
  settlement: (settled, { hand, knobs }) => (hand.cards.length === 2 ? payExtra(settled, knobs.bonus) : settled),
});
`;

const CONSUMABLE = `import { count, defineProduct, peekShoe } from "@boxman/sdk";

// A consumable never sees the table. It gives commands, which the table checks and carries out.
export default defineProduct({
  id: "pocket-mirror",
  name: "Pocket Mirror",
  game: "blackjack",
  kind: "consumable",
  icon: "mirror-mirror",
  knobs: { cards: count(2, { min: 1, max: 8 }) },
  text: "See the top {cards} cards of the shoe.",
  onUse: ({ knobs }) => [peekShoe(knobs.cards)],
});
`;

export const blackjack: Starter = {
  description: "A permanent and a consumable.",
  folder: "products",
  products: {
    "short-and-sweet": {
      code: PERMANENT,
      scenarios: {
        "pays a fifth of the stake on top": [
          { deal: 100, player: "10 9", dealer: "10 7" },
          { play: "stand", bankroll: 1120 },
        ],
        "adds nothing after a hit": [
          { deal: 100, player: "10 4", dealer: "10 7" },
          { play: "hit", next: "5" },
          { play: "stand", bankroll: 1100 },
        ],
      },
    },
    "pocket-mirror": {
      code: CONSUMABLE,
      scenarios: {
        "shows two cards, and is used up": [
          { deal: 100, player: "2 3", dealer: "10 7", next: "4H 5C 6S" },
          { use: "pocket-mirror", upcoming: "4H 5C", owned: [] },
        ],
      },
    },
  },
};
