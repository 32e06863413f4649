import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DEFAULT_REGISTRY, PROFILES } from "@boxman/catalog";
import { expect, it } from "vitest";
import { FAIR } from "../../../../packages/packs/test/mode-pack.ts";
import { boxman, scratchFolder } from "../../test/run-boxman.ts";

function packOptions(): string[] {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(FAIR)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return ["--pack", folder];
}

it("plays a mode in the terminal, and resumes it from a save of its own", () => {
  const data = scratchFolder();
  const play = ["play", ...packOptions(), "--mode", "harvest", "--data", data];
  const first = boxman(play, ["pass 10"]).stdout;
  expect(first).toContain("Craps · Harvest");
  expect(first).toContain("Pumpkin");
  expect(boxman(play).stdout).toMatch(/Harvest[\s\S]*Resuming[\s\S]*Pumpkin/);
  expect(readdirSync(join(data, "saves"))).toEqual(["craps-casino-run-fair_harvest.json"]);
  expect(boxman([...play, "--profile", "easy"]).stderr).toContain("leave out --profile");
  expect(boxman(["play", "--mode", "harvest", "--data", data]).stderr).toContain('There is no mode "harvest"');
});

it("simulates one mode against another", () => {
  const args = ["--mode", "harvest", "--against", "late-harvest", "--runs", "2", "--seed", "a", "--json"];
  const { products, against } = JSON.parse(boxman(["sim", ...packOptions(), ...args]).stdout);
  const kinds = new Map(DEFAULT_REGISTRY.products.map(({ def }) => [def.id, def.kind]));
  for (const offered of [products, against.products]) {
    const met = offered.filter(({ id }) => id !== "craps/hot-tip").map(({ id }) => kinds.get(id));
    expect(met).toContain("permanent");
    expect(met.filter((kind) => kind === "core" || kind === "consumable")).toEqual([]);
  }
});

it("reads a profile's file that extends a shipped profile", () => {
  const file = join(scratchFolder(), "mine.json");
  writeFileSync(file, JSON.stringify({ extends: "hard", "craps.run.bankroll": 123 }));
  const [first] = boxman(["agent", "craps", "--run", "--profile", file]).stdout.split("\n");
  expect(JSON.parse(first).choice.options).toHaveLength(PROFILES.hard["craps.run.cores"]);
  expect(first).toContain('"bankroll":123');
  const { changes } = JSON.parse(boxman(["profile", "check", file, "--json"]).stdout);
  expect(changes).toMatchObject({
    extends: "hard",
    "craps.run.bankroll": 123,
    "craps.boss.every": PROFILES.hard["craps.boss.every"],
  });
  writeFileSync(file, JSON.stringify({ extends: "hrad" }));
  expect(boxman(["profile", "check", file]).stdout).toMatch(/extends must be one of .*hard/);
});
