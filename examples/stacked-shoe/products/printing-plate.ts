import { addCards, count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "printing-plate",
  name: "Printing Plate",
  game: "blackjack",
  icon: "stamper",
  art: "art/printing-plate.svg",
  kind: "consumable",
  rarity: "uncommon",
  usePhases: ["betting"],
  knobs: { copies: count(8, { min: 1, max: 32 }) },
  text: "Choose a card. The shoe gets {copies} more of it for good.",
  targets: ["shoeCard"],
  onUse: ({ targets, knobs }) => [addCards(targets[0], knobs.copies)],
});
