import { commandGuard, MAX_MONEY, RARITIES } from "@boxman/engine";
import { z } from "zod";

/** A consumable can be aimed at a bet that has levels, at one of its owner's positions, or at one of their chips. */
export const TARGET_KINDS = ["bet", "position", "chip"] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

const target = z.string().max(40);

/**
 * These are the commands that a consumable can give the table. A command that cannot be carried out, such as giving a
 * chip to a player with no free slot, does nothing.
 */
const commandSchema = z.discriminatedUnion("command", [
  z.strictObject({ command: z.literal("gain"), amount: z.int().min(0).max(MAX_MONEY) }),
  z.strictObject({ command: z.literal("gainShareOfTarget"), percent: z.int().min(0).max(1000) }),
  z.strictObject({ command: z.literal("raiseLevel"), betId: target, levels: z.int().min(0).max(100) }),
  z.strictObject({ command: z.literal("addSevenOuts"), count: z.int().min(0).max(100) }),
  z.strictObject({ command: z.literal("restockShop") }),
  z.strictObject({ command: z.literal("dismissBoss") }),
  z.strictObject({ command: z.literal("returnBet"), betId: target }),
  z.strictObject({ command: z.literal("giveChip"), rarity: z.enum(RARITIES) }),
  z.strictObject({ command: z.literal("copyChip"), chip: target }),
  z.strictObject({ command: z.literal("cashChip"), chip: target, percent: z.int().min(0).max(1000) }),
]);

export type Command = z.output<typeof commandSchema>;

export const guardCommands: (output: unknown) => Command[] = commandGuard(commandSchema);
