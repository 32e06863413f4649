import { defineProduct, giveBack, percent } from "@boxman/sdk";

export default defineProduct({
  id: "soft-landing",
  name: "Soft Landing",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  icon: "parachute",
  synergyTags: ["bust"],
  knobs: { share: percent(60, { max: 100 }) },
  text: "A hand that busts gives back {share} of what is still lost.",
  settlement: (settled, { reason, knobs }) => (reason === "bust" ? giveBack(settled, knobs.share) : settled),
});
