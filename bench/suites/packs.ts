import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { costOf } from "../command.ts";
import { benchSeed, randomPack } from "../random-pack.ts";
import { type Measure, median } from "../suite.ts";

function writePack(root: string, seed: string, size: number): string {
  const folder = join(root, String(size));
  for (const [path, text] of Object.entries(randomPack(seed, size))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export const measure: Measure = async () => {
  const seed = benchSeed();
  const root = mkdtempSync(join(tmpdir(), "boxman-bench-"));
  try {
    const [small, large] = [writePack(root, seed, 19), writePack(root, seed, 500)];
    const checks = Array.from({ length: 3 }, () => costOf(["check", small]));
    const checkOfLarge = costOf(["check", large]);
    const sim = ["sim", "--runs", "200", "--threads", "1", "--seed", seed, "--pack", small];
    const [sandboxed, trusted] = [costOf(sim).cpuSeconds, costOf([...sim, "--trust"]).cpuSeconds];
    return [
      { name: "check of 19 products", value: median(checks.map(({ seconds }) => seconds)), unit: "s", atMost: 2 },
      { name: "The same, in CPU time", value: median(checks.map(({ cpuSeconds }) => cpuSeconds)), unit: "s" },
      { name: "check of 500 products", value: checkOfLarge.seconds, unit: "s", atMost: 30 },
      { name: "The same, in CPU time", value: checkOfLarge.cpuSeconds, unit: "s" },
      { name: "sim --runs 200 with 19 sandboxed products, in CPU time", value: sandboxed, unit: "s" },
      { name: "Against --trust", value: sandboxed / trusted, unit: "×", atMost: 3 },
    ];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
};
