import { isRecord, type Json } from "../json.ts";

/** Returns the name of the knob that a part of a row's memory starts from, if it is such a part. */
function knobOf(part: Json): string | undefined {
  return isRecord(part) && "$knob" in part ? String(part.$knob) : undefined;
}

/** Returns a row's memory with a value in place of each `{ $knob: name }`, which the SDK's `fromKnob` writes. */
export function startingMemory(memory: Json | undefined, knobValue: (knob: string) => number | undefined): Json {
  if (memory === undefined || !isRecord(memory)) return memory ?? null;
  const knob = knobOf(memory);
  if (knob !== undefined) return knobValue(knob) ?? 0;
  if (Array.isArray(memory)) return memory.map((part) => startingMemory(part, knobValue));
  return Object.fromEntries(Object.entries(memory).map(([key, part]) => [key, startingMemory(part, knobValue)]));
}
