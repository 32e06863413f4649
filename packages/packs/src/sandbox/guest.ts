// This file runs inside QuickJS, before the pack. The pack can tamper with it, so the host trusts none of its replies.
import type { Rng } from "@boxman/engine";
import {
  type DrawAnswer,
  type DrawRequest,
  IMPURE_ERROR,
  IMPURE_MESSAGES,
  NOT_JSON,
  type Reply,
  type Request,
} from "./protocol.ts";

declare const boxmanPack: { default: Record<string, Record<string, (...args: unknown[]) => unknown>> };

function impure(message: string): () => never {
  return () => {
    throw Object.assign(new Error(message), { name: IMPURE_ERROR });
  };
}

Math.random = impure(IMPURE_MESSAGES.random);
Object.defineProperty(globalThis, "Date", { get: impure(IMPURE_MESSAGES.date) });

function freeze(value: object): void {
  for (const part of Object.values(Object.freeze(value))) if (typeof part === "object" && part) freeze(part);
}

function markNotJson(_key: string, value: unknown): unknown {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number") return Number.isFinite(value) ? value : { [NOT_JSON]: String(value) };
  if (typeof value !== "object") return { [NOT_JSON]: typeof value };
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype ? value : { [NOT_JSON]: "instance" };
}

function call([file, hook, args, answers]: NonNullable<Request>): Reply {
  let drawn = 0;
  let wanted: DrawRequest | undefined;
  const draw = (request: DrawRequest): DrawAnswer => {
    const answer = answers[drawn++];
    if (answer !== undefined) return answer;
    wanted ??= request;
    throw wanted;
  };
  const rng: Rng = {
    int: (min, max) => draw(["int", min, max]) as number,
    chance: (percent) => draw(["chance", percent]) as boolean,
    oneIn: (times) => draw(["oneIn", times]) as boolean,
    each: ({ length }) => ({
      int: (min, max) => draw(["each", length, ["int", min, max]]) as number[],
      chance: (percent) => draw(["each", length, ["chance", percent]]) as boolean[],
      oneIn: (times) => draw(["each", length, ["oneIn", times]]) as boolean[],
    }),
    pick: <T>(items: readonly T[]) =>
      items[draw(items.length ? ["int", 0, items.length - 1] : ["pick"]) as number] as T,
  };
  (args.at(-1) as { rng: Rng }).rng = rng;
  freeze(args);
  try {
    const handler = boxmanPack.default[file]?.[hook] as (...args: unknown[]) => unknown;
    const value = handler(...args);
    if (wanted) return { kind: "draw", draw: wanted };
    return value === args[0] ? { kind: "unchanged" } : { kind: "value", value };
  } catch (error) {
    if (wanted) return { kind: "draw", draw: wanted };
    throw error;
  }
}

export function serve(text: string): string {
  const request: Request = JSON.parse(text);
  const reply = request ? call(request) : { kind: "value", value: boxmanPack.default };
  // The replacer is slow, so use it only when needed. Rows and memories may have any shape, so they always need it. In
  // other results, a value that JSON drops fails its guard anyway, and NaN shows up as a null.
  const plain = request && request[1] !== "remember" ? JSON.stringify(reply) : "null";
  return plain.includes("null") ? JSON.stringify(reply, markNotJson) : plain;
}
