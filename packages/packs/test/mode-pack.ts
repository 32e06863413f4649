import type { PackSource } from "../src/index.ts";

/** Makes the file of a mode, which has a line for each field. */
export function modeFile(id: string, fields: object = {}): PackSource {
  return { [`modes/${id}.json`]: JSON.stringify({ id, name: id, text: `This is ${id}.`, ...fields }, null, 2) };
}

/** This pack has an event with a chip and a boss of its own, a harder mode on top of it, and an unrelated mode. */
export const FAIR: PackSource = {
  "pack.json": JSON.stringify({ name: "fair", version: "1.0.0", game: "craps" }),
  "chips/pumpkin.ts": `import { boost, defineChip, percent } from "@boxman/sdk";
export default defineChip({
  id: "pumpkin", name: "Pumpkin", side: "bettor", text: "Wins pay {bonus} more.", knobs: { bonus: percent(100) },
  mode: "harvest",
  onPostResolve: (events, { knobs }) => events.map((event) => boost(event, knobs.bonus)),
});`,
  "rules/crow.json": JSON.stringify({
    id: "crow",
    name: "The Crow",
    text: "The shooter's chips are silent.",
    mode: "harvest",
    effects: [{ kind: "mute", side: "shooter" }],
  }),
  ...modeFile("harvest", {
    name: "Harvest",
    text: "One pumpkin, and a crow at every ante.",
    icon: "pumpkin-lantern",
    changes: { "craps.run.bankroll": 520, "craps.boss.every": 1 },
    start: ["craps/the-farmer", "pumpkin", "craps/lodestone"],
    pool: { only: ["crow"], remove: [{ kind: "consumable" }] },
  }),
  ...modeFile("late-harvest", {
    name: "Late Harvest",
    group: "Stakes",
    extends: "harvest",
    changes: { "pumpkin.bonus": 50 },
    start: ["craps/the-purist"],
    pool: { add: ["craps/hot-tip"] },
  }),
  ...modeFile("lean", { name: "Lean", group: "Stakes", extends: "hard", changes: { "craps.run.bankroll": 200 } }),
};
