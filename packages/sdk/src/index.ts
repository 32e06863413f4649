export type {
  Command,
  HookContext,
  NeighbourInfo,
  Neighbours,
  NumberKnob,
  ProductFilter,
  Rarity,
  Rng,
  TableAction,
} from "@boxman/engine";
export { chance, count, money, oneIn, percent, times } from "@boxman/engine";
export * from "./arithmetic.ts";
export * from "./blackjack/index.ts";
export * from "./bot.ts";
export * from "./commands.ts";
export * from "./craps/index.ts";
export * from "./define.ts";
export * from "./memory.ts";
