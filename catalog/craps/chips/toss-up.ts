import { ANY_BET, chance, defineChip, justWon, multiply, onWins, setMemory, times, winsOn } from "@boxman/sdk";

export default defineChip({
  id: "toss-up",
  name: "Toss-Up",
  side: "bettor",
  rarity: "uncommon",
  icon: "card-joker",
  enabled: false,
  synergyTags: ["luck"],
  knobs: { odds: chance(50), factor: times(2.6) },
  text: "Once a round, press Toss Up: your next winning roll has a {odds} chance of paying {factor}. Otherwise it pays nothing (pressed: {memory}).",
  memory: false as boolean,
  tableActions: (actions, { memory }) =>
    memory ? actions : [...actions, { id: "toss-up", label: "Toss Up", cost: 0, commands: [setMemory(true)] }],
  remember: (pressed, event) => pressed && justWon(event, ANY_BET) === 0,
  onPostResolve(events, { knobs, memory, rng }) {
    if (!memory || winsOn(events, ANY_BET).length === 0) return events;
    const factor = rng.chance(knobs.odds) ? knobs.factor : 0;
    return onWins(events, ANY_BET, (win) => multiply(win, factor));
  },
});
