import { z } from "zod";
import { type CardCode, RANKS, SUITS } from "../round/cards.ts";
import { MOST_CARDS } from "../round/play.ts";

const MOST_SHOE_CARDS = 8;
const handCard = z.int().min(0).max(MOST_CARDS);
const CODE = "(10|[2-9AJQK])[SHDC](:[a-z][a-z0-9-]{0,15})?";
export const cardCode = z.custom<CardCode>(
  (code) => typeof code === "string" && new RegExp(`^${CODE}$`).test(code),
  "name a card, as in AS or 10H:gold",
);
const mark = z.string().regex(/^[a-z][a-z0-9-]{0,15}$/, "use up to 16 lower-case letters, digits and hyphens");
const percent = z.int().min(0).max(10_000);
const copies = z.int().min(0).max(1000);

/** These are the commands that only blackjack has. */
export const BLACKJACK_COMMANDS = [
  z.strictObject({ command: z.literal("peek"), count: z.int().min(1).max(MOST_SHOE_CARDS) }),
  z.strictObject({ command: z.literal("see-hole") }),
  z.strictObject({ command: z.literal("swap"), card: handCard, with: z.enum(["shoe", "upcard"]) }),
  z.strictObject({ command: z.literal("replace-upcard") }),
  z.strictObject({ command: z.literal("undo"), card: handCard.optional() }),
  z.strictObject({ command: z.literal("stack"), cards: z.array(cardCode).min(1).max(MOST_SHOE_CARDS) }),
  z.strictObject({ command: z.literal("burn"), count: z.int().min(1).max(MOST_SHOE_CARDS) }),
  z.strictObject({ command: z.literal("insure-bust"), percent: z.int().min(0).max(100) }),
  z.strictObject({ command: z.literal("silence"), rule: z.string().max(100).optional() }),
  z.strictObject({ command: z.literal("restockShop") }),
  z.strictObject({ command: z.literal("gainShareOfTarget"), percent }),
  z.strictObject({ command: z.literal("scaleTarget"), percent: percent.min(1) }),
  z.strictObject({ command: z.literal("addRounds"), count: z.int().min(-100).max(100) }),
  z.strictObject({
    command: z.literal("add-cards"),
    card: cardCode,
    count: copies,
  }),
  z.strictObject({
    command: z.literal("change-cards"),
    cards: z
      .string()
      .regex(new RegExp(`^(${[CODE, ...RANKS, ...SUITS, "any"].join("|")})$`), "name a card, a rank, a suit or any"),
    count: copies,
    into: z
      .strictObject({
        rank: z.enum(RANKS).optional(),
        suit: z.enum(SUITS).optional(),
        mark: mark.nullable().optional(),
      })
      .nullable(),
  }),
] as const;

export type BlackjackOwnCommand = z.output<(typeof BLACKJACK_COMMANDS)[number]>;
