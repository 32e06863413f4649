import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { png } from "../../../packages/packs/test/pictures.ts";
import { openStore } from "../../../packages/server/src/database/open.ts";
import { createLog } from "../../../packages/server/src/log.ts";
import type { ReleaseContent } from "../../../packages/server/src/release-files/content.ts";
import { BONUS, chip, draftWith } from "../../../packages/server/test/designing.ts";
import { copier, scattered } from "../grown-data.ts";
import type { StallCase } from "../stall-case.ts";

const PICTURES = 20;
const PICTURE_BYTES = 240_000;
const TABLES = 30_000;

export const ofPush: StallCase = async ({ admin, measure }) => {
  let content = {} as ReleaseContent;
  await measure("Pulling the built-in release", async () => {
    content = await admin.ok("GET", "/api/content");
  });
  const files = Array.from({ length: PICTURES }, (_, at) => [
    [`chips/c${at}.ts`, chip(`c${at}`).replace("side:", `art: "art/c${at}.png",\n  side:`)],
    [`art/c${at}.png`, Buffer.concat([png(8), randomBytes(PICTURE_BYTES)]).toString("base64")],
  ]).flat();
  const manifest = JSON.stringify({ name: "house-craps", version: "1.0.0", game: "craps" });
  const pack = { name: "house-craps", files: { ...Object.fromEntries(files), "pack.json": manifest } };
  const body = { ...content, packs: [...content.packs, pack] };
  await measure("  pushing it with 6 MB of pictures, and publishing", async () =>
    assert.equal((await admin.ok("POST", "/api/content?publish=true", { body })).published, 2),
  );
  await measure("  its notes", () => admin.ok("GET", "/api/notes"));
  await measure("  pushing it again", async () =>
    assert.equal((await admin.ok("POST", "/api/content", { body })).changes, 0),
  );
};

export const ofRollout: StallCase = async ({ admin, place, measure }) => {
  const { launches } = admin.api.console;
  const launch = await launches.create.mutate({
    ...(await draftWith(admin.api, { [BONUS]: 60 })),
    note: "Half",
    share: 50,
  });
  await admin.open({ mode: "run" });
  const store = await openStore(place, "write", createLog("silent"));
  const [copy, roomId] = [copier(store.db), scattered("i")];
  await copy("Room", "true", TABLES, { id: roomId, snapshot: "'{}'" });
  await copy("RolloutTable", "true", TABLES, { roomId, player: scattered("i % 10000"), staged: "i % 2" });
  await store.close();
  await measure("The report of a rollout of 30,000 tables", async () =>
    assert.equal((await launches.report.query({ launch }))[0]?.split.players, 10_001),
  );
};
