import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, it } from "vitest";

const read = (file) => readFileSync(new URL(`../../../${file}`, import.meta.url), "utf8");
const { engines, devDependencies } = JSON.parse(read("package.json"));

it("allows exactly the Node versions that every installed package and each of its own tools allows", () => {
  const ranges = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([path, { dev, optional, devOptional }]) => {
      const name = path.replace("node_modules/", "");
      return path !== "" && (name in devDependencies || !(dev || optional || devOptional));
    })
    .flatMap(([, entry]) => entry.engines?.node ?? []);
  const versions = Array.from({ length: 20 * 40 }, (_, n) => `${16 + Math.floor(n / 40)}.${n % 40}.0`);
  const allowedBy = (all) => versions.filter((version) => all.every((range) => semver.satisfies(version, range)));
  expect(allowedBy([engines.node])).toEqual(allowedBy([...new Set(ranges)]));
});

it("names those versions in the README", () => {
  const named = engines.node.split(" || ").map((range) => {
    const { major, minor } = semver.minVersion(range);
    return range.startsWith("^") ? `${major} (from ${major}.${minor})` : `or ${major} or later`;
  });
  expect(read("README.md")).toContain(`Node ${named.join(", ")}`);
});
