// A pack's values are the host's own primitives, plain objects, arrays, sets and maps. They are safe to share because
// its code reaches them only through this file, which never follows a prototype and never converts an object.
import { isRecord } from "@boxman/engine";
import { SANDBOX_LIMITS } from "../sandbox/limits.ts";
import { NOT_JSON } from "../sandbox/protocol.ts";
import { Callable, change, current, FUEL_PER_VALUE, giveUp, spend } from "./call.ts";
import { RNG_METHODS } from "./rng.ts";

export type Key = string | number;
export type Plain = Record<Key, unknown>;

/** With these limits, no single operation on a text or a big integer can be slow. */
export const LONGEST_TEXT = 2048;
const LARGEST_INTEGER = 2n ** 256n;
const DEEPEST_RESULT = 16;
/** These are the longest that a number with its punctuation, a character and a settlement can be in JSON. */
const JSON_BYTES = { value: 30, character: 6, given: 400 };

const { hasOwnProperty: hasOwn } = Object.prototype;

export interface Member {
  readonly run: Callable;
  readonly isGetter: boolean;
}

/** An object made from a class of the pack's. Its fields are its own properties. */
export class Instance {
  readonly #members: ReadonlyMap<Key, Member>;

  constructor(members: ReadonlyMap<Key, Member>) {
    this.#members = members;
  }

  static memberOf(object: unknown, key: Key): Member | undefined {
    return object instanceof Instance ? object.#members.get(key) : undefined;
  }
}

export function isPlain(value: unknown): value is Plain {
  return isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;
}

export function plain(value: unknown): Plain {
  return isPlain(value) ? value : giveUp();
}

/** Lets through only a value that an operator or a built-in can convert without running any code. */
export function primitive(value: unknown): unknown {
  return isRecord(value) || typeof value === "function" ? giveUp() : value;
}

export function small<T>(value: T): T {
  if (typeof value === "string" && value.length > LONGEST_TEXT) giveUp();
  if (typeof value === "bigint" && (value > LARGEST_INTEGER || -value > LARGEST_INTEGER)) giveUp();
  return value;
}

/** Lets through only a value whose identity is the same as it would be in QuickJS. */
export function comparable(value: unknown): unknown {
  return typeof value === "function" || (isRecord(value) && current.call.isAliased(value)) ? giveUp() : value;
}

export function keyOf(value: unknown): Key {
  return typeof value === "string" || typeof value === "number" ? value : String(primitive(value));
}

export function read(object: unknown, key: Key): unknown {
  if (typeof object === "object" && hasOwn.call(object, key)) {
    const value = (object as Plain)[key];
    return typeof value === "function" ? rngMethod(object, key) : value;
  }
  if (typeof object === "string" && (key === "length" || typeof key === "number")) return object[key];
  if (key === "size" && (object instanceof Set || object instanceof Map)) return object.size;
  if (Array.isArray(object)) return typeof key === "number" ? undefined : giveUp();
  const member = Instance.memberOf(object, key);
  if (member) return member.isGetter ? Callable.call(member.run, [], object) : member.run;
  return (isPlain(object) || object instanceof Instance) && !(key in Object.prototype) ? undefined : giveUp();
}

/** The only host functions in a hook's arguments are those of `rng`, and the pack is given stand-ins for them. */
function rngMethod(object: unknown, key: Key): Callable {
  return (object === current.call.rng && RNG_METHODS.get(key)) || giveUp();
}

/** Sets a property of an object that is being made, or that `change` has allowed. */
export function define(object: Plain, key: Key, value: unknown): void {
  if (key === "__proto__") giveUp();
  object[key] = value;
}

export function write(object: unknown, key: Key, value: unknown): void {
  if (object instanceof Instance && !Instance.memberOf(object, key))
    define(change(object as object) as Plain, key, value);
  else if (!Array.isArray(object)) define(change(plain(object)), key, value);
  else if (Number.isInteger(key) && Number(key) >= 0 && Number(key) <= object.length) {
    change(object)[key as number] = value;
  } else giveUp();
}

/** Lists a plain object's keys. JSON would have dropped an undefined value on its way into QuickJS. */
export function keysOf(value: unknown): string[] {
  const object = plain(value);
  const keys = Object.keys(object);
  spend(keys.length * FUEL_PER_VALUE);
  for (const key of keys) if (object[key] === undefined) giveUp();
  return keys;
}

export function has(object: unknown, key: Key): boolean {
  return read(plain(object), key) !== undefined || (hasOwn.call(object, key) && giveUp());
}

export function iterable(value: unknown): Iterable<unknown> {
  if (Array.isArray(value) || typeof value === "string" || value instanceof Set || value instanceof Map) return value;
  // What is left is an iterator, such as `map.keys()` gives. Iterating uses it up, which is a change.
  return isRecord(value) && Symbol.iterator in value ? change(value as Iterable<unknown>) : giveUp();
}

export function listOf(value: unknown): unknown[] {
  const list = [...iterable(value)];
  spend(list.length * FUEL_PER_VALUE);
  return list;
}

/** Checks that a hook's result would come out of QuickJS as it is, and gives up if it is not short, plain JSON. */
export class Result {
  private bytes = 0;
  /** A constant must not come back as a later call's input, and JSON has no negative zero. */
  private needsCopy = false;

  static of(value: unknown): unknown {
    const result = new Result();
    result.visit(value, 0);
    return result.needsCopy ? JSON.parse(JSON.stringify(value)) : value;
  }

  private visit(value: unknown, depth: number): void {
    this.bytes += JSON_BYTES.value;
    if (typeof value === "number") {
      if (!Number.isFinite(value)) giveUp();
      this.needsCopy ||= Object.is(value, -0);
    } else if (typeof value === "string") this.bytes += value.length * JSON_BYTES.character;
    else if (typeof value !== "boolean" && value !== null) this.visitParts(value, depth + 1);
    if (this.bytes > SANDBOX_LIMITS.replyBytes) giveUp();
  }

  private visitParts(value: unknown, depth: number): void {
    if (depth > DEEPEST_RESULT) giveUp();
    this.needsCopy ||= current.call.constants.has(value as object);
    if (Array.isArray(value)) {
      // Most hooks hand back most of the list that they were given, and that much is known to be short JSON.
      const [input] = current.call.args;
      const given = depth === 1 && Array.isArray(input) ? input : [];
      for (let at = 0; at < value.length; at++) {
        if (at < given.length && value[at] === given[at]) this.bytes += JSON_BYTES.given;
        else this.visit(value[at], depth);
      }
      return;
    }
    const object = plain(value);
    for (const key in object) {
      if (key === NOT_JSON) giveUp();
      this.bytes += key.length * JSON_BYTES.character;
      this.visit(object[key], depth);
    }
  }
}
