import { isRecord } from "@boxman/engine";
import { borrowed, Regex } from "./borrowed.ts";
import { Callable, change, current, FUEL_PER_VALUE, giveUp, made, madeList, spend } from "./call.ts";
import {
  comparable,
  define,
  has,
  isPlain,
  keyOf,
  keysOf,
  listOf,
  type Plain,
  plain,
  primitive,
  Result,
  read,
  small,
} from "./values.ts";

type BuiltIn = (args: unknown[]) => unknown;
type Host = (...args: never[]) => unknown;

/** The standard fixes the results of these, so the host's versions serve. */
const EXACT_MATH = ["abs", "ceil", "floor", "imul", "max", "min", "round", "sign", "sqrt", "trunc"] as const;
/** The last digits of these differ between engines. */
const INEXACT_MATH = "acos asin atan atan2 cbrt cos exp expm1 hypot log log10 log1p log2 pow sin tan tanh".split(" ");
const MATH_CONSTANTS = ["E", "LN10", "LN2", "PI", "SQRT2"] as const;
const NUMBER_TESTS = ["isFinite", "isInteger", "isNaN", "isSafeInteger"] as const;
const NUMBER_LIMITS = [
  "EPSILON",
  "MAX_SAFE_INTEGER",
  "MAX_VALUE",
  "MIN_SAFE_INTEGER",
  "NEGATIVE_INFINITY",
  "POSITIVE_INFINITY",
] as const;

function onPrimitives(host: Host): BuiltIn {
  return (args) => {
    for (let at = 0; at < args.length; at++) primitive(args[at]);
    return small(host(...(args as never[])));
  };
}

function pairOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : giveUp();
}

function listOfLength(length: unknown): unknown[] {
  if (!Number.isInteger(length) || (length as number) < 0) giveUp();
  spend((length as number) * FUEL_PER_VALUE);
  return made(Array(length), 0);
}

function arrayFrom([source, map]: unknown[]): unknown[] {
  const { changes } = current.call;
  const items =
    isPlain(source) && keysOf(source).join() === "length" ? [...listOfLength(source.length)] : listOf(source);
  const list = map === undefined ? items : items.map((item, at) => Callable.call(map, [item, at]));
  // The callback may have changed the list that was being read.
  return isPlain(source) || map === undefined || current.call.changes === changes ? madeList(list) : giveUp();
}

/** Copies the properties of `source`, as `...source` does in an object. */
export function spreadInto(target: Plain, source: unknown): void {
  if (typeof source !== "object" || source === null) {
    if (typeof primitive(source) === "string" && source !== "") giveUp();
    return;
  }
  const object = plain(source);
  for (const key in object) {
    spend(FUEL_PER_VALUE);
    // JSON would have dropped an undefined value of the input, which then would not replace an earlier one.
    if (object[key] === undefined && key in target) giveUp();
    define(target, key, object[key]);
  }
}

function paidFor(text: string): string {
  spend(text.length);
  return small(text);
}

function parsed(text: string): unknown {
  const value: unknown = JSON.parse(paidFor(text), (key, part) =>
    key === "__proto__" ? giveUp() : isRecord(part) ? made(part, 0) : part,
  );
  // This gives up on a value so deep that it might overflow the sandbox's stack.
  Result.of(value);
  return value;
}

function newRegex([source, flags = ""]: unknown[]): Regex {
  const regex = typeof source === "string" && typeof flags === "string" ? new Regex(source, flags) : giveUp();
  // This gives up if the expression is not valid.
  borrowed("search", "", [regex]);
  return regex;
}

const FUNCTIONS: Record<string, BuiltIn> = {
  ...Object.fromEntries(EXACT_MATH.map((name) => [`Math.${name}`, onPrimitives(Math[name])])),
  ...Object.fromEntries(INEXACT_MATH.map((name) => [`Math.${name}`, (args) => borrowed(name, null, args)])),
  ...Object.fromEntries(NUMBER_TESTS.map((name) => [`Number.${name}`, ([value]) => Number[name](value)])),
  // These ignore any further arguments, such as the index and the list that `map` passes.
  ...Object.fromEntries(
    [Number, String, BigInt].map((host) => [host.name, (args) => onPrimitives(host)(args.slice(0, 1))]),
  ),
  parseInt: onPrimitives(Number.parseInt),
  "Number.parseInt": onPrimitives(Number.parseInt),
  isNaN: ([value]) => Number.isNaN(+(primitive(value) as number)),
  "JSON.stringify": (args) => (args.length === 1 ? paidFor(JSON.stringify(Result.of(args[0]))) : giveUp()),
  "JSON.parse": (args) => (args.length === 1 && typeof args[0] === "string" ? parsed(args[0]) : giveUp()),
  Boolean: ([value]) => Boolean(value),
  Array: (args) => (args.length === 1 ? listOfLength(args[0]) : giveUp()),
  "Array.isArray": ([value]) => Array.isArray(value),
  "Array.from": arrayFrom,
  "Object.keys": ([object]) => madeList(keysOf(object)),
  "Object.values": ([object]) => madeList(keysOf(object).map((key) => read(object, key))),
  "Object.entries": ([object]) => madeList(keysOf(object).map((key) => madeList([key, read(object, key)]))),
  "Object.hasOwn": ([object, key]) => has(object, keyOf(key)),
  "Object.fromEntries": ([entries]) => {
    const object = made({}, 0);
    for (const [key, value] of listOf(entries).map(pairOf)) define(object, keyOf(key), value);
    return object;
  },
  "Object.assign": ([target, ...sources]) => {
    for (const source of sources) spreadInto(change(plain(target)), source);
    return plain(target);
  },
  // Any other object cannot be changed anyway.
  "Object.freeze": ([value]) => {
    if (value instanceof Regex) giveUp();
    const { made } = current.call;
    const at = made.lastIndexOf(value as object);
    spend(made.length - at);
    return at < 0 ? value : Object.freeze(value);
  },
};

/** These are the only globals that a pack's code can name, by their full names. `Math` alone is not among them. */
export const GLOBALS: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ["undefined", undefined],
  ["NaN", Number.NaN],
  ["Infinity", Number.POSITIVE_INFINITY],
  ...MATH_CONSTANTS.map((name) => [`Math.${name}`, Math[name]] as const),
  ...NUMBER_LIMITS.map((name) => [`Number.${name}`, Number[name]] as const),
  ...Object.entries(FUNCTIONS).map(([name, run]) => [name, new Callable(run)] as const),
]);

/** These are the only globals that may follow `new`. */
export const CONSTRUCTORS: ReadonlyMap<string, BuiltIn> = new Map<string, BuiltIn>([
  ["Array", FUNCTIONS.Array as BuiltIn],
  ["RegExp", newRegex],
  ["Set", ([items]) => made(new Set(listOf(items ?? []).map(comparable)), 0)],
  [
    "Map",
    ([entries]) => {
      const pairs = listOf(entries ?? []).map(pairOf);
      return made(new Map(pairs.map(([key, value]) => [comparable(key), value])), 0);
    },
  ],
]);
