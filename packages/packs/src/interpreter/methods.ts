// These are the built-in methods that a pack's code can call. Each pays for its work before it does any, and hands the
// host's own method nothing that it could call or convert.
import { borrowed, Regex } from "./borrowed.ts";
import { Callable, change, current, FUEL_PER_VALUE, giveUp, made, madeList, spend } from "./call.ts";
import { comparable, LONGEST_TEXT, primitive, small } from "./values.ts";

type Method<Self> = (self: Self, args: unknown[]) => unknown;
type Host = (...args: unknown[]) => unknown;
type Collection = Set<unknown> | Map<unknown, unknown>;

/** Makes a method for each name from the host's method of that name. */
function each<Self>(prototype: object, names: string, wrap: (host: Host) => Method<Self>): [string, Method<Self>][] {
  return names.split(" ").map((name) => [name, wrap(Reflect.get(prototype, name))]);
}

function visited(list: unknown[]): unknown[] {
  spend(list.length * FUEL_PER_VALUE);
  return list;
}

function callback(callee: unknown): (item: unknown, at: unknown, all: unknown) => unknown {
  return callee instanceof Callable ? (item, at, all) => Callable.call(callee, [item, at, all]) : giveUp();
}

function flattened(items: unknown[]): unknown[] {
  for (const item of items) if (Array.isArray(item)) visited(item);
  return madeList(items.flat());
}

/**
 * Engines sort differently, and agree only if the comparison is a pure total order. So this compares every pair both
 * ways, and places each item by how many come before it.
 */
function sorted(list: unknown[], compare: unknown): unknown[] {
  spend(list.length ** 2);
  if (list.includes(undefined)) giveUp();
  const { changes } = current.call;
  const order = (one: unknown, other: unknown): number => {
    if (compare !== undefined) return Math.sign(Number(primitive(Callable.call(compare, [one, other]))));
    const [first, second] = [String(primitive(one)), String(primitive(other))];
    return Number(first > second) - Number(first < second);
  };
  const places = list.map(() => 0);
  for (let later = 1; later < list.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const sign = order(list[earlier], list[later]);
      if (sign !== -order(list[later], list[earlier]) || current.call.changes !== changes) giveUp();
      (places[sign > 0 ? earlier : later] as number)++;
    }
  }
  if (new Set(places).size < list.length) giveUp();
  const result = [...list];
  for (const [at, place] of places.entries()) result[place] = list[at];
  return result;
}

const onLists = (names: string, wrap: (host: Host) => Method<unknown[]>): [string, Method<unknown[]>][] =>
  each(Array.prototype, names, wrap);
/** Checks the first `count` arguments, which are places in a list. Those after them are items. */
const places = (args: unknown[], count: number): unknown[] =>
  args.map((arg, at) => (at < count ? primitive(arg) : arg));

const ARRAY = new Map<string, Method<unknown[]>>([
  ...onLists(
    "map filter",
    (host) =>
      (list, [callee]) =>
        madeList(host.call(visited(list), callback(callee)) as []),
  ),
  ...onLists(
    "every find findIndex findLast findLastIndex forEach some",
    (host) =>
      (list, [callee]) =>
        host.call(visited(list), callback(callee)),
  ),
  ...onLists("reduce reduceRight", (host) => (list, [callee, ...start]) => {
    if (!(callee instanceof Callable)) giveUp();
    return host.call(visited(list), (...args: unknown[]) => Callable.call(callee, args), ...start);
  }),
  ...onLists(
    "includes indexOf lastIndexOf",
    (host) => (list, args) => (args.length === 1 ? host.call(visited(list), comparable(args[0])) : giveUp()),
  ),
  ...onLists(
    "slice toReversed toSpliced",
    (host) => (list, args) => madeList(host.apply(visited(list), places(args, 2)) as []),
  ),
  ...onLists("push pop", (host) => (list, args) => host.apply(change(list), visited(args))),
  ...onLists("reverse shift unshift", (host) => (list, args) => host.apply(change(visited(list)), visited(args))),
  ...onLists("entries keys values", (host) => (list) => made(host.call(list) as object, 0)),
  ["at", (list, [at]) => list.at(primitive(at) as number)],
  ["with", (list, [at, item]) => madeList(list.with(primitive(at) as number, item))],
  ["fill", (list, [item, ...range]) => change(visited(list)).fill(item, ...(places(range, 2) as number[]))],
  ["splice", (list, args) => madeList(change(visited(list)).splice(...(places(visited(args), 2) as [number])))],
  ["concat", (list, args) => madeList(list.concat(...args.map((arg) => (Array.isArray(arg) ? visited(arg) : arg))))],
  ["flat", (list, args) => (args.length === 0 ? flattened(visited(list)) : giveUp())],
  [
    "flatMap",
    (list, [callee]) => {
      const map = callback(callee);
      const paidFor = (part: unknown): unknown => (Array.isArray(part) ? visited(part) : part);
      return madeList(visited(list).flatMap((item, at) => paidFor(map(item, at, list))));
    },
  ],
  ["toSorted", (list, [compare]) => madeList(sorted(list, compare))],
  ["sort", (list, [compare]) => Object.assign(change(list), sorted(list, compare))],
  [
    "join",
    (list, [separator = ","]) => {
      for (const item of list) spend(FUEL_PER_VALUE + `${primitive(item)}${primitive(separator)}`.length);
      return small(list.join(separator as string));
    },
  ],
]);

