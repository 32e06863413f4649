import type { PackSource } from "@boxman/packs";
import { SDK_VERSION } from "@boxman/packs/sdk-types";

const BETTOR_CHIP = `import { boost, defineChip, onWins, percent } from "@boxman/sdk";

// A bettor chip may resize its owner's wins, refund their losses and add score.
export default defineChip({
  id: "head-start",
  name: "Head Start",
  side: "bettor",
  icon: "checkered-flag",
  knobs: { bonus: percent(50, { max: 500 }) },
  text: "Pass bets that win on the come-out pay {bonus} more.",
  onPostResolve: (events, { point, knobs }) =>
    point === null ? onWins(events, ["pass"], (win) => boost(win, knobs.bonus)) : events,
});
`;

const SHOOTER_CHIP = `import { chance, defineChip, roll } from "@boxman/sdk";

// A shooter chip may change the dice, and knows nothing of money.
export default defineChip({
  id: "snake-oil",
  name: "Snake Oil",
  side: "shooter",
  icon: "snake",
  knobs: { odds: chance(50) },
  text: "Snake eyes have a {odds} chance to turn into an 11.",
  onPostRoll: (raw, { rng, knobs }) => (raw.total === 2 && rng.chance(knobs.odds) ? roll(5, 6) : raw),
});
`;

const BET = { bet: "pass", amount: 10 };

const SCENARIOS = {
  "head-start": {
    "pays half as much again on the come-out": [BET, { roll: [3, 4], wealth: 1015 }],
    "adds nothing when the point is made": [BET, { roll: [2, 2] }, { roll: [1, 3], wealth: 1010 }],
  },
  "snake-oil": {
    "can turn snake eyes into an 11": [{ draws: [true] }, { roll: [1, 1], dice: [5, 6] }],
    "can fail to": [{ draws: [false] }, { roll: [1, 1], dice: [1, 1] }],
  },
};

/** The pack that `boxman new` writes. */
export function starterPack(name: string): PackSource {
  const description = "A chip for each side of the table.";
  const manifest = { name, version: "1.0.0", game: "craps", description, sdk: `^${SDK_VERSION}` };
  const scenarios = Object.entries(SCENARIOS).map(([chip, cases]) => [
    `scenarios/${chip}.jsonl`,
    Object.entries(cases)
      .map(([title, steps]) => `${JSON.stringify({ name: title, chips: [chip], steps })}\n`)
      .join(""),
  ]);
  return {
    "pack.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "README.md": `# ${name}\n\nThis is the pack's page in the gallery. Say what its chips are for, and how to play them.\n`,
    "chips/head-start.ts": BETTOR_CHIP,
    "chips/snake-oil.ts": SHOOTER_CHIP,
    ...Object.fromEntries(scenarios),
  };
}
