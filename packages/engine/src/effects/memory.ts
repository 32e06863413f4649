import { NEIGHBOURS, type Neighbour } from "../catalog/kinds.ts";
import { isRecord, type Json } from "../json.ts";
import { BoxmanError } from "../refusal.ts";

const MOST_VALUES = 64;
const LONGEST_TEXT = 48;
const DEEPEST = 4;

/** `remember` may return one of these requests instead of a new memory. */
export type MemoryRequest<M = Json> =
  { readonly $request: "expire" } | { readonly $request: "destroy"; readonly neighbour: Neighbour; readonly memory: M };

/** Freezes a memory, or throws `INVALID_MEMORY` if it is not small, plain JSON. */
export function assertValidMemory(memory: unknown): asserts memory is Json {
  if (countValues(memory, 0) > MOST_VALUES) throw invalid(`holds more than ${MOST_VALUES} values`);
}

/** Checks what `remember` returned, and gives back the new memory and the item to remove, if there is either. */
export function guardRemembered(output: unknown): { memory?: Json; removes?: Neighbour | "self" } {
  if (!isRecord(output) || output.$request === undefined) {
    assertValidMemory(output);
    return { memory: output };
  }
  if (output.$request === "expire") return { removes: "self" };
  const removes = NEIGHBOURS.find((each) => each === output.neighbour);
  if (output.$request !== "destroy" || !removes)
    throw invalid("is a request that neither expire() nor destroy() makes");
  assertValidMemory(output.memory);
  return { memory: output.memory, removes };
}

function countValues(value: unknown, depth: number): number {
  if (value === null || typeof value === "boolean" || Number.isFinite(value)) return 1;
  if (typeof value === "string") {
    if (value.length > LONGEST_TEXT) throw invalid(`holds a text of more than ${LONGEST_TEXT} characters`);
    return 1;
  }
  if (!isRecord(value)) throw invalid(`holds ${String(value)}, which JSON cannot`);
  if (depth === DEEPEST) throw invalid(`is nested more than ${DEEPEST} deep`);
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) {
    throw invalid("holds an object that is not plain data");
  }
  let values = 1;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (values > MOST_VALUES) break;
    countValues(key, depth);
    values += countValues(value[key], depth + 1);
  }
  Object.freeze(value);
  return values;
}

function invalid(problem: string): BoxmanError {
  return new BoxmanError("INVALID_MEMORY", `The memory ${problem}.`);
}
