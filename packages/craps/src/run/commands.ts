import { RARITIES, rowName } from "@boxman/engine";
import { z } from "zod";
import { FACE_NAME } from "../dice/faces.ts";

const target = z.string().max(40);
const percent = z.int().min(0).max(1000);
const change = z.int().min(-100).max(100);

/** These are the commands that only craps has. */
export const CRAPS_COMMANDS = [
  z.strictObject({ command: z.literal("gainShareOfTarget"), percent }),
  z.strictObject({ command: z.literal("raiseLevel"), betId: target, levels: change }),
  z.strictObject({ command: z.literal("addSevenOuts"), count: change }),
  z.strictObject({ command: z.literal("scaleTarget"), percent: percent.min(1) }),
  z.strictObject({ command: z.literal("restockShop") }),
  z.strictObject({ command: z.literal("dismissBoss") }),
  z.strictObject({ command: z.literal("dealBoss"), when: z.enum(["now", "next"]), boss: rowName.optional() }),
  z.strictObject({ command: z.literal("returnBet"), betId: target }),
  z.strictObject({ command: z.literal("giveChip"), rarity: z.enum(RARITIES) }),
  z.strictObject({ command: z.literal("copyChip"), chip: target }),
  z.strictObject({ command: z.literal("cashChip"), chip: target, percent }),
  z.strictObject({
    command: z.literal("setFace"),
    face: z.string().regex(FACE_NAME, "name a die and a face, as in 1-6"),
    number: z.int().min(1).max(6),
  }),
] as const;

export type CrapsCommand = z.output<(typeof CRAPS_COMMANDS)[number]>;
