export { type Arm, type Difference, type RunsRequest, type Simulation, simulateRuns } from "./runs/simulate-runs.ts";
export type { ProductFigures, RunsReport } from "./runs/tally.ts";
export type { Spread } from "./statistics/distribution.ts";
export { type Estimate, proportion } from "./statistics/intervals.ts";
export * from "./strategies/simulate-strategy.ts";
export { kitOf, type LabHost, type Variant } from "./variant.ts";
export { Lab, type LabOptions, type Watch } from "./workers/lab.ts";
export { labWorker } from "./workers/tasks.ts";
