import { commandGuard } from "@boxman/engine";
import { z } from "zod";
import { DECK } from "../round/cards.ts";
import { MOST_CARDS } from "../round/play.ts";

const MOST_SHOE_CARDS = 8;
const handCard = z.int().min(0).max(MOST_CARDS);

/** Lists every command that a consumable or a table action can give. A command that cannot apply does nothing. */
const commandSchema = z.discriminatedUnion("command", [
  z.strictObject({ command: z.literal("peek"), count: z.int().min(1).max(MOST_SHOE_CARDS) }),
  z.strictObject({ command: z.literal("see-hole") }),
  z.strictObject({ command: z.literal("swap"), card: handCard, with: z.enum(["shoe", "upcard"]) }),
  z.strictObject({ command: z.literal("replace-upcard") }),
  z.strictObject({ command: z.literal("undo"), card: handCard.optional() }),
  z.strictObject({ command: z.literal("stack"), cards: z.array(z.enum(DECK)).min(1).max(MOST_SHOE_CARDS) }),
  z.strictObject({ command: z.literal("burn"), count: z.int().min(1).max(MOST_SHOE_CARDS) }),
  z.strictObject({ command: z.literal("insure-bust"), percent: z.int().min(0).max(100) }),
  z.strictObject({ command: z.literal("silence"), rule: z.string().max(100).optional() }),
]);

export type Command = z.output<typeof commandSchema>;

export const guardCommands: (output: unknown) => Command[] = commandGuard(commandSchema);

/** A table action is a play that a product adds to the table. Each can be taken once a round. */
export const tableActionSchema = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]{1,48}$/, "use up to 48 lower-case letters, digits and hyphens"),
  label: z.string().regex(/^\P{Cc}{1,32}$/u, "use one line of up to 32 characters"),
  cost: z.int().min(0),
  commands: z.array(commandSchema).min(1).max(8),
});

export type TableAction = z.output<typeof tableActionSchema>;
