import { defineProduct, money } from "@boxman/sdk";

export default defineProduct({
  id: "rich-aunt",
  name: "Rich Aunt",
  kind: "permanent",
  rarity: "rare",
  icon: "envelope",
  knobs: { gift: money(300, { min: 1 }) },
  text: "When you go bust she sends {gift}, once.",
  rescue: (amount, { knobs }) => amount + knobs.gift,
});
