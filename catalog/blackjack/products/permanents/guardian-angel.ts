import { asPush, chance, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "guardian-angel",
  name: "Guardian Angel",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  icon: "angel-wings",
  synergyTags: ["luck", "bust"],
  knobs: { odds: chance(30) },
  text: "A losing hand has a {odds} chance to push instead.",
  settlement: (settled, { rng, knobs }) =>
    settled.result === "loss" && rng.chance(knobs.odds) ? asPush(settled) : settled,
});
