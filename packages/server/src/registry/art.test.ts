import { readArchive, writeArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, expect, it } from "vitest";
import { png, svg } from "../../../packs/test/pictures.ts";
import { manifest, oneChip } from "../../../packs/test/sources.ts";
import { draftWith, refusalOf, ship } from "../../test/designing.ts";
import { TestServer } from "../../test/test-server.ts";
import type { Visitor } from "../../test/visitor.ts";
import { LOOSE_PICTURE_MS, prunePictures } from "../releases/bundles.ts";

let server: TestServer;
let modder: Visitor;
let designer: Visitor;

beforeAll(async () => {
  server = await TestServer.start();
  [modder, designer] = [await server.user("player"), await server.user("designer")];
});
afterAll(() => server.stop());

const packOf = (name, path, content) => ({
  ...oneChip("bettor", `art: "${path}", copies: "left",`),
  "pack.json": manifest({ name }),
  [path]: content,
});
const statusOf = async (art, visitor = server.visitor()) => (await visitor.send("GET", art)).status;
const decide = (name, review) =>
  designer.api.console.packs.decide.mutate({ name, version: "1.0.0", review, note: "A" });

/** Publishes a pack with one chip, and returns the address on the chip's card. */
async function publish(name, picture, path = "art/a.png") {
  const content = typeof picture === "string" ? picture : picture.toString("base64");
  await modder.ok("POST", "/api/packs", { body: writeArchive(packOf(name, path, content)) });
  return (await modder.ok("GET", `/api/packs/${name}`)).cards[0].art;
}

it("a card's art is served whole, for good, and at a trial table too", async () => {
  const art = await publish("whole", png(8));
  const response = await fetch(server.url + art);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(png(8));
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "image/png",
    "cache-control": "private, max-age=31536000, immutable",
  });
  const player = server.visitor();
  const seat = await player.api.registry.trial.mutate({ name: "whole", version: "1.0.0", mode: "free", player: "Ann" });
  expect(JSON.stringify((await player.look(seat)).view)).toContain(`"art":"${art}"`);
  expect(await statusOf(`/api/art/${"0".repeat(64)}.png`, designer)).toBe(404);
});

it("an SVG is served in a sandbox", async () => {
  const art = await publish("scripted", svg("<script>window.ran = 1</script>"), "art/a.svg");
  expect(Object.fromEntries((await server.visitor().send("GET", art)).headers)).toMatchObject({
    "content-type": "image/svg+xml",
    "content-security-policy": expect.stringMatching(/default-src 'none'.*sandbox$/),
    "x-content-type-options": "nosniff",
  });
});

it("art goes down with the last pack that has it, but not for its owner or staff", async () => {
  const art = await publish("first", png(9));
  expect(await publish("second", png(9))).toBe(art);
  await modder.ok("POST", "/api/packs/first/yank");
  expect(await statusOf(art)).toBe(200);
  await decide("second", "rejected");
  const askers = [server.visitor(), await server.user("player"), modder, designer];
  expect(await Promise.all(askers.map((asker) => statusOf(art, asker)))).toEqual([404, 404, 200, 200]);
  await decide("second", "approved");
  expect(await statusOf(art)).toBe(200);
});

it("art that has been live stays, for the tables that show it", async () => {
  const art = await publish("live", png(10));
  await decide("live", "approved");
  await ship(designer.api, { "pack:live": (await modder.ok("GET", "/api/packs/live")).hash });
  await modder.ok("POST", "/api/packs/live/yank");
  expect(await statusOf(art)).toBe(200);
});

const asFields = (source) =>
  Object.fromEntries(Object.entries(source).map(([file, text]) => [`file:house-craps:${file}`, text]));

it("a draft's art is for staff until it is published, and survives Clone and Export", async () => {
  const { editor, catalog, drafts } = designer.api.console;
  const content = png(11).toString("base64");
  const { "pack.json": _, ...files } = packOf("unused", "art/a.png", content);
  const { draft, revision } = await draftWith(designer.api, asFields(files));
  const { art } = (await catalog.rows.query({ draft })).products.find(({ id }) => id === "house-craps/chip");
  expect([await statusOf(art), await statusOf(art, designer)]).toEqual([404, 200]);
  await drafts.publish.mutate({ draft, revision, note: "Art" });
  expect(await statusOf(art)).toBe(200);

  const clone = await editor.clone.query({ draft: null, original: "house-craps/chip", id: "twin", name: "Twin" });
  expect(clone).toEqual({ "chips/twin.ts": expect.stringContaining('art: "art/twin.png"'), "art/twin.png": content });
  const cloned = await draftWith(designer.api, asFields(clone));
  const { archive } = await editor.export.mutate({
    draft: cloned.draft,
    game: "craps",
    name: "ours",
    version: "1.0.0",
  });
  const body = Buffer.from(archive, "base64");
  expect(readArchive(body)).toMatchObject({ "art/a.png": content, "art/twin.png": content });
  await modder.ok("POST", "/api/packs", { body });
  expect((await modder.ok("GET", "/api/packs/ours")).cards).toMatchObject([{ art }, { art }]);
});

it("art that only a draft has had is pruned after a week, and art that a pack has is not", async () => {
  const { db } = server.services;
  const { "pack.json": _, ...files } = packOf("unused", "art/a.png", png(12).toString("base64"));
  const { draft } = await draftWith(designer.api, asFields(files));
  const { art } = (await designer.api.console.catalog.rows.query({ draft })).products.find(
    ({ id }) => id === "house-craps/chip",
  );
  const published = await publish("kept", png(13));
  await prunePictures(db, 100);
  expect(await statusOf(art, designer)).toBe(200);
  await db.picture.updateMany({ data: { usedAt: new Date(Date.now() - LOOSE_PICTURE_MS - 1000) } });
  await prunePictures(db, 100);
  expect([await statusOf(art, designer), await statusOf(published)]).toEqual([404, 200]);
});

it("a draft takes a picture of the largest size, and none larger", async () => {
  const sized = (bytes) =>
    draftWith(designer.api, { "file:house-craps:art/big.png": Buffer.alloc(bytes).toString("base64") });
  await sized(2 ** 18);
  expect(await refusalOf(sized(2 ** 18 + 1))).toBe("FILE_TOO_LARGE");
});
