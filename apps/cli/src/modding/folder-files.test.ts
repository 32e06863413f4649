import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderFiles } from "./folder-files.ts";

test.each([
  ["pack.json", "UNSAFE_PATH"],
  ["lib/code.ts", "UNSAFE_PATH"],
  ["chips/../../outside.json", "UNSAFE_PATH"],
  ["chips/.hidden/a.json", "UNSAFE_PATH"],
  ["chips/missing.json", "FILE_CHANGED"],
])("a save that also changes %s writes nothing", (file, code) => {
  const folder = mkdtempSync(join(tmpdir(), "boxman-files-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "pack.json"), "{}");
  const changes = [
    { file: "chips/new.json", from: null, to: "{}" },
    { file, from: "{}", to: "[]" },
  ];
  expect(() => folderFiles(folder).write(changes)).toThrow(expect.objectContaining({ code }));
  expect(readdirSync(folder)).toEqual(["pack.json"]);
});
