import { chance, defineProduct } from "@boxman/sdk";

export default defineProduct({
  id: "bolted-down",
  name: "Bolted Down",
  icon: "padlock",
  art: "art/bolted-down.svg",
  kind: "modifier",
  knobs: { odds: chance(5) },
  inShop: { chance: "odds" },
  traits: ["noSale", "noDestroy"],
  text: "It cannot be sold or destroyed.",
});
