import { defineProduct, transformCopy } from "@boxman/sdk";

export default defineProduct({
  id: "shell-game",
  name: "Shell Game",
  icon: "cupcake",
  kind: "booster",
  rarity: "uncommon",
  text: "Each of your common chips turns into another, of any rarity.",
  reads: ["owned"],
  onUse: ({ owned }) =>
    owned
      .filter(({ kind, side, rarity }) => kind === "permanent" && side === "bettor" && rarity === "common")
      .map(({ copy }) => transformCopy(copy, { side: "bettor" })),
});
