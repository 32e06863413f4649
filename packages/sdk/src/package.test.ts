import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as sdk from "./index.ts";

const built = (file: string) => readFileSync(new URL(`../dist/${file}`, import.meta.url), "utf8");

it("the built package has every export, and imports nothing", async () => {
  const alone = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(built("index.js"))}`);
  expect(Object.keys(alone).sort()).toEqual(Object.keys(sdk).sort());
  expect(built("index.d.ts")).not.toMatch(/^import |\bimport\(|\bz\.\w/m);
});

it("a percentage need not be whole, however large the amount", () => {
  expect([sdk.percentOf(200, 12.5), sdk.percentOf(1e15, 12.5), sdk.percentOf(1e15, 112.5)]).toEqual([
    25, 1.25e14, 1e15,
  ]);
  expect(sdk.percentOf(999_999_999_999_999, 99)).toBe(989_999_999_999_999);
});
