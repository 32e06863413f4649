import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFixture } from "../../../../packages/server/test/fixture.ts";
import { boxman, scratchFolder } from "../../test/run-boxman.ts";

const RECORD = readFixture("0.1.0", "craps-closed.record.json").toString();

function verify(text) {
  const file = join(scratchFolder(), "record.json");
  writeFileSync(file, text);
  return boxman(["verify", file]);
}

test("an honest record of an older release exits 0 and names its rules, even at 70 MB", () => {
  const record = JSON.parse(RECORD);
  const note = "n".repeat(Math.ceil(70e6 / record.log.length));
  const ran = verify(JSON.stringify({ ...record, log: record.log.map((entry) => ({ ...entry, note })) }));
  expect([ran.status, ran.stdout]).toEqual([0, expect.stringContaining("under version 1 of the craps rules")]);
});

test("a record with an altered amount exits 1", () => {
  const ran = verify(RECORD.replace(/"payout":([1-9]\d*)/, (_, payout) => `"payout":${Number(payout) + 1}`));
  expect([ran.status, ran.stderr]).toEqual([1, expect.stringContaining("does not add up")]);
});

test("a file that cannot be read exits 2, since nothing was checked", () => {
  const ran = boxman(["verify", "missing.json"]);
  expect([ran.status, ran.stderr]).toEqual([2, expect.stringContaining("no such file")]);
});
