export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json };

export type Writable<T> = { -readonly [K in keyof T]: T[K] };

/** Freezes a value and everything in it. It assumes that an object which is already frozen has frozen contents too. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) for (const item of value) deepFreeze(item);
  else for (const key in value) deepFreeze(value[key]);
  return Object.freeze(value);
}

/** Says whether two JSON values are equal, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isRecord(a) || !isRecord(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], b[key]));
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

/**
 * Returns a shallow copy of a value, with any fields of `change` set. Code that runs at nearly every action uses this in
 * place of `{ ...value }`, to which V8 often gives a new hidden class, and so slows all the code that reads the copy.
 */
export function copyOf<T extends object>(value: T, change?: Partial<NoInfer<T>>): Writable<T> {
  return Object.assign({}, value, change);
}
