import { count, defineChip, giveProduct } from "@boxman/sdk";

export default defineChip({
  id: "hangers-on",
  name: "Hangers-On",
  icon: "three-friends",
  art: "art/hangers-on.svg",
  side: "bettor",
  knobs: { guests: count(2, { max: 5 }) },
  text: "When a blind starts, you get {guests} common {guests|chip|chips} if you have room.",
  onBlindStart: (_event, { knobs }) => Array.from({ length: knobs.guests }, () => giveProduct({ rarity: "common" })),
});
