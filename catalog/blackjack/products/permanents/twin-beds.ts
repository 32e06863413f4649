import { defineProduct, giveBack, payTimes, percent, times } from "@boxman/sdk";

export default defineProduct({
  id: "twin-beds",
  name: "Twin Beds",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "bed",
  synergyTags: ["split"],
  knobs: { factor: times(3, { min: 1 }), share: percent(50, { max: 100 }) },
  text: "A split hand wins {factor}. If it loses, it gives back {share} of what is still lost.",
  settlement: (settled, { hand, knobs }) =>
    hand.split ? giveBack(payTimes(settled, knobs.factor), knobs.share) : settled,
});
