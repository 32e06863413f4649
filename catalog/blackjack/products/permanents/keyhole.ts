import { defineProduct, percent, percentOf, seeHole } from "@boxman/sdk";

export default defineProduct({
  id: "keyhole",
  name: "Keyhole",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "key-lock",
  synergyTags: ["sight"],
  knobs: { fee: percent(3) },
  text: "Once a round, see the dealer's hole card for {fee} of the stake.",
  tableActions: (actions, { phase, stake, knobs }) =>
    phase === "playing" || phase === "insurance"
      ? [
          ...actions,
          { id: "keyhole", label: "See the hole card", cost: percentOf(stake, knobs.fee), commands: [seeHole()] },
        ]
      : actions,
});
