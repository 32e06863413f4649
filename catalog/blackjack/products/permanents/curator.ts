import { cardOf, defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "curator",
  name: "Curator",
  game: "blackjack",
  kind: "permanent",
  rarity: "common",
  enabled: false,
  icon: "greek-temple",
  synergyTags: ["shoe"],
  knobs: { bonus: percent(7), base: percent(15) },
  text: "A win pays {base} of its stake on top, and {bonus} more for each marked card in the full shoe.",
  reads: ["shoe"],
  settlement(settled, { shoe, knobs }) {
    const marked = Object.entries(shoe).reduce((sum, [code, copies = 0]) => sum + (cardOf(code).mark ? copies : 0), 0);
    return payExtra(settled, knobs.base + knobs.bonus * marked);
  },
});
