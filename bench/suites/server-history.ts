import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { PLAYER } from "../../packages/lab/src/runs/play-stage.ts";
import { serialiseVariant } from "../../packages/lab/src/variant.ts";
import { writeBackup } from "../../packages/server/src/database/backup.ts";
import { newPlace } from "../../packages/server/test/place.ts";
import { TestServer } from "../../packages/server/test/test-server.ts";
import { armOf, openLab } from "../craps-runs.ts";
import type { Figure, Measure } from "../suite.ts";

const RUNS = 30;

/** Plays a bot's run at a hosted table, with a key on every action as the page has, and returns its number of actions. */
async function playRun(server: TestServer, game: string): Promise<number> {
  const { rooms, archiver } = server.services;
  const [lab, seed] = [openLab(), randomUUID()];
  const arm = { variant: serialiseVariant(lab.host, game, armOf("quick")), bot: "quick", grant: [] };
  const actions = await lab.run("record", { game, rules: undefined, arms: [arm], seeds: [seed] });
  const seat = await server.visitor().open({ game, mode: "run", seed, player: PLAYER });
  for (const action of actions) await rooms.act({ ...seat, action, idempotencyKey: randomUUID() });
  await rooms.close(seat.id);
  await archiver.archive(seat.id);
  return actions.length;
}

/** Counts whole pages of SQLite, so that keys, indexes and slack are included. */
async function sizes({
  services: { db, store },
  place,
}: TestServer): Promise<Record<"log" | "all" | "backup", number>> {
  const tables = await db.$queryRaw<{ name: string; bytes: bigint }[]>`
    SELECT name, SUM(pgsize) AS bytes FROM dbstat GROUP BY name`;
  const bytesOf = (pattern: RegExp): number =>
    tables.reduce((sum, { name, bytes }) => sum + (pattern.test(name) ? Number(bytes) : 0), 0);
  const file = join(place.dataFolder, randomUUID());
  await writeBackup(store, file);
  return { log: bytesOf(/LogArchive|LogEntry/), all: bytesOf(/./), backup: statSync(file).size };
}

async function figuresFor(game: string): Promise<Figure[]> {
  const place = await newPlace(null);
  const server = await TestServer.start({ place });
  try {
    const before = await sizes(server);
    let actions = 0;
    for (let run = 0; run < RUNS; run++) actions += await playRun(server, game);
    const after = await sizes(server);
    return [
      { name: `${game}: actions in a run`, value: actions / RUNS, unit: "" },
      { name: "  archived log, for each action", value: (after.log - before.log) / actions, unit: "bytes", atMost: 60 },
      { name: "  all that a run stores", value: (after.all - before.all) / RUNS / 1000, unit: "kB" },
      { name: "  its share of a backup", value: (after.backup - before.backup) / RUNS / 1000, unit: "kB" },
    ];
  } finally {
    await server.stop();
    await place.remove();
  }
}

export const measure: Measure = async () => [...(await figuresFor("craps")), ...(await figuresFor("blackjack"))];
