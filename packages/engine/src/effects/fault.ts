import { BoxmanError } from "../refusal.ts";

/**
 * This error means that a product's hook threw, or returned something that its guard rejected. The message may have
 * been written by the product, so players are shown only the code.
 */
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

/**
 * The code that runs a hook may throw this to abandon an action and play it again later. No product is blamed for it.
 */
export class Interruption extends Error {}

/** Returns the error to throw when a call of a product's hook has thrown `cause`. */
export function faultOf(product: string, hook: string, cause: unknown): Error {
  return cause instanceof Interruption ? cause : new ProductFault(product, hook, cause);
}
