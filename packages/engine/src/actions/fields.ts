import { z } from "zod";

/** A name that someone typed or a program sent. Whether it names anything is for the action to say. */
export const nameField = z.string().max(120);
export const uidField = z.int().min(1);

/** The schema of a seat's action. Fields that it does not know are dropped, so they never reach the log. */
export function seatActionSchema<const T extends string, Shape extends z.ZodRawShape>(
  type: T,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<T>; player: z.ZodString } & Shape> {
  return z.object({ type: z.literal(type), player: nameField, ...shape });
}
