import { newSeed, type Profile } from "@boxman/engine";
import { type Estimate, RunMemory, simulateRuns } from "@boxman/lab";
import { armOf, openLab } from "../craps-runs.ts";
import type { Figure } from "../suite.ts";

const RUNS = { best: 200, quick: 1000 };

const CHANGES: readonly (readonly [game: string, change: Profile])[] = [
  ["craps", { "craps.run.anteMultiplier": 4 }],
  ["craps", { "craps.run.sevenOuts": 6 }],
  ["craps", { "craps.run.levelCost": 300 }],
  ["craps", { "craps.slots.bettor": 3 }],
  ["craps", { "craps.shop.priceMultiplier": 4.5 }],
  ["blackjack", { "blackjack.run.stageRounds": 20 }],
  ["blackjack", { "blackjack.table.slots": 2 }],
];

const isClear = ({ low, high }: Estimate): boolean => low > 0 || high < 0;

/** Holds the quick bot's paired differences to the direction of the best bot's, wherever those are clear. */
export async function measure(): Promise<Figure[]> {
  const lab = openLab();
  const seed = newSeed();
  const memory = new RunMemory();
  const figures: Figure[] = [];
  let disagreements = 0;
  for (const [game, change] of CHANGES) {
    const gaps: Estimate[] = [];
    for (const [bot, runs] of Object.entries(RUNS)) {
      const against = armOf(bot);
      const arm = { ...against, profile: { ...against.profile, ...change } };
      const gap = (await simulateRuns(lab, { game, runs, seed, arm, against, memory })).difference?.winRate as Estimate;
      gaps.push(gap);
      figures.push({ name: `${bot}: ${Object.entries(change)[0]?.join("=")}`, value: 100 * gap.value, unit: "points" });
    }
    const [best, quick] = gaps as [Estimate, Estimate];
    if (isClear(best) && Math.sign(best.value) !== Math.sign(quick.value)) disagreements++;
  }
  return [...figures, { name: "changes on which they disagree", value: disagreements, unit: "changes", atMost: 0 }];
}
