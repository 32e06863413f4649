import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { FIXTURES } from "../../test/fixture.ts";
import { newPlace } from "../../test/place.ts";
import { TestServer } from "../../test/test-server.ts";
import { restoreBackup } from "../database/backup.ts";
import { openStore } from "../database/open.ts";
import { createLog } from "../log.ts";

// Version 0.1.0 wrote this backup, with six finished runs on one board and a last ante of 1:
// - Solo and Winner played alone, and Quick played alone under quick rules. Winner's stage was stored as 2.
// - Bo left Ann's run after its first roll, and was not stored as one of its players.
// - A visitor came and went before the first rolls of Visited and of Helped, and bought a level for Helped.
// Cy's run is still open, and Di and Ed have left it since its first roll.
const BACKUP = fileURLToPath(new URL("0.1.0/results.backup", FIXTURES));

it("puts each result of version 0.1.0 on its own board, and so too a run that was open at the upgrade", async () => {
  const place = await newPlace();
  onTestFinished(() => place.remove());
  await restoreBackup(BACKUP, () => openStore(place, "serve", createLog("silent")));
  const server = await TestServer.start({ place });
  onTestFinished(() => server.stop());
  const { db, rooms } = server.services;
  const { bestRuns } = server.visitor().api.history;
  const board = async (of = {}) =>
    (await bestRuns.query({ game: "craps", ...of })).map(({ players, stage }) => `${players} ${stage}`).toSorted();

  await expect.poll(board).toEqual(["Solo 1", "Visited 1", "Winner 1"]);
  const [winner, ...rest] = await bestRuns.query({ game: "craps" });
  expect(winner).toMatchObject({ rank: 1, players: ["Winner"], cleared: 1, playsToClear: winner.plays });
  expect(rest).toMatchObject(Array(2).fill({ rank: 2, cleared: 0, playsToClear: 0, score: expect.any(Number) }));
  await expect.poll(() => board({ rules: "quick" })).toEqual(["Quick 1"]);
  await expect.poll(() => board({ partySize: 2 })).toEqual(["Ann,Bo 1"]);
  await rooms.close((await db.room.findFirstOrThrow({ where: { closedAt: null } })).id);
  await expect.poll(() => board({ partySize: 3 })).toEqual(["Cy,Di,Ed 1"]);
  expect(await db.runResult.findMany({ where: { ranked: false } })).toMatchObject([{ players: '["Helped"]' }]);
});
