import { DEFAULT_REGISTRY } from "@boxman/catalog";
import type { ProductDef } from "@boxman/engine";
import { type Arm, type Estimate, type Simulation, simulateRuns } from "@boxman/lab";
import { armOf, BUILDS, openLab } from "../craps-runs.ts";
import type { Figure } from "../suite.ts";

/**
 * A chip that is granted at the start of a whole run is often gone by its end, and luck drowns what it did. Over two
 * antes with few seven-outs it is always there, and a run costs a fifth as much.
 */
const SPRINT = { "craps.run.lastAnte": 2, "craps.run.sevenOuts": 3 };
/** A chip that one sample leaves in doubt is given the next, on new seeds. */
const SPRINT_SAMPLES = [100, 400, 2000];
const RUN_SAMPLES = [100, 400];
const MOST_POINTS = 15;
/** A common chip that seems to add this many points is measured again. */
const SUSPECT_POINTS = 9;
/** A chip for any build is tried on this one. */
const ANY_BUILD = "field";

const lab = openLab();
const baselines = new Map<string, number>();

function armFor({ synergyTags }: ProductDef): Arm {
  return armOf(synergyTags.find((tag) => BUILDS.includes(tag)) ?? ANY_BUILD);
}

function play(runs: number, arm: Arm, against?: Arm): Promise<Simulation> {
  return simulateRuns(lab, { game: "craps", runs, seed: `run-chips/${runs}`, arm, ...(against && { against }) });
}

/** What a chip adds to its build's chance of winning a sprint, by paired runs. */
async function sprintGain(chip: ProductDef): Promise<Estimate> {
  const bot = armFor(chip);
  const against = { ...bot, profile: { ...bot.profile, ...SPRINT } };
  let gain = { value: Number.NaN, low: Number.NaN, high: Number.NaN };
  for (const runs of SPRINT_SAMPLES) {
    gain = (await play(runs, { ...against, grant: [chip.id] }, against)).difference?.winRate ?? gain;
    if (gain.low > 0) break;
  }
  return gain;
}

/** The points that a chip adds to its build's win rate in standard runs, on the same seeds. */
async function runGain(chip: ProductDef): Promise<number> {
  const bot = armFor(chip);
  let points = Number.NaN;
  for (const runs of RUN_SAMPLES) {
    const key = `${bot.bot} ${runs}`;
    const without = baselines.get(key) ?? (await play(runs, bot)).winRate;
    baselines.set(key, without);
    points = 100 * ((await play(runs, { ...bot, grant: [chip.id] })).winRate - without);
    if (points < SUSPECT_POINTS) break;
  }
  return points;
}

export async function measure(): Promise<Figure[]> {
  const chips = DEFAULT_REGISTRY.products
    .map(({ def }) => def)
    .filter(({ game, kind, side }) => game === "craps" && kind === "permanent" && side);
  const figures: Figure[] = [];
  for (const chip of chips) {
    const { value, low } = await sprintGain(chip);
    const name = `${chip.id}: sprints +${(100 * value).toFixed(1)}, at 95% at least`;
    figures.push({ name, value: 100 * low, unit: "points", atLeast: 0.01 });
  }
  for (const chip of chips.filter(({ rarity }) => rarity === "common")) {
    figures.push({ name: `${chip.id}: whole runs`, value: await runGain(chip), unit: "points", atMost: MOST_POINTS });
  }
  return figures;
}
