import { newSeed } from "@boxman/engine";
import { type Simulation, simulateRuns } from "@boxman/lab";
import { armOf, openLab } from "../craps-runs.ts";
import { cpuSeconds, type Figure } from "../suite.ts";

const BEST_RUNS = 1000;
const RUNS = 500;
const ORIGINAL_RUNS = 40;

/** Plays blackjack runs on fresh seeds, and holds the shipped profiles to their bands. */
export async function measure(): Promise<Figure[]> {
  const lab = openLab();
  const seed = newSeed();
  const play = (bot: string, runs: number, profile = "standard", from = seed): Promise<Simulation> =>
    simulateRuns(lab, { game: "blackjack", runs, seed: from, arm: armOf(bot, profile) });
  const share = (name: string, value: number, bounds: Partial<Figure> = {}): Figure => ({
    name,
    value: 100 * value,
    unit: "%",
    ...bounds,
  });
  // These runs come after the others, so the bots' study of the products is not counted.
  const cost = async (bot: string, atMost: number): Promise<Figure> => ({
    name: `a run by ${bot}`,
    value: (1000 * (await cpuSeconds(() => play(bot, RUNS / 5, "standard", newSeed())))) / (RUNS / 5),
    unit: "CPU ms",
    atMost,
  });

  const best = await play("best", BEST_RUNS);
  const gap = async (name: string, sign: number, bot: string, profile?: string): Promise<Figure> => ({
    ...share(name, sign * ((await play(bot, RUNS, profile)).winRate - best.winRate), { atLeast: 5 }),
    unit: "points",
  });
  return [
    share("best wins", best.winRate, { atLeast: 25, atMost: 40 }),
    share("casual wins", (await play("casual", BEST_RUNS)).winRate, { atLeast: 5, atMost: 15 }),
    share("quick wins", (await play("quick", RUNS)).winRate),
    share("basic, which never shops, wins", (await play("basic", RUNS)).winRate, { atMost: 1 }),
    ...best.stages.flatMap(({ stage, endRate, lostToWon }) => [
      share(`stage ${stage}: runs that end there, of those that reach it`, endRate.value, { atLeast: 4, atMost: 25 }),
      share(`stage ${stage}: lost stakes, against winnings`, lostToWon ?? 0, { atLeast: 15 }),
    ]),
    await gap("always betting the maximum costs", -1, "all-out"),
    await gap("easy adds", 1, "best", "easy"),
    await gap("hard takes away", -1, "best", "hard"),
    await cost("best", 250),
    await cost("quick", 15),
    share("best wins on original", (await play("best", ORIGINAL_RUNS, "original")).winRate, { atLeast: 70 }),
  ];
}
