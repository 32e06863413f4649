import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DEFAULT_REGISTRY } from "@boxman/catalog";
import { expect, it } from "vitest";
import { FIXED_PROFILES } from "../../../../catalog/tests/fixed-profiles.ts";
import { FAIR } from "../../../../packages/packs/test/mode-pack.ts";
import { STUDIO, WORKSHOP } from "../../../../packages/packs/test/power-packs.ts";
import { boxman, scratchFolder } from "../../test/run-boxman.ts";

function packOptions(pack = FAIR): string[] {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(pack)) {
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

it("tells in the terminal what a booster, a question, a modifier, an edited die and a boss do", () => {
  const [opening, gilding, carving] = [
    ["1", "1", "1", "1"],
    ["2", "1"],
    ["1", "1", "6"],
  ];
  const args = ["play", ...packOptions(WORKSHOP), "--mode", "bench", "--seed", "a", "--data", scratchFolder()];
  const { stdout } = boxman(args, [...opening, ...gilding, ...carving, "pass 10", "1", "roll"]);
  for (const line of [
    "Dare [common upgrade]",
    "4. Skip",
    "The target is now 2,000.",
    "Dare pays you 40. Bankroll 540.",
    "upgrade Dare",
    "[Cannot be sold]\n        + Gilded Wins pay 100% more.",
    "Chisel changes the dice to 6 2 3 4 5 6 and 1 2 3 4 5 6.",
    "Ways in 36   0   1   2   3   4   6   6   5   4   3   2",
    "Gilded: pass pays 10 → 20",
    "Heirloom charges you 3. Bankroll 557.",
    "It has seen: pass.",
  ])
    expect(stdout).toContain(line);
});

it("lists a shoe's cards in columns to choose from, and shows the shoe with its marks", () => {
  const args = [
    "play",
    "blackjack",
    ...packOptions(STUDIO),
    "--mode",
    "marked",
    "--seed",
    "a",
    "--data",
    scratchFolder(),
  ];
  const { stdout } = boxman(args, ["4", "1", "1", "shoe"]);
  expect(stdout).toMatch(/1\. The ace of spades +2\. The 2 of spades/);
  expect(stdout).toMatch(/^♠ +0( +8){12}$[\s\S]*It also holds 8 × A♠ gold/m);
});

it("simulates one mode against another", () => {
  const args = [
    "--mode",
    "harvest",
    "--against",
    "late-harvest",
    "--runs",
    "2",
    "--bot",
    "quick",
    "--seed",
    "a",
    "--json",
  ];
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
  expect(JSON.parse(first).choice.options).toHaveLength(FIXED_PROFILES.hard["craps.run.cores"]);
  expect(first).toContain('"bankroll":123');
  const { changes } = JSON.parse(boxman(["profile", "check", file, "--json"]).stdout);
  expect(changes).toMatchObject({
    extends: "hard",
    "craps.run.bankroll": 123,
    "craps.boss.every": FIXED_PROFILES.hard["craps.boss.every"],
  });
  writeFileSync(file, JSON.stringify({ extends: "hrad" }));
  expect(boxman(["profile", "check", file]).stdout).toMatch(/extends must be one of .*hard/);
});
