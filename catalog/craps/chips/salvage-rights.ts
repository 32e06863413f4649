import { ANY_BET, addPayout, defineChip, justWon, lossesOn, percent, refund, winsOn } from "@boxman/sdk";

export default defineChip({
  id: "salvage-rights",
  name: "Salvage Rights",
  side: "bettor",
  rarity: "uncommon",
  icon: "anchor",
  enabled: false,
  synergyTags: ["refund"],
  knobs: { share: percent(10, { max: 100 }) },
  text: "When a bet loses, {share} of what is still lost comes back. All that comes back from losses also fills a pot (now {memory}), which your next win takes, up to its own size.",
  memory: 0,
  remember(pot, event) {
    if (event.type !== "settled") return pot;
    const saved = lossesOn(event.events, ANY_BET).reduce((sum, { principalReturned }) => sum + principalReturned, 0);
    return justWon(event, ANY_BET) > 0 ? saved : pot + saved;
  },
  onPostResolve(events, { knobs, memory }) {
    const [largest] = winsOn(events, ANY_BET).sort((one, other) => other.payout - one.payout);
    return events.map((event) =>
      event === largest ? addPayout(event, Math.min(memory, event.payout)) : refund(event, knobs.share),
    );
  },
});
