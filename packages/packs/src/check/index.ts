export * from "./check.ts";
export { evenSample } from "./explore.ts";
export * from "./job.ts";
export * from "./probe.ts";
export type { CheckReport } from "./report.ts";
