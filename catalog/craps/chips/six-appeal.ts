import { boost, defineChip, percent } from "@boxman/sdk";

export default defineChip({
  id: "six-appeal",
  name: "Six Appeal",
  side: "bettor",
  rarity: "common",
  icon: "dice-six-faces-six",
  synergyTags: ["place"],
  knobs: { bonus: percent(50, { max: 500 }) },
  text: "Winning place bets on the 6 pay {bonus} more.",
  needsBets: ["place-6"],
  onPostResolve: (events, { knobs }) =>
    events.map((e) => (e.kind === "win" && e.betId === "place-6" ? boost(e, knobs.bonus) : e)),
});
