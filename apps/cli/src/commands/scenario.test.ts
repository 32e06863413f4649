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
    "    Expected wealth to be 1014, but it was 1021.",
    "1 passed, 1 failed",
    "",
  ]);
});

test("each malformed line is named by its number, and the others still run", () => {
  const lines = [
    ["{oops", "not JSON"],
    ['{"name":"x","steps":[]}', "steps: must not be empty"],
    ['{"name":"x","chip":[],"steps":[{"roll":[1,1]}]}', 'Did you mean "chips"?'],
    ['{"name":"x","steps":[{"roll":[1,1],"welth":5}]}', 'Did you mean "wealth"?'],
    ['{"name":"x","steps":[{"roll":[1,1],"bet":"pass"}]}', "A step does one thing"],
    ['{"name":"x","steps":[{"roll":[1,9],"refused":true}]}', "roll.1: must be at most 6"],
    ['{"name":"x","chips":["six-apeal"],"steps":[{"roll":[1,1]}]}', 'Did you mean "six-appeal"?'],
    ['{"name":"x","rules":{"field12":0},"steps":[{"roll":[1,1]}]}', "must be from 1 to"],
    [
      '{"name":"x","steps":[{"bet":"come","amount":5}]}',
      "was refused with BET_NOT_OFFERED: Come can be bet only when there is a point.",
    ],
    ['{"name":"x","steps":[{"bet":"pass","amount":5,"refused":true}]}', "refused, but it was allowed."],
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

test("a line that is nested too deeply, too long or full of bad steps gets one short failure", () => {
  const deep = `{"name":"x","steps":[{"action":${"[".repeat(1e5)}${"]".repeat(1e5)}}]}`;
  const wordy = JSON.stringify({ name: "x".repeat(1e6), steps: [{ ["y".repeat(1e6)]: 1 }] });
  const ran = run([deep, "x".repeat(5e6), `{"name":"x","steps":[${"1,".repeat(1e6)}1]}`, wordy].join("\n"), "--json");
  expect(JSON.parse(ran.stdout).failures).toMatchObject(
    ["nested more than 100 levels", "longer than 4 MiB", "steps: must have at most", "yyy"].map((words) => ({
      code: "MALFORMED_SCENARIO",
      message: expect.stringContaining(words),
    })),
  );
  expect(ran.stdout.length).toBeLessThan(5000);
});

test("a million bad lines stop the run after a thousand", () => {
  const ran = run(`${GOOD}\n${"oops\n".repeat(1e6)}`, "--json");
  const { passed, failures } = JSON.parse(ran.stdout);
  expect([ran.status, passed, failures.length]).toEqual([1, 1, 1001]);
  expect(failures.at(-1)).toMatchObject({ code: "TOO_MANY_FAILURES", line: 1002 });
});

test.each([
  ["sim --strategy", 2, "is nested more than 100 levels deep"],
  ["sim --runs 1 --profile", 2, "holds more than one value"],
  ["profile check", 1, "holds more than one value"],
])("%s refuses deeply nested JSON by name", (command, status, words) => {
  const file = join(scratchFolder(), "deep.json");
  writeFileSync(file, `{"bets":${"[".repeat(1e5)}${"]".repeat(1e5)}}`);
  const ran = boxman([...command.split(" "), file]);
  expect([ran.status, ran.stdout + ran.stderr]).toEqual([status, expect.stringContaining(words)]);
});
