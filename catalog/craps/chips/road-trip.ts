import { ANY_BET, ask, BOX_NUMBERS, defineChip, multiply, onWins, setMemory, times } from "@boxman/sdk";

export default defineChip({
  id: "road-trip",
  name: "Road Trip",
  side: "bettor",
  rarity: "uncommon",
  icon: "direction-signs",
  enabled: false,
  synergyTags: ["place", "come"],
  knobs: { factor: times(1.6) },
  text: "Once an ante, press Pick a Stop and choose a box number: bets that win on it pay {factor} (now {memory.stop}). No number comes twice until all six have.",
  memory: { stop: null as number | null, visited: [] as number[] },
  tableActions(actions, { memory: { stop, visited } }) {
    if (stop !== null) return actions;
    const answers = BOX_NUMBERS.filter((number) => !visited.includes(number)).map((number) => ({
      label: String(number),
      commands: [setMemory({ stop: number, visited: [...visited, number] })],
    }));
    const commands = [ask("choose a number.", answers, { optional: true })];
    return [...actions, { id: "road-trip", label: "Pick a Stop", cost: 0, commands, times: 5 }];
  },
  remember: (memory, event) =>
    event.type === "blindStart"
      ? { stop: null, visited: memory.visited.length < BOX_NUMBERS.length ? memory.visited : [] }
      : memory,
  onPostResolve: (events, { knobs, memory, roll }) =>
    roll.total === memory.stop ? onWins(events, ANY_BET, (win) => multiply(win, knobs.factor)) : events,
});
