import { defineProduct, removeCards } from "@boxman/sdk";

export default defineProduct({
  id: "empty-thrones",
  name: "Empty Thrones",
  game: "blackjack",
  icon: "stone-throne",
  kind: "upgrade",
  mode: "republic",
  offered: false,
  text: "The shoe has no jacks, queens or kings.",
  onArrive: () => [removeCards("J"), removeCards("Q"), removeCards("K")],
});
