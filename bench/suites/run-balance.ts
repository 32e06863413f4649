import { simulateRuns } from "@boxman/lab";
import { armOf, BUILDS, openLab } from "../craps-runs.ts";
import { cpuSeconds, type Figure } from "../suite.ts";

const BEST_RUNS = 600;
const RUNS = 200;
const VIABLE = 15;

export async function measure(): Promise<Figure[]> {
  const lab = openLab();
  const play = (bot: string, runs = RUNS, profile = "standard"): ReturnType<typeof simulateRuns> =>
    simulateRuns(lab, { game: "craps", runs, seed: "run-balance", arm: armOf(bot, profile) });
  const wins = async (bot: string, profile = "standard"): Promise<Figure> => ({
    name: `run: ${bot} wins on ${profile}`,
    value: 100 * (await play(bot, RUNS, profile)).winRate,
    unit: "%",
  });

  const builds: Figure[] = [];
  for (const build of BUILDS) builds.push(await wins(build));
  let best = await play("best", 1);
  const seconds = await cpuSeconds(async () => {
    best = await play("best", BEST_RUNS);
  });
  const rolls = best.winningPlays?.median ?? Number.NaN;
  return [
    { name: "run: best wins on standard", value: 100 * best.winRate, unit: "%", atLeast: 25, atMost: 45 },
    { name: "run: its median winning run", value: rolls, unit: "rolls", atLeast: 150, atMost: 300 },
    { name: "run: one of its runs", value: (1000 * seconds) / BEST_RUNS, unit: "CPU ms" },
    ...builds,
    {
      name: `run: builds that win over ${VIABLE}%`,
      value: builds.filter(({ value }) => value > VIABLE).length,
      unit: "builds",
      atLeast: 5,
    },
    { ...(await wins("only-levels")), atMost: 15 },
    { ...(await wins("hedger")), atMost: 15 },
    { ...(await wins("never-spends")), atMost: 5 },
    await wins("random"),
    { ...(await wins("best", "easy")), atLeast: 55 },
    { ...(await wins("best", "hard")), atMost: 25 },
  ];
}
