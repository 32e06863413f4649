import { createHash } from "node:crypto";
import { craps } from "@boxman/craps";
import { expect, it } from "vitest";
import { png, svg } from "../../test/pictures.ts";
import { oneChip } from "../../test/sources.ts";
import { packWarnings } from "../check/warnings.ts";
import { compileOrThrow, compilePack } from "./compile.ts";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const base64 = (bytes) => Buffer.from(bytes).toString("base64");
const withArt = (art, files) => ({ ...oneChip("bettor", `art: ${JSON.stringify(art)}, copies: "left",`), ...files });
const JPEG_HEADER = Buffer.from("ffd8ffc0000b080009000901011100", "hex");

it("the art of every kind of row becomes an address that holds the hash of the picture", async () => {
  const rule = { id: "a", name: "A", text: "A.", art: "art/a.svg", effects: [{ kind: "ban", bets: ["field"] }] };
  const mode = { id: "b", name: "B", text: "B.", art: "art/a.svg" };
  const files = {
    "modes/b.json": JSON.stringify(mode),
    "art/café.png": base64(png(8)),
    "art/a.svg": svg(),
    "rules/a.json": JSON.stringify(rule),
  };
  expect(await compileOrThrow(withArt("./Art/cafe\u0301.PNG", files), [craps])).toMatchObject({
    products: [{ art: `/api/art/${sha256(png(8))}.png` }],
    rules: [{ art: `/api/art/${sha256(svg())}.svg` }],
    modes: [{ art: `/api/art/${sha256(svg())}.svg` }],
    pictures: { [`${sha256(png(8))}.png`]: "art/café.png", [`${sha256(svg())}.svg`]: "art/a.svg" },
  });
});

it("a picture is served as what it is, whatever its path says", async () => {
  const pack = await compileOrThrow(withArt("art/a.png", { "art/a.png": base64(JPEG_HEADER) }), [craps]);
  expect(pack.products[0].art).toMatch(/\.jpeg$/);
});

it("a pack without art compiles to no field for it, and an unused picture gets a warning", async () => {
  const files = { "art/a.svg": svg(), "art/b c.svg": svg(), "README.md": "![](art/b%20c.svg)" };
  const source = { ...oneChip("bettor", 'copies: "left",'), ...files };
  const pack = await compileOrThrow(source, [craps]);
  expect(JSON.stringify(pack)).not.toMatch(/"art"|"pictures"/);
  expect(packWarnings(source, pack)).toMatchObject([{ code: "UNUSED_FILE", file: "art/a.svg" }]);
});

it.each([
  ["art/joker.png", { "art/Joker.png": base64(png(8)) }, /no picture "art\/joker.png".*"art\/Joker.png"/],
  ["https://example.com/a.png", {}, /Put it in art\//],
  [`/api/art/${"0".repeat(64)}.png`, {}, /no picture/],
  ["pack.json", {}, /no picture/],
  ["art/a.png", { "art/a.png": base64(Buffer.concat([png(8), Buffer.alloc(2 ** 18)])) }, /257 KiB.*256 KiB/],
  ["art/a.png", { "art/a.png": base64(png(2049, 1)) }, /2049 by 1 pixels/],
  ["art/a.png", { "art/a.png": base64("<html>") }, /not a picture/],
  ["art/a.png", { "art/a.png": base64(png(8).subarray(0, 18)) }, /damaged/],
  ["art/a.png", { "art/a.png": "" }, /damaged/],
  ["art/a.gif", { "art/a.gif": base64("GIF89a\x01\0\x01\0\0\0\0") }, /GIF format/],
  ["art/a.svg", { "art/a.svg": "<html></html>" }, /not an SVG/],
  ["art/a.svg", { "art/a.svg": "<svg></svg>" }, /Add xmlns/],
])("art that no card could show is refused at its line: %#", async (art, files, words) => {
  expect((await compilePack(withArt(art, files), [craps])).problems).toEqual([
    {
      code: "INVALID_ART",
      product: "test/chip",
      file: "chips/chip.ts",
      line: 4,
      message: expect.stringMatching(words),
    },
  ]);
});
