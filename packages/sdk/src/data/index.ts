// This is `@boxman/sdk/data`, which reads, checks and runs products that are written as JSON. No pack imports it.
import { BoxmanError, describeIssues } from "@boxman/engine";
import type { DataProduct } from "./data-product.ts";
import { BLACKJACK } from "./entries/blackjack/index.ts";
import { CRAPS } from "./entries/craps/index.ts";
import { schemaOf } from "./schema.ts";
import type { Vocabulary } from "./vocabulary.ts";

export * from "./data-product.ts";
export * from "./editing.ts";
export * from "./fitting.ts";
export * from "./schema.ts";
export * from "./text.ts";
export * from "./typescript.ts";
export * from "./vocabulary.ts";

export const VOCABULARIES: readonly Vocabulary[] = [CRAPS, BLACKJACK];

export function vocabularyOf(game: string): Vocabulary {
  const found = VOCABULARIES.find((each) => each.game.id === game);
  if (found) return found;
  throw new BoxmanError("INVALID_ROW", `A product of ${game} cannot be written as data.`);
}

/** Returns the data product that a file's text holds, or undefined if it is not a valid one. */
export function dataProductIn(vocabulary: Vocabulary, text: string): DataProduct | undefined {
  try {
    return readDataProduct(vocabulary, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Checks a data product, and throws `INVALID_ROW` with the place and the cause if it is not one. */
export function readDataProduct(vocabulary: Vocabulary, json: unknown): DataProduct {
  const parsed = schemaOf(vocabulary).safeParse(json);
  if (parsed.success) return parsed.data;
  throw new BoxmanError("INVALID_ROW", describeIssues(parsed.error));
}
