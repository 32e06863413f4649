import { ScenarioRunner } from "@boxman/engine/kit";
import { describe, expect, test } from "vitest";
import { BUILT_IN_PACKS, BUILT_IN_SOURCES, DEFAULT_REGISTRY, GAMES } from "../src/index.ts";

describe.each(BUILT_IN_PACKS.map((pack) => [pack.manifest.name, pack] as const))("the %s pack", (name, pack) => {
  const files = Object.entries(BUILT_IN_SOURCES[name] ?? {})
    .filter(([path]) => path.startsWith("scenarios/"))
    .map(([path, text]) => ({ name: path, text }));
  const options = { game: pack.manifest.game, pack: name };

  test("passes every scenario", () => {
    const { passed, failures } = new ScenarioRunner(GAMES, DEFAULT_REGISTRY, options).run(files);
    expect(failures.map(({ file, stepText, message }) => `${file} ${stepText}: ${message}`)).toEqual([]);
    expect(passed).toBeGreaterThanOrEqual(files.length);
  });
});
