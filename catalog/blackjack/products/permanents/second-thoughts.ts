import { defineProduct, percent, percentOf, undoDraw } from "@boxman/sdk";

export default defineProduct({
  id: "second-thoughts",
  name: "Second Thoughts",
  game: "blackjack",
  kind: "permanent",
  rarity: "rare",
  icon: "backward-time",
  synergyTags: ["bust", "rescue"],
  knobs: { fee: percent(10) },
  text: "Once a round, take back the card that bust you, for {fee} of the stake.",
  tableActions: (actions, { phase, stake, knobs }) =>
    phase === "busted"
      ? [
          ...actions,
          { id: "rethink", label: "Take it back", cost: percentOf(stake, knobs.fee), commands: [undoDraw()] },
        ]
      : actions,
});
