import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { costOf } from "../command.ts";
import { type Figure, type Measure, median } from "../suite.ts";

/** Gives the median CPU time of a whole command, starting up included. */
function time(
  name: string,
  args: readonly string[],
  { input = "", atMost }: { input?: string; atMost?: number } = {},
): Figure {
  const value = 1000 * median(Array.from({ length: 5 }, () => costOf(args, input).cpuSeconds));
  return { name, value, unit: "ms", atMost };
}

export const measure: Measure = async () => {
  const folder = mkdtempSync(join(tmpdir(), "boxman-bench-"));
  const scenarios = join(folder, "cases.jsonl");
  const steps = Array(10)
    .fill([{ bet: "pass", amount: 10 }, { roll: [3, 4] }])
    .flat();
  writeFileSync(scenarios, `${JSON.stringify({ name: "naturals", steps })}\n`.repeat(4000));
  const actions = '{"type":"PLACE_BET","betId":"field","amount":5}\n{"type":"ROLL"}\n{"type":"START_ROUND"}\n';
  try {
    return [
      time("boxman --help", ["--help"], { atMost: 150 }),
      time("boxman catalog", ["catalog"]),
      time("boxman edge, one bet", ["edge", "--bet", "pass"]),
      time("boxman edge, every bet", ["edge"]),
      time("boxman sim, a million rolls", ["sim", "--strategy", "iron-cross"]),
      time("boxman scenario, 80,000 steps", ["scenario", scenarios]),
      time("boxman play, 2,000 piped lines", ["play", "--new", "--data", folder], {
        input: "field 5\nroll\n".repeat(1000),
      }),
      time("boxman agent, 1,500 lines", ["agent", "craps"], { input: actions.repeat(500) }),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};
