import { defineProduct, isCourt, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "giant-killer",
  name: "Giant Killer",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "slingshot",
  synergyTags: ["double"],
  knobs: { bonus: percent(110) },
  text: "A win against a dealer's up card of ace, 10, jack, queen or king pays {bonus} of its stake on top.",
  settlement: (
    settled,
    {
      dealer: {
        cards: [upcard],
      },
      knobs,
    },
  ) =>
    upcard && (isCourt(upcard) || upcard.rank === "A" || upcard.rank === "10")
      ? payExtra(settled, knobs.bonus)
      : settled,
});
