export type {
  BlackjackMemoryEvent,
  CardCode,
  CardValues,
  Command as BlackjackCommand,
  HandInfo,
  PlayingCard,
  Rank,
  Reason,
  Settlement,
  Suit,
  TableAction,
} from "@boxman/blackjack";
export * from "./cards.ts";
export * from "./commands.ts";
export type { BlackjackProduct } from "./product.ts";
export * from "./settlements.ts";
