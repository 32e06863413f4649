// This is `@boxman/sdk/data`, which reads, checks and runs products that are written as JSON. No pack imports it.
import { BoxmanError, describeIssues } from "@boxman/engine";
import type { z } from "zod";
import { BLACKJACK } from "./blackjack-entries.ts";
import { CRAPS } from "./craps-entries.ts";
import type { DataProduct } from "./data-product.ts";
import { dataProductSchema } from "./schema.ts";
import type { Vocabulary } from "./vocabulary.ts";

export * from "./data-product.ts";
export * from "./fitting.ts";
export * from "./schema.ts";
export * from "./text.ts";
export * from "./typescript.ts";
export * from "./vocabulary.ts";

export const VOCABULARIES: readonly Vocabulary[] = [CRAPS, BLACKJACK];

/** A schema takes some milliseconds to make, so each is made when it is first needed. */
const schemas = new Map<Vocabulary, z.ZodType<DataProduct>>();

export function vocabularyOf(game: string): Vocabulary {
  const found = VOCABULARIES.find((each) => each.game.id === game);
  if (found) return found;
  throw new BoxmanError("INVALID_ROW", `A product of ${game} cannot be written as data.`);
}

export function schemaOf(vocabulary: Vocabulary): z.ZodType<DataProduct> {
  const schema = schemas.get(vocabulary) ?? dataProductSchema(vocabulary);
  schemas.set(vocabulary, schema);
  return schema;
}

/** Checks a data product, and throws `INVALID_ROW` with the place and the cause if it is not one. */
export function readDataProduct(vocabulary: Vocabulary, json: unknown): DataProduct {
  const parsed = schemaOf(vocabulary).safeParse(json);
  if (parsed.success) return parsed.data;
  throw new BoxmanError("INVALID_ROW", describeIssues(parsed.error));
}
