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

/** Whatever runs a hook may throw this to abandon the action, which it will play again. It is no product's fault. */
export class Interruption extends Error {}

/** Returns the error to throw when a call of a product's hook has thrown `cause`. */
export function faultOf(product: string, hook: string, cause: unknown): Error {
  return cause instanceof Interruption ? cause : new ProductFault(product, hook, cause);
}
