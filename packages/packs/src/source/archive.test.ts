import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { Header, type HeaderData } from "tar";
import { expect, it } from "vitest";
import { manifest } from "../../test/sources.ts";
import { readArchive, writeArchive } from "./archive.ts";

const SOURCE = {
  "README.md": "# Würfel 🎲\n",
  "art/cover.png": Buffer.from([137, 80, 78, 71, 13, 10, 0, 255]).toString("base64"),
  "pack.json": manifest(),
};

function tarOf(...entries: (HeaderData & { content?: Buffer })[]) {
  const blocks = entries.flatMap(({ content = Buffer.alloc(0), ...fields }) => {
    const header = Buffer.alloc(512);
    new Header({ type: "File", size: content.length, ...fields }).encode(header);
    return [header, content, Buffer.alloc((512 - (content.length % 512)) % 512)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

const archiveOf = (...entries: Parameters<typeof tarOf>) => gzipSync(tarOf(...entries));

it("an archive gives back its source, text and art alike", () => {
  expect(readArchive(writeArchive(SOURCE))).toEqual(SOURCE);
});

it("the same source gives the same bytes, whatever its order, line endings and byte order marks", () => {
  const fromWindows = Object.entries(SOURCE).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]);
  const other = { ...Object.fromEntries(fromWindows.reverse()), "README.md": `\uFEFF${SOURCE["README.md"]}` };
  expect(writeArchive(other).equals(writeArchive(SOURCE))).toBe(true);
});

it("an archive made by tar, with its folders and leading dots, is read", () => {
  const archive = archiveOf({ path: "./", type: "Directory" }, { path: "./pack.json", content: Buffer.from("{}") });
  expect(readArchive(archive)).toEqual({ "pack.json": "{}" });
});

it.each([
  ["a path above the pack", () => archiveOf({ path: "../chips/a.ts" }), "UNSAFE_PATH"],
  ["a path that climbs out later", () => archiveOf({ path: "chips/../../a.ts" }), "UNSAFE_PATH"],
  ["an absolute path", () => archiveOf({ path: "/chips/a.ts" }), "UNSAFE_PATH"],
  ["a Windows path", () => archiveOf({ path: "C:\\chips\\a.ts" }), "UNSAFE_PATH"],
  ["a symbolic link", () => archiveOf({ path: "a.ts", type: "SymbolicLink", linkpath: "../b.ts" }), "UNSAFE_PATH"],
  ["a hard link", () => archiveOf({ path: "a.ts", type: "Link", linkpath: "../b.ts" }), "UNSAFE_PATH"],
  ["a kind of file that packs do not hold", () => archiveOf({ path: "art/page.html" }), "STRAY_FILE"],
  ["one path twice", () => archiveOf({ path: "a.ts" }, { path: "a.ts" }), "INVALID_ARCHIVE"],
  ["text that is not UTF-8", () => archiveOf({ path: "a.ts", content: Buffer.from("é", "latin1") }), "NOT_UTF8"],
  ["1,001 files", () => archiveOf(...Array.from({ length: 1001 }, (_, n) => ({ path: `${n}.ts` }))), "TOO_MANY_FILES"],
  ["just over 8 MiB", () => archiveOf({ path: "a.ts", content: Buffer.alloc(2 ** 23 + 1) }), "PACK_TOO_LARGE"],
  ["far more than it weighs", () => archiveOf({ path: "a.ts", content: Buffer.alloc(2 ** 25) }), "PACK_TOO_LARGE"],
  ["over 2 MiB packed", () => archiveOf({ path: "art/a.png", content: randomBytes(2 ** 21) }), "ARCHIVE_TOO_LARGE"],
  [
    "a second layer of gzip",
    () => gzipSync(archiveOf({ path: "art/a.png", content: randomBytes(999) })),
    "INVALID_ARCHIVE",
  ],
  ["a cut-off gzip", () => writeArchive(SOURCE).subarray(0, 100), "INVALID_ARCHIVE"],
  [
    "a cut-off tar",
    () => gzipSync(tarOf({ path: "a.ts", content: Buffer.alloc(5000) }).subarray(0, 2048)),
    "INVALID_ARCHIVE",
  ],
  ["no tar", () => gzipSync("x".repeat(2048)), "INVALID_ARCHIVE"],
  ["nothing", () => Buffer.alloc(0), "INVALID_ARCHIVE"],
])("an archive with %s is refused", (_, make, code) => {
  expect(() => readArchive(make())).toThrow(expect.objectContaining({ code }));
});
