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

const TEST = `import { peekShoe } from "@boxman/sdk";
import { callHook, handOf } from "@boxman/sdk/testing";
import { expect, test } from "vitest";
import pocketMirror from "./products/pocket-mirror.ts";
import shortAndSweet from "./products/short-and-sweet.ts";

test("Short and Sweet pays more for a win with two cards", () => {
  const won = { result: "win", stake: 100, payout: 100, returned: 100 } as const;
  expect(callHook(shortAndSweet, "settlement", won, { hand: handOf("10S", "9H") }).payout).toBe(120);
});

test("Pocket Mirror shows as many cards as its knob says", () => {
  expect(callHook(pocketMirror, "onUse", { knobs: { cards: 3 } })).toEqual([peekShoe(3)]);
});
`;

export const blackjack: Starter = {
  description: "A permanent and a consumable.",
  folder: "products",
  test: TEST,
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
