import { BoxmanError } from "../refusal.ts";

/** A product threw, or failed a guard. The message may be the product's own, so players see only the code. */
export class ProductFault extends Error {
  readonly product: string;
  readonly hook: string;
  readonly code: string;

  constructor(product: string, hook: string, cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    this.name = "ProductFault";
    this.product = product;
    this.hook = hook;
    this.code = cause instanceof BoxmanError ? cause.code : "HOOK_THREW";
  }
}
