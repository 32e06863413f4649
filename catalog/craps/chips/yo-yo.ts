import { defineChip, multiply, onWins, times } from "@boxman/sdk";

export default defineChip({
  id: "yo-yo",
  name: "Yo-Yo",
  side: "bettor",
  rarity: "common",
  icon: "spinning-top",
  synergyTags: ["props"],
  knobs: { factor: times(2.5) },
  text: "Propositions that win on an 11 pay {factor}.",
  needsBets: ["proposition"],
  onPostResolve: (events, { knobs, roll }) =>
    roll.total === 11 ? onWins(events, ["proposition"], (win) => multiply(win, knobs.factor)) : events,
});
