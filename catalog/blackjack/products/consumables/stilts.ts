import { count, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "stilts",
  name: "Stilts",
  game: "blackjack",
  kind: "consumable",
  rarity: "uncommon",
  price: 55,
  icon: "ladder",
  synergyTags: ["rescue", "long"],
  knobs: { room: count(4, { max: 9 }) },
  text: "Your bust limit is {room} higher this round.",
  usePhases: ["betting", "playing", "busted"],
  bustLimit: (limit, { knobs }) => limit + knobs.room,
});
