import { newSeed } from "@boxman/engine";
import { costOf } from "../command.ts";
import type { Figure } from "../suite.ts";

/** Each is a whole `boxman sim` on one thread and a fresh seed, so its cost includes starting up. */
const CASES = [
  { game: "craps", profile: "original", bot: "best", runs: 1000, leastWins: 77, mostMs: 250 },
  { game: "craps", profile: "standard", bot: "best", runs: 200, mostMs: 250 },
  { game: "craps", profile: "standard", bot: "quick", runs: 2000 },
  { game: "blackjack", profile: "original", bot: "best", runs: 200 },
  { game: "blackjack", profile: "standard", bot: "best", runs: 200, mostMs: 250 },
  { game: "blackjack", profile: "standard", bot: "quick", runs: 2000 },
];

export async function measure(): Promise<Figure[]> {
  return CASES.flatMap(({ game, profile, bot, runs, leastWins, mostMs }) => {
    const options = Object.entries({ game, profile, bot, runs, seed: newSeed(), threads: 1 });
    const { cpuSeconds, output } = costOf(["sim", "--json", ...options.map(([name, value]) => `--${name}=${value}`)]);
    const { winRate } = JSON.parse(output) as { winRate: number };
    return [
      { name: `${game}, ${profile}: ${bot} wins`, value: 100 * winRate, unit: "%", atLeast: leastWins },
      { name: "  a run takes", value: (1000 * cpuSeconds) / runs, unit: "CPU ms", atMost: mostMs },
    ];
  });
}
