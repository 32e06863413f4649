export type {
  BaseChip,
  BetFamily,
  BetId,
  BettorChip,
  BettorChipCtx,
  Chip,
  ChipCtx,
  Command,
  CrapsProduct,
  Ending,
  MemoryEvent,
  Roll,
  SettlementEvent,
  ShooterChip,
  ShooterChipCtx,
  SkillInput,
  SkillThresholds,
} from "@boxman/craps";
export { BOX_NUMBERS, betFamily, betNumber, roll } from "@boxman/craps";
export * from "./settlements.ts";
