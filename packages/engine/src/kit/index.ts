export * from "./bot.ts";
export * from "./game-kit.ts";
export * from "./probes.ts";
export type { Observation } from "./scenario/playthrough.ts";
export * from "./scenario/runner.ts";
export * from "./scenario/scenario-kit.ts";
export { stepKind } from "./scenario/shared-steps.ts";
export * from "./terminal.ts";
export * from "./wagers.ts";
