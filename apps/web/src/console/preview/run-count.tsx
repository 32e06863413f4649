import type { ReactNode } from "react";
import { useParam } from "#ui/use-param.ts";
import { Picker } from "../parts/controls.tsx";
import { whole } from "../parts/format.ts";

/** Returns the number of runs that the page's address names, and a picker that changes it. */
export function useRunCount(counts: readonly number[], usual: number, each = "runs"): [number, ReactNode] {
  const [wanted, setRuns] = useParam("runs", String(usual));
  const runs = counts.includes(Number(wanted)) ? Number(wanted) : usual;
  const options = counts.map((count) => [String(count), `${whole(count)} ${each}`] as const);
  return [runs, <Picker key="runs" label="Runs" options={options} value={String(runs)} onChange={setRuns} />];
}

export const SIMULATION_SIZES = [100, 500, 2000, 10_000, 50_000];
export const USUAL_RUNS = 2000;
