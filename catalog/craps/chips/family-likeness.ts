import { ANY_BET, boost, defineChip, onWins, percent } from "@boxman/sdk";

export default defineChip({
  id: "family-likeness",
  name: "Family Likeness",
  side: "bettor",
  rarity: "common",
  icon: "gemini",
  enabled: false,
  synergyTags: ["dice"],
  offered: { needs: ["editedDice"] },
  knobs: { bonus: percent(30) },
  text: "Every win pays {bonus} more if the first die shows a number that is on more than one of its faces.",
  reads: ["faces"],
  onPostResolve: (events, { knobs, faces, roll }) =>
    faces[0].filter((number) => number === roll.dice[0]).length > 1
      ? onWins(events, ANY_BET, (win) => boost(win, knobs.bonus))
      : events,
});
