import type { z } from "zod";
import type { productDefSchema } from "./row-schemas.ts";

/** A product's row: all of it but the handlers. Its id is `pack/name`. */
export type ProductDef = z.output<typeof productDefSchema>;

/**
 * A pure function of JSON arguments. The last argument is its context, which is JSON too, apart from
 * `rng`. What it returns is unknown until a seam's guard has passed it.
 */
export type Handler = (...args: never[]) => unknown;

export interface Product {
  readonly def: ProductDef;
  /** One handler for each name in `def.hooks`. */
  readonly handlers: Readonly<Record<string, Handler>>;
}
