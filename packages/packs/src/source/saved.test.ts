import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { create } from "tar";
import { describe, expect, it, onTestFinished } from "vitest";
import { manifest } from "../../test/sources.ts";
import { zipOf } from "../../test/zip.ts";
import { readArchive, readSavedArchive, writeArchive } from "./archive.ts";
import { readSavedFolder } from "./folder.ts";
import { readManifest } from "./manifest.ts";
import { assertSafePath } from "./source.ts";

const SOURCE = {
  "README.md": "# Test\n",
  "chips/café au lait (2).ts": "// a",
  "lib/Shared.ts": "// b",
  "pack.json": manifest(),
  "scenarios/骰子.jsonl": "{}",
};

const renamed = (rename) => Object.fromEntries(Object.entries(SOURCE).map(([path, text]) => [rename(path), text]));

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "boxman-saved-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const zipped = (files) => zipOf(Object.entries(files).map(([name, content]) => ({ name, content })));

describe.each([
  ["a folder", async (files) => readSavedFolder(folderOf(files))],
  ["a zip", (files) => readSavedArchive(zipped(files))],
  ["a tar", async (files) => readSavedArchive(await create({ cwd: folderOf(files), gzip: true }, ["."]).concat())],
])("%s", (_, read) => {
  it.each([
    ["spaces and accents", SOURCE],
    ["accents apart from their letters", renamed((path) => path.normalize("NFD"))],
    ["capitals in its folders", renamed((path) => path.replace("chips", "Chips").replace("scenarios", "SCENARIOS"))],
    ["capitals in its endings", renamed((path) => path.replace(/\.\w+$/, (ending) => ending.toUpperCase()))],
    ["Pack.json and readme.md", renamed((path) => path.replace("pack", "Pack").replace("README", "readme"))],
    ["a top folder", renamed((path) => `My Pack-main/${path}`)],
    [
      "two top folders and macOS litter",
      {
        ...renamed((path) => `a/a/${path}`),
        "__MACOSX/a/._pack.json": "\0",
        "a/a/chips/._a.ts": "\0",
        ".DS_Store": "",
      },
    ],
    [
      "an author's tools",
      {
        ...SOURCE,
        ...Object.fromEntries(
          ["package.json", "vitest.config.ts", "chips/a.spec.ts", "art/Thumbs.db", "test-1.0.0.tgz", ".git/HEAD"].map(
            (path) => [path, ""],
          ),
        ),
      },
    ],
  ])("with %s gives the same source, and no warning", async (_, files) => {
    const { source, warnings } = await read(files);
    expect({ source, warnings }).toEqual({ source: SOURCE, warnings: [] });
  });

  it.each([
    ["chips/two.ts.txt", /products end in \.ts/],
    ["chips/two.tsx", /products end in \.ts/],
    ["art/cover.bmp", /pictures end in \.png/],
    ["images/cover.png", /pictures from art\//],
    ["cases.jsonl", /scenarios from scenarios\//],
    ["boss.json", /rules, modes and feats from rules\/, modes\/ or feats\/, and data from a folder/],
    ["notes.txt", /A pack holds/],
  ])("leaves out %s with a warning that says why", async (file, words) => {
    const { source, warnings } = await read({ ...SOURCE, [file]: "" });
    expect(source).toEqual(SOURCE);
    expect(warnings).toMatchObject([{ code: "FILE_LEFT_OUT", file, message: expect.stringMatching(words) }]);
  });
});

it("a zip from Windows, with backslashes and a DOS code page, is read", async () => {
  const name = Buffer.from("a\\chips\\caf\x82.ts", "latin1");
  const { savedAs } = await readSavedArchive(zipOf([{ name: "a\\pack.json" }, { name: "a\\chips\\" }, { name }]));
  expect(savedAs).toEqual({ "pack.json": "a/pack.json", "chips/café.ts": "a/chips/café.ts" });
});

it("a file beside the top folder gets a warning", async () => {
  const { warnings } = await readSavedArchive(zipped({ "a/pack.json": "", "chips/b.ts": "" }));
  expect(warnings).toMatchObject([{ file: "chips/b.ts", message: expect.stringContaining("outside a/") }]);
});

it.each([
  ["two packs", [{ name: "a/pack.json" }, { name: "b/pack.json" }], "INVALID_ARCHIVE", /a\/ and b\//],
  ["no manifest", [{ name: "chips/a.ts" }], "INVALID_MANIFEST", /pack\.json/],
  ["twins", [{ name: "pack.json" }, { name: "Chips/a.ts" }, { name: "chips/a.ts" }], "DUPLICATE_FILE", /Chips/],
  ["a path that leaves it", [{ name: "a\\..\\..\\b.ts" }], "UNSAFE_PATH", /inside the pack/],
  ["a link", [{ name: "a.ts", mode: 0o120777 }], "UNSAFE_PATH", /SymbolicLink/],
  ["a password", [{ name: "pack.json", flags: 1 }], "INVALID_ARCHIVE", /password/],
  ["a damaged file", [{ name: "pack.json", content: "{}", crc: 1 }], "INVALID_ARCHIVE", /checksum/],
  ["a false size", [{ name: "a.ts", content: Buffer.alloc(2 ** 20), size: 9 }], "INVALID_ARCHIVE", /too many bytes/],
  ["far more than it weighs", [{ name: "a.ts", content: Buffer.alloc(2 ** 24) }], "PACK_TOO_LARGE", /8 MiB/],
])("a zip with %s is refused", async (_, entries, code, words) => {
  await expect(readSavedArchive(zipOf(entries))).rejects.toMatchObject({ code, message: expect.stringMatching(words) });
});

it("a cut-off zip is refused, and so is a file that is no archive", async () => {
  await expect(readSavedArchive(zipped(SOURCE).subarray(0, 99))).rejects.toMatchObject({ code: "INVALID_ARCHIVE" });
  await expect(readSavedArchive(Buffer.from("Rar!"))).rejects.toThrow("neither a zip nor a gzipped tar");
});

it("a written archive keeps every path as it is, however long in bytes", () => {
  const source = { ...SOURCE, "Chips/old.ts": "", [`lib/${"é".repeat(93)}.ts`]: "", [`${"a".repeat(97)}.ts`]: "" };
  expect(readArchive(writeArchive(source))).toEqual(source);
  expect(writeArchive(source).equals(writeArchive(source))).toBe(true);
});

it.each(["a//b.ts", "/a.ts", "a/../b.ts", "a\\b.ts", "a:b.ts", "a /b.ts", "a\n.ts", "a\u202Est.ts"])(
  "%j cannot be a path",
  (path) => expect(() => assertSafePath(path)).toThrow(expect.objectContaining({ code: "UNSAFE_PATH" })),
);

describe("a manifest", () => {
  const read = (fields) => readManifest({ "pack.json": manifest(fields) });

  it("may have an author, a homepage, a schema and build metadata", () => {
    const fields = { author: "Zoë", homepage: "https://example.com/a", $schema: "./pack.schema.json" };
    expect(read({ ...fields, version: "1.2.0-rc.1+build.7" })).toMatchObject({ ...fields, version: "1.2.0-rc.1" });
    expect(read({ author: { name: "Zoë", email: "z@example.com" } }).author).toBe("Zoë <z@example.com>");
  });

  it.each([{ homepage: "javascript:alert(1)" }, { version: "1.0.0+" }, { version: "v1.0.0" }, { author: 7 }])(
    "may not have %j",
    (fields) => expect(() => read(fields)).toThrow(Object.keys(fields)[0]),
  );
});
