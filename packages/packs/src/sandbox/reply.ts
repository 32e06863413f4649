import { deepFreeze, isRecord } from "@boxman/engine";
import { z } from "zod";
import { SandboxError } from "./errors.ts";
import { NOT_JSON, type Reply } from "./protocol.ts";

const STAND_INS = new Map<unknown, unknown>([
  ["NaN", Number.NaN],
  ["Infinity", Number.POSITIVE_INFINITY],
  ["-Infinity", Number.NEGATIVE_INFINITY],
  ["bigint", 0n],
  ["symbol", Symbol("symbol")],
  ["function", () => undefined],
  ["instance", new Map()],
]);

// Turn anything that is not a number into NaN, which the host's Rng refuses with a clear message.
const operand = z.number().catch(Number.NaN);
const oneDraw = z.union([
  z.tuple([z.literal("int"), operand, operand]),
  z.tuple([z.enum(["chance", "oneIn"]), operand]),
]);
const drawSchema = z.union([oneDraw, z.tuple([z.literal("pick")]), z.tuple([z.literal("each"), operand, oneDraw])]);

/** Parses the guest's reply. A value is frozen, because the cache hands the same object out again. */
export function parseReply(text: string): Reply {
  try {
    const { kind, draw, value }: Record<string, unknown> = JSON.parse(text);
    if (kind === "unchanged") return { kind };
    if (kind === "value") return { kind, value: deepFreeze(text.includes(NOT_JSON) ? revive(value) : value) };
    return { kind: "draw", draw: drawSchema.parse(draw) };
  } catch {
    throw new SandboxError("SANDBOX_CRASHED", "It tampered with the sandbox's own code.");
  }
}

function revive(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(revive);
  if (!isRecord(value)) return value;
  if (NOT_JSON in value) return STAND_INS.get(value[NOT_JSON]);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, revive(part)]));
}
