import type { z } from "zod";
import { describeIssues } from "../issues.ts";
import { BoxmanError } from "../refusal.ts";
import { didYouMean } from "../suggest.ts";

/** Reads a row by its schema, or throws an error with this code. For an unknown field it suggests the nearest of `fields`. */
export function parseRow<T>(schema: z.ZodType<T>, row: unknown, code: string, fields: object): T {
  const parsed = schema.safeParse(row);
  if (parsed.success) return parsed.data;
  const [unknown] = parsed.error.issues.flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.keys : []));
  // The compiler fills in a row's game, so an author never means that field.
  const written = Object.keys(fields).filter((field) => field !== "game");
  throw new BoxmanError(code, `${describeIssues(parsed.error)}.${unknown ? didYouMean(unknown, written) : ""}`);
}
