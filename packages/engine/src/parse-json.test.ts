import { expect, it } from "vitest";
import { parseJson } from "./parse-json.ts";

const parse = (text: string) => parseJson(text, (reason) => new Error(reason));
const nested = (depth: number) => `${'{"a":['.repeat(depth / 2)}${"]}".repeat(depth / 2)}`;

it("reads JSON that is nested 100 levels deep, and refuses any deeper", () => {
  expect(JSON.stringify(parse(nested(100)))).toBe(nested(100));
  expect(() => parse(`[${nested(100)}]`)).toThrow("is nested more than 100 levels deep");
});

it("does not count brackets that are inside strings, or side by side", () => {
  const value = ["\\", `"${"[".repeat(200)}`, ...Array(200).fill([])];
  expect(parse(JSON.stringify(value))).toEqual(value);
});
