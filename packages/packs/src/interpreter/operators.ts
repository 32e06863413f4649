import { borrowed } from "./borrowed.ts";
import { Callable, giveUp } from "./call.ts";
import { comparable, has, keyOf, primitive, small } from "./values.ts";

type Binary = (left: unknown, right: unknown) => unknown;

/** The host's operators work on any primitive as those of QuickJS do. The type only quiets the compiler. */
const operand = (value: unknown): number => (typeof value === "number" ? value : (primitive(value) as number));

function same(left: unknown, right: unknown): boolean {
  if (left !== right) return false;
  if (typeof left === "object") comparable(left);
  return true;
}

function alike(left: unknown, right: unknown): boolean {
  if (left === null || left === undefined || right === null || right === undefined) {
    return (left ?? null) === (right ?? null);
  }
  return typeof left === typeof right ? same(left, right) : giveUp();
}

export const BINARY: ReadonlyMap<string, Binary> = new Map<string, Binary>([
  ["===", same],
  ["!==", (left, right) => !same(left, right)],
  ["==", alike],
  ["!=", (left, right) => !alike(left, right)],
  ["<", (left, right) => operand(left) < operand(right)],
  ["<=", (left, right) => operand(left) <= operand(right)],
  [">", (left, right) => operand(left) > operand(right)],
  [">=", (left, right) => operand(left) >= operand(right)],
  ["+", (left, right) => small(operand(left) + operand(right))],
  ["-", (left, right) => small(operand(left) - operand(right))],
  ["*", (left, right) => small(operand(left) * operand(right))],
  ["/", (left, right) => operand(left) / operand(right)],
  ["%", (left, right) => operand(left) % operand(right)],
  ["**", (left, right) => borrowed("pow", null, [left, right])],
  ["&", (left, right) => operand(left) & operand(right)],
  ["|", (left, right) => operand(left) | operand(right)],
  ["^", (left, right) => operand(left) ^ operand(right)],
  ["<<", (left, right) => (typeof left === "bigint" ? giveUp() : operand(left) << operand(right))],
  [">>", (left, right) => (typeof left === "bigint" ? giveUp() : operand(left) >> operand(right))],
  [">>>", (left, right) => operand(left) >>> operand(right)],
  ["in", (left, right) => has(right, keyOf(left))],
]);

export const UNARY: ReadonlyMap<string, (value: unknown) => unknown> = new Map<string, (value: unknown) => unknown>([
  ["!", (value) => !value],
  ["-", (value) => -operand(value)],
  ["+", (value) => +operand(value)],
  ["~", (value) => ~operand(value)],
  ["void", () => undefined],
  ["typeof", (value) => (value instanceof Callable ? "function" : typeof value)],
]);

/** Each of these says whether its operator's left side is the answer, so that the right side is not run. */
export const LOGICAL: ReadonlyMap<string, (left: unknown) => boolean> = new Map<string, (left: unknown) => boolean>([
  ["&&", (left) => !left],
  ["||", (left) => Boolean(left)],
  ["??", (left) => left !== null && left !== undefined],
]);
