// This entry point has what is needed to hold and play packs. The compiler, the validator and the archive code are slow
// to import, so each has an entry point of its own.
export * from "./art.ts";
export * from "./compiled.ts";
export * from "./load.ts";
export * from "./order.ts";
export * from "./problem.ts";
export { asLogged, asOneAction, inSlices } from "./sandbox/timing.ts";
export * from "./source/compiler-options.ts";
export * from "./source/folder.ts";
export * from "./source/layout.ts";
export * from "./source/manifest.ts";
export type { SavedPack } from "./source/saved.ts";
export * from "./source/source.ts";
