import { newSeed } from "@boxman/engine";
import { simulateRuns } from "@boxman/lab";
import { costOf } from "../command.ts";
import { armOf, BUILDS, openLab } from "../craps-runs.ts";
import type { Figure } from "../suite.ts";

const BEST_RUNS = 1000;
const RUNS = 200;

/** The bands on win rate are suspended until the game is retuned, so most figures here have no target. */
export async function measure(): Promise<Figure[]> {
  const lab = openLab();
  const seed = newSeed();
  const wins = async (game: string, bot: string, profile = "standard", runs = RUNS): Promise<Figure> => ({
    name: `${game}: ${bot} wins on ${profile}`,
    value: 100 * (await simulateRuns(lab, { game, runs, seed, arm: armOf(bot, profile) })).winRate,
    unit: "%",
  });
  const cost = (game: string, bot: string, runs: number): Figure => {
    const { cpuSeconds } = costOf(["sim", "--game", game, "--bot", bot, "--runs", String(runs), "--threads", "1"]);
    return { name: `${game}: a run by ${bot}, start-up included`, value: (1000 * cpuSeconds) / runs, unit: "CPU ms" };
  };

  const figures: Figure[] = [
    { ...(await wins("craps", "best", "standard", BEST_RUNS)), atLeast: 77 },
    { ...cost("craps", "best", RUNS), atMost: 250 },
    cost("craps", "quick", 2000),
    await wins("blackjack", "best"),
    cost("blackjack", "best", RUNS),
    cost("blackjack", "quick", 2000),
  ];
  for (const game of ["craps", "blackjack"]) {
    for (const profile of ["easy", "hard"]) figures.push(await wins(game, "best", profile));
    for (const bot of ["casual", "quick"]) figures.push(await wins(game, bot));
  }
  for (const bot of [...BUILDS, "only-levels", "hedger", "never-spends", "random"])
    figures.push(await wins("craps", bot));
  return figures;
}
