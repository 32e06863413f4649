export type { HookContext, NeighbourInfo, Neighbours, NumberKnob, Rarity, Rng } from "@boxman/engine";
export { chance, count, money, percent, times } from "@boxman/engine";
export * from "./arithmetic.ts";
export * from "./blackjack/index.ts";
export * from "./craps/index.ts";
export * from "./define.ts";
export * from "./memory.ts";
