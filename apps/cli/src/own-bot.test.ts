import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN_PACKS } from "@boxman/catalog";
import { Lab, simulateRuns } from "@boxman/lab";
import { expect, test } from "vitest";
import { blocksOf } from "../test/guide.ts";
import { boxman, scratchFolder } from "../test/run-boxman.ts";
import { withBot } from "./own-bot.ts";
import { HOST } from "./variant.ts";

function saved(files: Record<string, string>): string {
  const folder = scratchFolder();
  mkdirSync(join(folder, "bots"));
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return join(folder, Object.keys(files)[0]);
}

function play(file: string, game = "craps") {
  const arm = { packs: BUILT_IN_PACKS, profile: {} };
  return withBot({ bot: file, game }, (bot) =>
    simulateRuns(new Lab(HOST), { game, runs: 4, seed: "s", arm: { ...arm, bot } }),
  );
}

const example = (name: string): string => blocksOf("docs/own-bot.md").find(({ path }) => path === name).text;

test("the guide's craps bot plays the same runs on worker threads, and what it prints does not spoil the report", async () => {
  const file = saved({ "line.bot.ts": example("line.bot.ts") });
  const here = await play(file);
  writeFileSync(file, `${example("line.bot.ts")}console.log("Sitting down");`);
  const { stdout, stderr } = boxman(["sim", "--runs", "4", "--seed", "s", "--threads", "2", "--bot", file, "--json"]);
  expect(here.stages[0].winnings).toBeGreaterThan(0);
  expect(here.endings).not.toHaveProperty("unfinished");
  expect(JSON.parse(stdout)).toEqual({ ...here, seed: "s" });
  expect(stderr.match(/Sitting down/g)).toHaveLength(4);
});

test("the guide's blackjack bot plays whole runs", async () => {
  const { stages, endings } = await play(saved({ "cautious.bot.ts": example("cautious.bot.ts") }), "blackjack");
  expect(stages.length).toBeGreaterThan(1);
  expect(endings).not.toHaveProperty("unfinished");
});

const botWith = (body: string, imports = ""): string =>
  `import { defineBot } from "@boxman/sdk";${imports}\nexport default defineBot({ game: "craps", next(table) {\n${body}\n} });`;

test.each([
  [{ "a.ts": botWith("return table.view.dealer;") }, /a\.ts:3 CrapsView has no dealer\. It has game, rules/],
  [{ "a.ts": botWith("return table.moves()[Math.random()].action;") }, /a\.ts:3 A bot has no Math\.random/],
  [{ "a.ts": botWith("return table.ask();", 'import "node:fs";') }, /a\.ts:1 This import cannot be found/],
  [{ "a.ts": "export const bot = 1;" }, /does not export a bot/],
  [{ "a.js": "" }, /A bot is a \.ts file/],
  [
    {
      "bots/a.ts": botWith("return fail();", 'import { fail } from "../shared";'),
      "shared.ts": '\uFEFFexport function fail(): never {\r\n  throw new Error("No idea");\r\n}',
    },
    /Error: No idea\nAt .*shared\.ts:2$/,
  ],
])("a mistake in a bot's file is named with its line (case %#)", async (files, message) => {
  await expect(play(saved(files))).rejects.toThrow(message);
});
