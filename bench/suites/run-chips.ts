import { newSeed, type ProductDef } from "@boxman/engine";
import { type Estimate, RunMemory, simulateRuns } from "@boxman/lab";
import { buildArm, CORES, openLab, STANDARD_POOL } from "../craps-runs.ts";
import type { Figure } from "../suite.ts";

/**
 * A product that is granted at the start of a whole run is often gone by its end, and luck drowns what it did. Over two
 * hard antes it is always there, and a run costs a fifth as much.
 */
const SPRINT = { "craps.run.lastAnte": 2, "craps.run.sevenOuts": 2 };
/** A product that one sample leaves in doubt is given the next, on new seeds. */
const SAMPLES = [100, 400, 1600];

const lab = openLab();
const seed = newSeed();
const memory = new RunMemory();

/** Returns what a product adds to the stage that its build reaches, by paired runs. */
async function gainOf({ id, synergyTags }: ProductDef): Promise<Estimate> {
  const suited = CORES.find((core) => core.synergyTags.some((tag) => synergyTags.includes(tag)));
  const build = buildArm(suited ?? (CORES.find((core) => core.synergyTags.includes("field")) as ProductDef));
  const against = { ...build, profile: { ...build.profile, ...SPRINT } };
  let gain = { value: Number.NaN, low: Number.NaN, high: Number.NaN };
  for (const runs of SAMPLES) {
    const request = { game: "craps", runs, seed: `${seed}/${runs}`, arm: { ...against, grant: [id] }, against, memory };
    gain = (await simulateRuns(lab, request)).difference?.stage ?? gain;
    if (gain.low > 0 || gain.high < 0) break;
  }
  return gain;
}

/** Gives each product of the standard craps pool, at the start, to the best bot with a core that shares its tag. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const product of STANDARD_POOL.filter(({ kind }) => kind !== "core" && kind !== "modifier")) {
    const { value, low } = await gainOf(product);
    figures.push({ name: `${product.id}: ${value.toFixed(2)}, and at 95%`, value: low, unit: "antes", atLeast: 0.001 });
  }
  return figures;
}
