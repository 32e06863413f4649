import { defineProduct, transformCopy } from "@boxman/sdk";

export default defineProduct({
  id: "three-cups",
  name: "Three Cups",
  kind: "upgrade",
  icon: "cupcake",
  mode: "shell-game",
  offered: false,
  text: "As each ante starts, your leftmost chip turns into a rare one, picked at random.",
  reads: ["owned"],
  onBlindStart: (_event, { owned }) =>
    owned
      .filter(({ kind, side }) => kind === "permanent" && side === "bettor")
      .slice(0, 1)
      .map(({ copy }) => transformCopy(copy, { side: "bettor", rarity: "rare" })),
});
