// The interpreter borrows some built-ins from QuickJS, and keeps their answers. They are those whose results differ
// between engines, and regular expressions, which the host could not stop if they ran for long.
import { LRUCache } from "lru-cache";
import { SandboxError } from "../sandbox/errors.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { current, giveUp, madeList, spend } from "./call.ts";

const FUEL = 200;
const LONGEST_ANSWER = 2048;

/** A regular expression of the pack's. The host never runs it. */
export class Regex {
  readonly #parts: readonly [source: string, flags: string];

  constructor(source: string, flags: string) {
    this.#parts = [source, flags];
  }

  /** Gives up if the method would read or move the expression's `lastIndex`, which is state. */
  partsFor(method: string): readonly string[] {
    const [, flags] = this.#parts;
    const isStateful = flags.includes("y") || (flags.includes("g") && (method === "test" || method === "exec"));
    return isStateful ? giveUp() : this.#parts;
  }
}

const BUNDLE = `const real = (value) => (Array.isArray(value) ? new RegExp(...value) : value);
  var boxmanPack = { default: { builtIn: { call: ([name, self, ...args]) => (real(self) ?? Math)[name](...args.map(real)) } } };`;
/** It has no fuel to spare, so whatever it answers would cost a hook next to none either. */
const askQuickJs = new Sandbox(BUNDLE, 0).handler("builtIn", "call") as (
  request: unknown[],
  context: object,
) => unknown;
const known = new LRUCache<string, { answer: unknown }>({ max: 20_000 });

/** Lets through only what JSON carries whole, which a negative zero is not. */
function sendable(value: unknown, method: string): unknown {
  if (value instanceof Regex) return value.partsFor(method);
  return typeof value === "string" || (Number.isFinite(value) && !Object.is(value, -0)) ? value : giveUp();
}

function answerTo(request: unknown[]): unknown {
  if (current.call.roundTrips-- <= 0) giveUp();
  try {
    const answer = askQuickJs(request, {});
    return String(answer).length > LONGEST_ANSWER ? giveUp() : answer;
  } catch (error) {
    if (error instanceof SandboxError) giveUp();
    throw error;
  }
}

/** Calls a method of a text, a number or a regular expression in QuickJS. With `self` null, it is one of `Math`. */
export function borrowed(method: string, self: unknown, args: unknown[]): unknown {
  const request = [method, self === null ? null : sendable(self, method), ...args.map((arg) => sendable(arg, method))];
  const key = JSON.stringify(request);
  spend(FUEL + key.length);
  let found = known.get(key);
  if (!found) {
    found = { answer: answerTo(request) };
    known.set(key, found);
  }
  const { answer } = found;
  if (Array.isArray(answer)) return madeList([...answer]);
  // This zero may have been negative before JSON carried it.
  return answer === 0 && args.some((arg) => typeof arg === "number" && arg < 0) ? giveUp() : answer;
}
