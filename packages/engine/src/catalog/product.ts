import type { z } from "zod";
import { idInPack } from "../modes/mode-id.ts";
import type { ProductKind } from "./kinds.ts";
import type { productDefSchema, RuleDef } from "./row-schemas.ts";

/** A product's row is all of the product except its handlers. Its id is `pack/name`. */
export type ProductDef = Omit<z.output<typeof productDefSchema>, "kind"> & { kind: ProductKind };

/**
 * A handler is a pure function of JSON arguments. The last argument is its context, which is JSON apart from `rng`. Its
 * result is not trusted until a seam's guard has checked it.
 */
export type Handler = (...args: never[]) => unknown;
export type Handlers = Readonly<Record<string, Handler>>;

export interface Product {
  readonly def: ProductDef;
  readonly handlers: Handlers;
}

/** Returns the row under which an environment rule's hooks are folded and guarded, exactly as a product's are. */
export function ruleAsProduct(rule: RuleDef): ProductDef {
  const { cost, from, weight, at, effects, hooks = [], reads = [], targets = [], ...face } = rule;
  return {
    ...face,
    kind: "rule",
    rarity: "common",
    synergyTags: [],
    buyPhases: [],
    usePhases: [],
    targets,
    hooks,
    reads,
  };
}

/** Returns the full id that a row means by a name. A name without a pack is in the row's own pack. */
export function idFrom(row: { readonly id: string }, name: string): string {
  return idInPack(row.id.slice(0, row.id.indexOf("/")), name);
}
