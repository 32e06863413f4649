import { count, defineProduct, payExtra, percent } from "@boxman/sdk";

export default defineProduct({
  id: "metronome",
  name: "Metronome",
  game: "blackjack",
  kind: "permanent",
  rarity: "uncommon",
  enabled: false,
  icon: "metronome",
  synergyTags: ["stake", "clock"],
  knobs: { bonus: percent(130), rounds: count(3, { min: 1 }) },
  text: "Once in every {rounds} {rounds|round|rounds}, a win pays {bonus} of its stake on top.",
  memory: 0,
  status({ memory, knobs }) {
    const wait = knobs.rounds - 1 - memory;
    return wait > 0 ? `It pays after ${wait} more.` : "It pays this round.";
  },
  settlement: (settled, { memory, knobs }) => (memory >= knobs.rounds - 1 ? payExtra(settled, knobs.bonus) : settled),
  remember: (beat, event, { knobs }) => (event.type === "roundEnd" ? (beat + 1) % knobs.rounds : beat),
});
