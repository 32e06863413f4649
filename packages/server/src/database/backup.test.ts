import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { writeArchive } from "@boxman/packs/archive";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { png } from "../../../packs/test/pictures.ts";
import { newPlace, POSTGRES } from "../../test/place.ts";
import { playOut } from "../../test/play.ts";
import { TestServer } from "../../test/test-server.ts";
import { restoreBackup, writeBackup } from "./backup.ts";
import { openStore } from "./open.ts";

let server: TestServer;
let file: string;

beforeAll(async () => {
  server = await TestServer.start();
  const ann = await server.user("admin", 'Ann "🎲" O\'Hare');
  await playOut(ann, await ann.open({ mode: "run", seed: "2027-01-02T03:04:05.000Z" }));
  const archive = writeArchive({
    "pack.json": '{"name": "plain", "version": "1.0.0", "game": "craps"}',
    "art/a.png": png(8).toString("base64"),
    "chips/plain.ts": `import { boost, defineChip } from "@boxman/sdk";
      export default defineChip({ id: "plain", name: "Plain", side: "bettor", text: "Wins pay more.", art: "art/a.png",
        onPostResolve: (events) => events.map((event) => boost(event, 10)) });`,
  });
  await ann.ok("POST", "/api/packs", { body: archive });
  await server.services.db.runResult.updateMany({ data: { score: 999_999_999_999_999 } });
  await server.services.db.setting.createMany({
    data: Array.from({ length: 1_201 }, (_, n) => ({ key: `key${n}`, value: String(n) })),
  });
  await server.services.db.setting.create({ data: { key: "lines", value: "a\u2028b\u2029c\r\n🎲".repeat(9_000) } });
  file = join(server.place.dataFolder, "backup");
  await writeBackup(server.services.store, file);
});
afterAll(() => server.stop());

/** Each row, in an order that does not depend on a database's collation. */
const rowsIn = (backup: string) =>
  gunzipSync(readFileSync(backup))
    .toString()
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).rows ?? [])
    .map((row) => JSON.stringify(row))
    .toSorted();

async function emptyPlace(postgres: string | null) {
  const place = await newPlace(postgres);
  onTestFinished(() => place.remove());
  return { again: join(place.dataFolder, "again"), open: () => openStore(place, "serve", server.services.log) };
}

it.each(POSTGRES ? ["SQLite", "PostgreSQL"] : ["SQLite"])("restores every value as it was into %s", async (into) => {
  const { again, open } = await emptyPlace(into === "SQLite" ? null : POSTGRES);
  await restoreBackup(file, open);
  const store = await open();
  try {
    await writeBackup(store, again);
    // SQLite compares times as text, so one that only reads back the same is not enough.
    const { createdAt } = await server.services.db.user.findFirstOrThrow();
    expect(await store.db.user.count({ where: { createdAt } })).toBe(1);
    const { picture } = await store.db.bundlePicture.findFirstOrThrow({ include: { picture: true } });
    expect(Buffer.from(picture.bytes)).toEqual(png(8));
  } finally {
    await store.close();
  }
  expect(rowsIn(again)).toEqual(rowsIn(file));
  expect(rowsIn(file).length).toBeGreaterThan(1_201);
});

it("restores nothing of a backup that names a column of its own", async () => {
  const { again, open } = await emptyPlace(POSTGRES ?? null);
  writeFileSync(again, gzipSync(gunzipSync(readFileSync(file)).toString().replace('"tokenKey"', '"token\\"Key"')));
  await expect(restoreBackup(again, open)).rejects.toMatchObject({ code: "INVALID_BACKUP" });
  expect(await restoreBackup(file, open)).toBe(rowsIn(file).length);
});