/** Pays for the slowest way of searching a text for each argument. */
function searching(text: string, args: unknown[]): unknown[] {
  for (const arg of args) spend(text.length * (typeof primitive(arg) === "string" ? (arg as string).length + 1 : 1));
  spend(text.length);
  return args;
}

function inQuickJs(names: string): [string, Method<unknown>][] {
  return names.split(" ").map((name) => [name, (self, args) => borrowed(name, self, args)]);
}

const STRING = new Map<string, Method<string>>([
  ...each<string>(
    String.prototype,
    "at charAt charCodeAt codePointAt concat endsWith includes indexOf lastIndexOf slice startsWith substring toLowerCase toUpperCase trim trimEnd trimStart",
    (host) => (text, args) => small(host.apply(text, searching(text, args))),
  ),
  ...each<string>(String.prototype, "padEnd padStart repeat", (host) => (text, args) => {
    const count = Number(primitive(args[0]));
    if (!(count >= 0 && count * (text.length + 1) <= LONGEST_TEXT)) giveUp();
    spend(count * (text.length + 1));
    return host.apply(text, searching(text, args));
  }),
  ...inQuickJs("localeCompare match replace replaceAll search"),
  [
    "split",
    (text, args) =>
      args[0] instanceof Regex
        ? borrowed("split", text, args)
        : madeList(text.split(...(searching(text, args) as [string]))),
  ],
]);

const NUMBER = new Map<string, Method<number>>([
  ...inQuickJs("toFixed toLocaleString toPrecision"),
  ["toString", (value, args) => (args.length === 0 ? String(value) : borrowed("toString", value, args))],
]);

const REGEX = new Map(inQuickJs("exec test"));

function collectionMethods(prototype: Collection, adder: string): Map<string, Method<Collection>> {
  return new Map([
    ...each<Collection>(
      prototype,
      adder === "set" ? "has get" : "has",
      (host) =>
        (self, [key]) =>
          host.call(self, comparable(key)),
    ),
    ...each<Collection>(
      prototype,
      `${adder} delete`,
      (host) =>
        (self, [key, value]) =>
          host.call(change(self), comparable(key), value),
    ),
    ...each<Collection>(prototype, "entries keys values", (host) => (self) => made(host.call(self) as object, 0)),
    ...each<Collection>(prototype, "forEach", (host) => (self, [callee]) => {
      const visit = callback(callee);
      return host.call(self, (item: unknown, key: unknown) => {
        spend(FUEL_PER_VALUE);
        visit(item, key, self);
      });
    }),
  ]);
}

const SET = collectionMethods(Set.prototype, "add");
const MAP = collectionMethods(Map.prototype, "set");

/** Returns a function that finds a value's built-in method of this name. A plain object has none. */
export function builtInMethod(name: string): (self: unknown) => Method<never> | undefined {
  const tables = [ARRAY, STRING, NUMBER, SET, MAP, REGEX];
  const [array, string, number, set, map, regex] = tables.map((methods) => methods.get(name));
  return (self) => {
    if (Array.isArray(self)) return array;
    if (typeof self !== "object")
      return typeof self === "string" ? string : typeof self === "number" ? number : undefined;
    return self instanceof Map ? map : self instanceof Set ? set : self instanceof Regex ? regex : undefined;
  };
}
