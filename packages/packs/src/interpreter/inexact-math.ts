import { LRUCache } from "lru-cache";
import { Sandbox } from "../sandbox/sandbox.ts";
import { current, giveUp, spend } from "./call.ts";

/** The last digits of these differ between engines, so QuickJS works them out. */
export const INEXACT_MATH = ["cbrt", "cos", "exp", "log", "log10", "log2", "pow", "sin", "tan", "tanh"];
const FUEL = 200;

const BUNDLE = "var boxmanPack = { default: { Math: { apply: ([name, args]) => Math[name](...args) } } };";
const askQuickJs = new Sandbox(BUNDLE).handler("Math", "apply") as (...args: unknown[]) => number;
const known = new LRUCache<string, number>({ max: 10_000 });

export function inexactMath(name: string, args: unknown[]): number {
  // JSON cannot carry a negative zero, in either direction.
  if (args.length > 2 || !args.every((value) => Number.isFinite(value) && !Object.is(value, -0))) giveUp();
  spend(FUEL);
  const key = `${name} ${args}`;
  let result = known.get(key);
  if (result === undefined) {
    if (current.call.roundTrips-- <= 0) giveUp();
    result = askQuickJs([name, args], {});
    known.set(key, result);
  }
  return result === 0 && args.some((value) => (value as number) < 0) ? giveUp() : result;
}
