import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { craps } from "@boxman/craps";
import { crapsKit } from "@boxman/craps/kit";
import { expect, it, onTestFinished } from "vitest";
import { bettorHook, manifest } from "../../test/sources.ts";
import { checkPack } from "../check/check.ts";
import { readArchive } from "../source/archive.ts";
import { readPackFolder } from "../source/folder.ts";
import type { PackSource } from "../source/source.ts";
import { compileOrThrow, compilePack } from "./compile.ts";

const SOURCE = bettorHook("return events;");
const RULE = {
  id: "no-field",
  name: "No Field",
  text: "The field is closed.",
  effects: [{ kind: "ban", bets: ["field"] }],
};

function folderOf(files: PackSource): string {
  const folder = mkdtempSync(join(tmpdir(), "boxman pack é-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const hashOf = async (source: PackSource) => (await compileOrThrow(source, [craps])).hash;

it("a compiled pack is plain JSON, with its rows under its name and only the SDK that it uses", async () => {
  const pack = await compileOrThrow({ ...SOURCE, "rules/no-field.json": JSON.stringify(RULE) }, [craps]);
  expect(JSON.parse(JSON.stringify(pack))).toStrictEqual(pack);
  expect(pack.files).toEqual({ "test/chip": "chips/chip.ts", "test/no-field": "rules/no-field.json" });
  expect(pack.products).toMatchObject([{ id: "test/chip", game: "craps", hooks: ["onPostResolve"] }]);
  expect(pack.bundle).not.toContain("function boost");
});

it("the hash is the same from any folder and any editor, and follows every change to the source", async () => {
  const fromWindows = Object.entries(SOURCE).map(([path, text]) => [path, `\uFEFF${text.replaceAll("\n", "\r\n")}`]);
  const clutter = {
    ".env": "KEY=1",
    "node_modules/a/a.ts": "",
    "notes.txt": "",
    "tsconfig.json": "{}",
    "chips/chip.ts~": "",
  };
  const folder = folderOf({ ...Object.fromEntries(fromWindows), ...clutter });
  expect(await hashOf(readPackFolder(folder))).toBe(await hashOf(SOURCE));
  expect(await hashOf({ ...SOURCE, "README.md": "Hello" })).not.toBe(await hashOf(SOURCE));
});

it("a link in a pack's folder is refused", () => {
  const folder = folderOf(SOURCE);
  symlinkSync(join(folderOf({ "outside.ts": "" }), "outside.ts"), join(folder, "chips/outside.ts"));
  expect(() => readPackFolder(folder)).toThrow(/chips\/outside.ts is a link/);
});

it.each([
  [{ "pack.json": "{" }, "INVALID_JSON", "pack.json", 1],
  [{ "pack.json": manifest().replace(/\n}/, ",\n}").replaceAll("\n", "\r\n") }, "INVALID_JSON", "pack.json", 5],
  [{ "rules/a.json": '{\n"id": "a"\n"name": "A"\n}' }, "INVALID_JSON", "rules/a.json", 3],
  [{ "pack.json": manifest({ version: "1.0" }) }, "INVALID_MANIFEST", "pack.json", 3],
  [{ "pack.json": manifest({ game: "crap" }) }, "UNKNOWN_GAME", "pack.json", 4],
  [{ "pack.json": manifest({ sdk: "^99.0.0" }) }, "SDK_MISMATCH", "pack.json", 5],
  [{ "chips/other.ts": "export const chip = {};" }, "INVALID_ROW", "chips/other.ts", 1],
  [{ "chips/other.ts": SOURCE["chips/chip.ts"] as string }, "DUPLICATE_ID", "chips/other.ts", 3],
  [{ "chips/other.js": "" }, "STRAY_FILE", "chips/other.js", 1],
  [{ "rules/a.json": JSON.stringify({ ...RULE, effects: [{}] }, null, 1) }, "INVALID_RULE", "rules/a.json", 5],
])("a problem has its code, file and line: %#", async (files, code, file, line) => {
  expect(await compilePack({ ...SOURCE, ...files }, [craps])).toMatchObject({ problems: [{ code, file, line }] });
});

// Archives are kept by their authors and in every registry. Never write this fixture again: add another beside it.
it("an archive from Boxman 0.1 still opens, compiles and passes its scenarios", async () => {
  const source = readArchive(readFileSync(new URL("../../test/fixtures/ten-tricks-1.0.0.tar.gz", import.meta.url)));
  const report = await checkPack(source, {
    kits: [crapsKit],
    only: Object.keys(source).filter((path) => !path.endsWith(".ts")),
  });
  expect(report).toMatchObject({ problems: [], scenarios: 11 });
  expect(report.pack?.products).toHaveLength(10);
});
