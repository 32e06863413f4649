import { setImmediate } from "node:timers/promises";

/**
 * Yields the items in arrays of up to `size`, and lets the event loop serve other requests between the arrays. A draft
 * may have tens of thousands of fields, so every loop that does real work on all of them goes through this.
 */
export async function* slices<T>(items: Iterable<T>, size = 2000): AsyncGenerator<T[]> {
  let slice: T[] = [];
  for (const item of items) {
    if (slice.push(item) < size) continue;
    yield slice;
    slice = [];
    await setImmediate();
  }
  if (slice.length > 0) yield slice;
}

/** Does what `flatMap` does, but a slice at a time. */
export async function flatMapInSlices<T, U>(
  items: Iterable<T>,
  map: (item: T) => U | readonly U[],
  size?: number,
): Promise<U[]> {
  const mapped: U[] = [];
  for await (const slice of slices(items, size)) for (const each of slice.flatMap(map)) mapped.push(each);
  return mapped;
}
