import { newSeed } from "@boxman/engine";
import { simulateRuns } from "@boxman/lab";
import { buildArm, CORES, openLab } from "../craps-runs.ts";
import type { Figure } from "../suite.ts";

const { RUNS: asked = 300 } = process.env;
const RUNS = Number(asked);
const VIABLE = 15;

/** Has the best bot play the standard craps run with each core, on fresh seeds. */
export async function measure(): Promise<Figure[]> {
  const lab = openLab();
  const figures: Figure[] = [];
  for (const core of CORES) {
    const { winRate } = await simulateRuns(lab, { game: "craps", runs: RUNS, seed: newSeed(), arm: buildArm(core) });
    figures.push({ name: `${core.name} (${core.synergyTags.join(", ")}) wins`, value: 100 * winRate, unit: "%" });
  }
  const viable = figures.filter(({ value }) => value > VIABLE).length;
  return [...figures, { name: `Builds that win over ${VIABLE}%`, value: viable, unit: "builds", atLeast: 10 }];
}
