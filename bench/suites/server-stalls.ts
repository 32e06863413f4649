import { readdirSync } from "node:fs";
import { runStallCase, type StallCase } from "../hosting/stall-case.ts";
import type { Figure, Measure } from "../suite.ts";

const CASES = new URL("../hosting/stalls/", import.meta.url);
const LONGEST_HOLD_MS = 100;
const { STALLS = "" } = process.env;

/** Runs every case in `hosting/stalls`. `STALLS=nested` runs only the files that have "nested" in their names. */
export const measure: Measure = async () => {
  const figures: Figure[] = [];
  for (const file of readdirSync(CASES).filter((name) => name.includes(STALLS))) {
    const cases: Record<string, StallCase> = await import(new URL(file, CASES).href);
    for (const stallCase of Object.values(cases)) {
      for (const [name, value] of await runStallCase(stallCase)) {
        figures.push({ name, value, unit: "ms", atMost: LONGEST_HOLD_MS });
      }
    }
  }
  return figures;
};
