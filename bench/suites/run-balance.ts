import { newSeed } from "@boxman/engine";
import { RunMemory, type Simulation, simulateRuns } from "@boxman/lab";
import { armOf, openLab } from "../craps-runs.ts";
import type { Figure } from "../suite.ts";

const { RUNS: asked = 1000 } = process.env;
const RUNS = Number(asked);
const PAIRS = Math.ceil(RUNS / 2);

/** Holds the standard craps run to its bands, on fresh seeds. */
export async function measure(): Promise<Figure[]> {
  const lab = openLab();
  const common = { game: "craps", seed: newSeed(), memory: new RunMemory() };
  const play = (bot: string, profile?: string, runs = RUNS): Promise<Simulation> =>
    simulateRuns(lab, { ...common, runs, arm: armOf(bot, profile) });
  const wins = (name: string, { winRate }: Simulation): Figure => ({ name, value: 100 * winRate, unit: "%" });
  /** Without a bound of its own, the cost must be more than its interval. */
  const costOf = async (name: string, bot: string, atLeast?: number): Promise<Figure> => {
    const { difference } = await simulateRuns(lab, { ...common, runs: PAIRS, arm: armOf("best"), against: armOf(bot) });
    const { value = Number.NaN, low = Number.NaN } = difference?.winRate ?? {};
    const interval = `±${(100 * (value - low)).toFixed(1)}`;
    return {
      name: `${name} costs, ${interval}`,
      value: 100 * value,
      unit: "points",
      atLeast: atLeast ?? 100 * (value - low),
    };
  };

  const best = await play("best");
  const rules = armOf("best").profile;
  const mostLevels = (Number(rules["craps.run.levelsPerBlind"]) || Number.POSITIVE_INFINITY) * best.stages.length;
  return [
    { ...wins("best wins", best), atLeast: 25, atMost: 40 },
    { ...wins("casual wins", await play("casual")), atLeast: 5, atMost: 15 },
    wins("quick wins", await play("quick")),
    ...best.stages.flatMap(({ stage, endRate, lostToWon }): Figure[] => [
      { name: `Ante ${stage} ends`, value: 100 * endRate.value, unit: "%", atLeast: 4, atMost: stage === 1 ? 8 : 25 },
      { name: "  its lost stakes, of its winnings", value: 100 * (lostToWon ?? 0), unit: "%", atLeast: 15 },
    ]),
    { name: "A median win takes", value: best.winningInputs?.median ?? Number.NaN, unit: "inputs", atMost: 300 },
    { name: "A win can buy", value: mostLevels, unit: "levels", atMost: 40 },
    await costOf("Always betting the maximum", "max-bet", 5),
    await costOf("Covering the layout", "whole-layout"),
    await costOf("Ignoring the bosses", "heedless"),
    { ...wins("best wins on easy", await play("best", "easy", Math.ceil(PAIRS / 2))), atLeast: 100 * best.winRate },
    { ...wins("best wins on hard", await play("best", "hard", Math.ceil(PAIRS / 2))), atMost: 100 * best.winRate },
  ];
}
