import { defineProduct, removeCards } from "@boxman/sdk";

export default defineProduct({
  id: "spanish-deck",
  name: "Spanish Deck",
  game: "blackjack",
  kind: "upgrade",
  icon: "spain",
  mode: "spanish-shoe",
  offered: false,
  text: "The shoe starts with no 10s. It keeps its jacks, queens and kings.",
  onArrive: () => [removeCards("10")],
});
