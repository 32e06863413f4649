export type {
  BaseChip,
  BetFamily,
  BetId,
  BettorChip,
  BettorChipCtx,
  Chip,
  ChipCtx,
  CrapsProduct,
  CrapsReactionEvent,
  CrapsRule,
  Ending,
  Faces,
  MemoryEvent,
  Roll,
  SettlementEvent,
  ShooterChip,
  ShooterChipCtx,
  SkillInput,
  SkillThresholds,
} from "@boxman/craps";
export { BOX_NUMBERS, betFamily, betNumber, roll } from "@boxman/craps";
export * from "./bets.ts";
export * from "./commands.ts";
export * from "./dice.ts";
export * from "./settlements.ts";
export * from "./tallies.ts";
