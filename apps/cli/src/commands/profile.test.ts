import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { boxman, scratchFolder } from "../../test/run-boxman.ts";

function check(name: string, text: string) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, text);
  const { status, stdout } = boxman(["profile", "check", file, "--json"]);
  return { status, ...JSON.parse(stdout) };
}

it.each(["csv", "json"])("exports %s that checks with only what was edited in it", (format) => {
  const file = join(scratchFolder(), `standard.${format}`);
  expect(boxman(["profile", "export", file]).status).toBe(0);
  const edited = readFileSync(file, "utf8").replace(/(six-appeal\.bonus\W+)50/, "$175");
  expect(check(`edited.${format}`, edited)).toEqual({
    status: 0,
    ok: true,
    changes: { "craps/six-appeal.bonus": 75 },
    problems: [],
  });
});

it.each([
  ["craps.table.minBett,5", { code: "UNKNOWN_KEY", row: 3 }],
  ["craps.table.minBet,900000", { code: "CONFLICTING_VALUES" }],
])("fails a file with %s, and gives no changes", (row, problem) => {
  const report = check("bad.csv", `key,value\ncraps/six-appeal.bonus,75\n${row}\n`);
  expect(report).toMatchObject({ status: 1, ok: false });
  expect([report.changes, report.problems[0]]).toEqual([{}, expect.objectContaining(problem)]);
});

it("takes an unknown format or profile as wrong use", () => {
  const folder = scratchFolder();
  expect(boxman(["profile", "export", join(folder, "book.xlsx")]).status).toBe(2);
  expect(boxman(["profile", "export", join(folder, "a.csv"), "--profile", "nope"]).status).toBe(2);
});

it("compares an export with the profile that it came from, and says so if told to use another", () => {
  const file = join(scratchFolder(), "sheet.csv");
  boxman(["profile", "export", file, "--profile", "hard"]);
  expect(boxman(["profile", "check", file]).stdout).toContain("No changes to hard.");
  expect(boxman(["profile", "check", file, "--profile", "easy"]).stdout).toContain(
    "seems to be for hard, but it is compared with easy",
  );
});

it("checks a sheet with a column for each profile against each of them", () => {
  const key = "craps/six-appeal.bonus";
  expect(check("all.csv", `key,standard,easy,hard\n${key},10,20,30\n`)).toEqual({
    status: 0,
    ok: true,
    changes: { [key]: 10 },
    profiles: { standard: { [key]: 10 }, easy: { [key]: 20 }, hard: { [key]: 30 } },
    problems: [],
  });
});
