export * from "./check.ts";
export { spread } from "./explore.ts";
export * from "./job.ts";
export * from "./probe.ts";
export type { CheckReport } from "./report.ts";
