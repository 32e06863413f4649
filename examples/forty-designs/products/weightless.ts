import { chance, defineProduct, percent } from "@boxman/sdk";

export default defineProduct({
  id: "weightless",
  name: "Weightless",
  icon: "feather",
  art: "art/weightless.svg",
  kind: "modifier",
  knobs: { odds: chance(2), share: percent(200) },
  inShop: { chance: "odds", price: "share" },
  traits: ["noSlot"],
  text: "It takes no slot.",
});
