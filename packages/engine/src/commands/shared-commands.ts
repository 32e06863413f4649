import { z } from "zod";
import { line, productFilterSchema, rowName } from "../catalog/row-schemas.ts";
import { MAX_MONEY } from "../money.ts";
import type { CheckedCommand } from "./command.ts";

/** A command names a copy by one of these words, or by the `copy` that a target, an event or a read has given. */
const COPY_WORDS = ["self", "host", "left", "right", "first", "last", "random"] as const;

const copy = z
  .string()
  .regex(new RegExp(`^(\\d{1,9}|${COPY_WORDS.join("|")})$`), `name a copy, or use ${COPY_WORDS.join(", ")}`);
const amount = z.int().min(0).max(MAX_MONEY);
const modifiers = z.array(rowName).max(4).optional();
const of = productFilterSchema;

const SHARED_COMMANDS = [
  z.strictObject({ command: z.literal("gain"), amount }),
  z.strictObject({ command: z.literal("pay"), amount }),
  z.strictObject({ command: z.literal("setMemory"), memory: z.unknown() }),
  z.strictObject({ command: z.literal("expire") }),
  z.strictObject({ command: z.literal("activate") }),
  z.strictObject({
    command: z.literal("ask"),
    prompt: line(120),
    options: z
      .array(z.strictObject({ label: line(80), commands: z.array(z.unknown()) }))
      .min(1)
      .max(8),
    optional: z.boolean().optional(),
  }),
  z.strictObject({ command: z.literal("giveProduct"), of, modifiers }),
  z.strictObject({
    command: z.literal("offerProducts"),
    of,
    count: z.int().min(0).max(8),
    picks: z.int().min(0).max(8),
  }),
  z.strictObject({ command: z.literal("stockProduct"), of, modifiers, percent: z.int().min(0).max(1000) }),
  z.strictObject({ command: z.literal("duplicateCopy"), copy, modifiers }),
  z.strictObject({ command: z.literal("transformCopy"), copy, of }),
  z.strictObject({ command: z.literal("destroyCopy"), copy }),
  z.strictObject({ command: z.literal("moveCopy"), copy, slot: z.int().min(1).max(100) }),
  z.strictObject({ command: z.literal("addModifier"), copy, of }),
  z.strictObject({ command: z.literal("removeModifier"), copy, of }),
  z.strictObject({ command: z.literal("addResale"), copy, amount: z.int().min(-MAX_MONEY).max(MAX_MONEY) }),
  z.strictObject({ command: z.literal("muteCopies"), copies: z.array(copy).max(24) }),
] as const;

/** Every game carries out these commands. */
export type SharedCommand = z.output<(typeof SHARED_COMMANDS)[number]>;
export type CommandNamed<Name extends SharedCommand["command"]> = Extract<SharedCommand, { command: Name }>;

export function withSharedCommands(
  own: readonly z.ZodObject<{ command: z.ZodLiteral<string> }>[],
): z.ZodType<CheckedCommand> {
  return z.discriminatedUnion("command", [...SHARED_COMMANDS, ...own]);
}
