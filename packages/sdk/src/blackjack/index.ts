export type {
  BlackjackMemoryEvent,
  BlackjackReactionEvent,
  CardCode,
  CardValues,
  HandInfo,
  PlayingCard,
  Rank,
  Reason,
  Settlement,
  Suit,
} from "@boxman/blackjack";
export type { Command as BlackjackCommand } from "@boxman/engine";
export * from "./cards.ts";
export * from "./commands.ts";
export type { BlackjackProduct, BlackjackRule } from "./product.ts";
export * from "./settlements.ts";
