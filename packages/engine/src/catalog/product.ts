import type { z } from "zod";
import type { productDefSchema } from "./row-schemas.ts";

/** A product's row is all of the product except its handlers. Its id is `pack/name`. */
export type ProductDef = z.output<typeof productDefSchema>;

/**
 * A handler is a pure function of JSON arguments. The last argument is its context, which is JSON apart from `rng`. Its
 * result is not trusted until a seam's guard has checked it.
 */
export type Handler = (...args: never[]) => unknown;

export interface Product {
  readonly def: ProductDef;
  readonly handlers: Readonly<Record<string, Handler>>;
}
