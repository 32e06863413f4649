import { newSeed, type ProductDef, type Profile } from "@boxman/engine";
import { type Estimate, RunMemory, simulateRuns } from "@boxman/lab";
import { buildArm, CORES, openLab, STANDARD_POOL } from "../craps-runs.ts";
import type { Figure } from "../suite.ts";

/**
 * A product that is granted at the start of a whole run is often gone by its end, and luck drowns what it did. Over two
 * hard antes with an empty shop it is always there, and a run costs a fortieth as much.
 */
const SPRINT = {
  "craps.run.lastAnte": 2,
  "craps.run.sevenOuts": 2,
  "craps.shop.chips": 0,
  "craps.shop.items": 0,
  "craps.run.shooterPicks": 0,
};
/** A product that works on the shop, or that takes time, shows only in a longer run. */
const HALF_RUN = { "craps.run.lastAnte": 4 };

/** A product that one trial leaves in doubt is given the next, on new seeds. */
const TRIALS: readonly { readonly changes: Profile; readonly runs: number; readonly build: number }[] = [
  { changes: SPRINT, runs: 200, build: 0 },
  { changes: SPRINT, runs: 600, build: 1 },
  { changes: SPRINT, runs: 1500, build: 0 },
  { changes: HALF_RUN, runs: 400, build: 0 },
];

// The environment can ask for a quicker look: TRIALS=2 ONLY=acorn,anvil npm run bench -- run-chips
const { TRIALS: mostTrials = TRIALS.length, ONLY } = process.env;

/** Returns one of the cores that share a tag with a product or, if none does, one of two that suit chips for any bet. */
function coreFor({ synergyTags }: ProductDef, build: number): ProductDef | undefined {
  const tagged = (tags: readonly string[]): ProductDef[] =>
    CORES.filter((core) => core.synergyTags.some((tag) => tags.includes(tag)));
  const cores = tagged(synergyTags).length > 0 ? tagged(synergyTags) : tagged(["field", "place"]);
  return cores[build % cores.length];
}

/** Gives each product of the standard craps pool to the best bot at the start, and measures the antes that it adds. */
export async function measure(): Promise<Figure[]> {
  const lab = openLab();
  const seed = newSeed();
  const memories = new Map(CORES.map((core) => [core, new RunMemory()]));
  const products = STANDARD_POOL.filter(
    ({ id, kind }) =>
      kind !== "core" && kind !== "modifier" && (ONLY?.split(",").includes(id.replace("craps/", "")) ?? true),
  );
  const gains = new Map<ProductDef, Estimate>();
  for (const [trial, { changes, runs, build }] of TRIALS.slice(0, Number(mostTrials)).entries()) {
    const inDoubt = products.filter((product) => {
      const gain = gains.get(product);
      // A product that changed no run of a sprint needs the longer trial.
      return !gain || (gain.low <= 0 && (changes !== SPRINT || gain.low < gain.high));
    });
    for (const [core, memory] of memories) {
      const arm = buildArm(core);
      const against = { ...arm, profile: { ...arm.profile, ...changes } };
      for (const product of inDoubt.filter((each) => coreFor(each, build) === core)) {
        const request = { game: "craps", runs, seed: `${seed}/${trial}`, against, memory };
        const { difference } = await simulateRuns(lab, { ...request, arm: { ...against, grant: [product.id] } });
        gains.set(product, difference?.stage as Estimate);
      }
    }
  }
  return Array.from(gains, ([{ id }, { value, low }]) => ({
    name: `${id}: ${value.toFixed(2)}, and at 95%`,
    value: low,
    unit: "antes",
    atLeast: 0.001,
  }));
}
