import { defineProduct, offerProducts } from "@boxman/sdk";

export default defineProduct({
  id: "bounty-book",
  name: "Bounty Book",
  kind: "upgrade",
  icon: "wanted-reward",
  mode: "boss-rush",
  offered: false,
  text: "Each boss that you beat lets you take one of two rare chips.",
  onBossEnd: ({ cleared }) =>
    cleared ? [offerProducts({ kind: "permanent", side: "bettor", rarity: "rare" }, 2, 1)] : [],
});
