import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { productPaths, readPackFolder } from "@boxman/packs";
import { BOXMAN } from "../../apps/cli/test/boxman-path.ts";
import { type Figure, type Measure, median } from "../suite.ts";

const PACK = fileURLToPath(new URL("../../examples/ten-tricks", import.meta.url));
const SAVES_OF_EACH = 3;

/** Saves each product of the example pack in turn under `boxman dev`, and times it from the write to the verdict. */
export const measure: Measure = async (): Promise<Figure[]> => {
  const folder = mkdtempSync(join(tmpdir(), "boxman-bench-"));
  cpSync(PACK, folder, { recursive: true });
  const dev = spawn(process.execPath, [BOXMAN, "dev", folder, "--port", "0", "--json"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(dev, "close");
  const lines = createInterface(dev.stdout)[Symbol.asyncIterator]();
  const verdict = async (): Promise<{ reloadMs: number }> => {
    const { value, done } = await lines.next();
    const report = done ? undefined : JSON.parse(value);
    if (!report?.ok) throw new Error(`boxman dev did not pass the pack: ${value}`);
    return report;
  };
  try {
    await verdict();
    const reloads: number[] = [];
    const checks: number[] = [];
    for (const path of productPaths(readPackFolder(folder))) {
      const times: number[] = [];
      for (let save = 0; save < SAVES_OF_EACH; save++) {
        const start = performance.now();
        appendFileSync(join(folder, path), `// Save ${save}\n`);
        reloads.push((await verdict()).reloadMs);
        times.push(performance.now() - start);
      }
      checks.push(median(times));
    }
    return [
      { name: "boxman dev: from reading a save to a new table", value: median(reloads), unit: "ms" },
      {
        name: "boxman dev: from a save to its verdict, median product",
        value: median(checks),
        unit: "ms",
        atMost: 1000,
      },
      { name: "boxman dev: the same, slowest product", value: Math.max(...checks), unit: "ms", atMost: 1000 },
    ];
  } finally {
    dev.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }
};
