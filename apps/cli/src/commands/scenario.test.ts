import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { boxman, scratchFolder } from "../../test/run-boxman.ts";

const GOOD =
  '{"name":"good","chips":["six-appeal"],"steps":[{"roll":[2,2]},{"bet":"place-6","amount":12},{"roll":[3,3],"wealth":1021}]}';

function run(text, ...args) {
  const file = join(scratchFolder(), "cases.jsonl");
  writeFileSync(file, text);
  return { file, ...boxman(["scenario", file, ...args]) };
}

test("a file saved on Windows, with blank lines, passes", () => {
  const ran = run(`\uFEFF${GOOD}\r\n\r\n${GOOD}\r\n`, "--json");
  expect([ran.status, JSON.parse(ran.stdout)]).toEqual([0, { passed: 2, failed: 0, failures: [] }]);
});

test("a failure shows the step, what was expected and what happened", () => {
  const ran = run(`${GOOD}\n${GOOD.replace("1021", "1014")}`);
  expect(ran.status).toBe(1);
  expect(ran.stdout.split("\n")).toEqual([
    `✗ ${ran.file}:2 good`,
    '    step 3: {"roll":[3,3],"wealth":1014}',
    "    Expected wealth 1014, got wealth 1021.",
    "1 passed, 1 failed",
    "",
  ]);
});

test("each malformed line is named by its number, and the others still run", () => {
  const lines = [
    ["{oops", "not JSON"],
    ['{"name":"x","steps":[]}', "steps: Too small"],
    ['{"name":"x","chip":[],"steps":[{"roll":[1,1]}]}', 'Did you mean "chips"?'],
    ['{"name":"x","steps":[{"roll":[1,1],"welth":5}]}', 'Did you mean "wealth"?'],
    ['{"name":"x","steps":[{"roll":[1,1],"bet":"pass"}]}', "A step does one thing"],
    ['{"name":"x","steps":[{"roll":[1,9],"refused":true}]}', "roll.1: Too big"],
    ['{"name":"x","chips":["six-apeal"],"steps":[{"roll":[1,1]}]}', 'Did you mean "six-appeal"?'],
    ['{"name":"x","rules":{"field12":0},"steps":[{"roll":[1,1]}]}', "must be from 1 to"],
    [
      '{"name":"x","steps":[{"bet":"come","amount":5}]}',
      "got refused true: Come can be bet only when there is a point.",
    ],
    ['{"name":"x","steps":[{"bet":"pass","amount":5,"refused":true}]}', "Expected refused true, got refused false."],
  ];
  const { passed, failures } = JSON.parse(run([...lines.map(([line]) => line), GOOD].join("\n"), "--json").stdout);
  expect(passed).toBe(1);
  expect(failures).toMatchObject(
    lines.map(([, message], index) => ({ line: index + 1, message: expect.stringContaining(message) })),
  );
});

test("an empty file is not a pass, and a missing one is wrong use", () => {
  expect(run("\n")).toMatchObject({ status: 1, stdout: expect.stringContaining("The file has no scenarios.") });
  expect(boxman(["scenario", "nowhere.jsonl"])).toMatchObject({
    status: 2,
    stderr: "boxman: There is no file nowhere.jsonl.\n",
  });
});

test("the catalog lists every row, with its text under the profile", () => {
  const rows = JSON.parse(boxman(["catalog", "--json", "--set", "craps/six-appeal.bonus=75"]).stdout);
  expect(rows).toContainEqual({
    id: "craps/six-appeal",
    game: "craps",
    kind: "permanent",
    side: "bettor",
    rarity: "common",
    name: "Six Appeal",
    text: "Winning place bets on the 6 pay 75% more.",
  });
});
