import { defineProduct, formatNumber, payExtra, percent, percentOf } from "@boxman/sdk";

export default defineProduct({
  id: "ratchet",
  name: "Ratchet",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "gears",
  synergyTags: ["stake"],
  knobs: { bonus: percent(90), rise: percent(50) },
  text: "A win pays {bonus} of its stake on top if you bet at least {rise} more than in the round before.",
  memory: { last: 0, raised: false },
  status: ({ memory: { last }, knobs }) =>
    last > 0 ? `Bet ${formatNumber(last + percentOf(last, knobs.rise))} or more.` : "",
  settlement: (settled, { memory, knobs }) => (memory.raised ? payExtra(settled, knobs.bonus) : settled),
  remember(memory, event, { knobs }) {
    if (event.type !== "deal") return memory;
    const { last } = memory;
    return { last: event.stake, raised: last > 0 && event.stake >= last + percentOf(last, knobs.rise) };
  },
});
