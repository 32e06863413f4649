import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import * as sdk from "./index.ts";

const built = (file: string) => readFileSync(new URL(`../dist/${file}`, import.meta.url), "utf8");

it("the built package has every export, and imports nothing", async () => {
  const alone = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(built("index.js"))}`);
  expect(Object.keys(alone).sort()).toEqual(Object.keys(sdk).sort());
  expect(built("index.d.ts")).not.toMatch(/^import |\bimport\(|\bz\.\w/m);
});

it("every function has a doc comment with an example", () => {
  const withExample = /@example(?:(?!\*\/)[\s\S])*\*\/\s*declare function (\w+)/g;
  const documented = Array.from(built("index.d.ts").matchAll(withExample), ([, name]) => name);
  const functions = Object.entries(sdk).flatMap(([name, value]) => (typeof value === "function" ? [name] : []));
  expect(functions.filter((name) => !documented.includes(name))).toEqual([]);
});
