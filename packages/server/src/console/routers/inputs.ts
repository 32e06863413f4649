import { z } from "zod";

/** Accepts one line of text, without the characters that a database or a page cannot hold. */
export function line(longest: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(longest)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must be on one line");
}

export const name = line(100).min(1);
export const hash = z.string().regex(/^[0-9a-f]{64}$/, "is not a hash");
export const draft = z.object({ draft: name });
/** Null stands for the live release. */
export const draftOrLive = z.object({ draft: name.nullable() });
export const ordinal = z.int32().min(1);
/** The number of a page of changes, from 0. */
export const page = z.int32().min(0).default(0);
export const note = z
  .string()
  .trim()
  .max(2000)
  .regex(/^([^\p{Cc}\p{Cs}]|\n)*$/u, "must be plain text");
