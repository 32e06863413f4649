import { writeArchive } from "@boxman/packs/archive";
import type { Database } from "../../packages/server/src/database/store.ts";
import { BONUS, draftWith } from "../../packages/server/test/designing.ts";
import type { Place } from "../../packages/server/test/place.ts";
import { playOut, writeLongLog } from "../../packages/server/test/play.ts";
import { TestServer } from "../../packages/server/test/test-server.ts";
import type { Api, Seated } from "../../packages/server/test/visitor.ts";

/** What a deployment holds at a scale of 1. */
export const FULL_SIZE = {
  runs: 100_000,
  ownRuns: 2_000,
  open: 10_000,
  accounts: 50_000,
  packs: 1_000,
  log: 50_000,
  audits: 100_000,
  jobs: 5_000,
  faults: 5_000,
  releases: 1_000,
  drafts: 150,
};

/** The way in to grown data. */
export interface Grown {
  /** An admin, who has played `ownRuns` of the runs. */
  readonly email: string;
  readonly cookie: string;
  readonly key: string;
  /** A closed table with a log of `log` entries. */
  readonly long: Seated;
}

export const PACK = { name: "bells", version: "1.0.0" };

export function packArchive(version: string): Uint8Array {
  return writeArchive({
    "pack.json": JSON.stringify({ ...PACK, version, game: "craps" }),
    "chips/bell.ts": `import { boost, defineChip } from "@boxman/sdk";
      export default defineChip({ id: "bell", name: "Bell", side: "bettor", text: "Wins ring.",
        onPostResolve: (events) => events.map((event) => boost(event, 10)) });`,
  });
}

/** Fills a SQLite folder: one of each thing is made through the API, and its rows are then copied. */
export async function growData(place: Place, scale: number): Promise<Grown> {
  const size = (what: keyof typeof FULL_SIZE): number => Math.ceil(FULL_SIZE[what] * scale);
  const server = await TestServer.start({ place });
  const { db } = server.services;
  await db.$queryRaw`PRAGMA synchronous = OFF`;
  const ann = await server.user("admin", "Ann");
  const { key } = await ann.ok<{ key: string }>("POST", "/api/auth/api-key/create", { body: { name: "bench" } });
  await ann.ok("POST", "/api/packs", { body: packArchive(PACK.version) });
  const run = await ann.open({ mode: "run" });
  await playOut(ann, run);
  const open = await ann.open();

  const long = await ann.open({ seed: "a long log" });
  await writeLongLog(server.services, long, size("log"));

  const copy = copier(db);
  const user = scattered(`i % ${size("accounts")} + 1`);
  const own = `"userId" = '${ann.id}'`;
  await copy("User", `id = '${ann.id}'`, size("accounts"), {
    id: user,
    email: `${user} || '@example.com'`,
    role: "iif(i % 2, 'guest', 'player')",
    bannedAt: `iif(i % 500 = 0, ${AGO}, NULL)`,
    createdAt: AGO,
  });
  await copy("Account", own, size("accounts"), { id: user, accountId: user, userId: user });
  await copy("Session", own, size("accounts"), { id: user, token: user, userId: user });

  const closed = `'c' || ${scattered("i")}`;
  const player = `iif(i % ${FULL_SIZE.runs / FULL_SIZE.ownRuns} = 0, '${ann.id}', ${user})`;
  const times = { createdAt: AGO, activeAt: AGO };
  await copy("Room", `id = '${run.id}'`, size("runs"), { id: closed, owner: player, closedAt: AGO, ...times });
  await copy("Member", `"roomId" = '${run.id}'`, size("runs"), { roomId: closed, userId: player, joinedAt: AGO });
  await copy("RunResult", `"roomId" = '${run.id}'`, size("runs"), {
    roomId: closed,
    score: "i * 7919 % 10007",
    cleared: "i * 7919 % 9",
    playsToClear: "i * 7919 % 401",
    won: "i % 3 = 0",
    finishedAt: AGO,
  });

  // A tenth of the open tables have someone at them.
  const left = `'o' || ${scattered("i")}`;
  const activeAt = `iif(i % 10 = 0, "activeAt", ${AGO})`;
  await copy("Room", `id = '${open.id}'`, size("open"), { id: left, owner: user, ...times, activeAt });
  await copy("LogEntry", `"roomId" = '${open.id}'`, size("open"), { roomId: left });
  await copy("Member", `"roomId" = '${open.id}'`, size("open"), { roomId: left, userId: user, joinedAt: AGO });

  const name = `'pack-' || ${scattered("i")}`;
  await copy("Pack", "true", size("packs"), { name, ownerId: user });
  await copy("PackVersion", "true", size("packs"), { packName: name });

  await growConsole(server, ann.api, run.id);
  const id = scattered("i");
  await copy("Audit", "true", size("audits"), { id, createdAt: AGO });
  await copy("Job", "true", size("jobs"), { id, createdAt: AGO });
  await copy("Fault", "true", size("faults"), { roomId: closed, createdAt: AGO });
  await copy("Publication", "true", size("releases"), { number: "i + 1" });
  await copy("Draft", "true", size("drafts"), { id });
  await copy("DraftField", "true", size("drafts"), { draftId: id });
  await server.stop();
  return { email: ann.email, cookie: ann.cookie, key, long };
}

/** Leaves a draft, a finished simulation and a fault. */
async function growConsole({ services }: TestServer, api: Api, roomId: string): Promise<void> {
  await draftWith(api, { [BONUS]: 25 });
  const id = await api.console.lab.simulate.mutate({ game: "craps", profile: "standard", draft: null, runs: 20 });
  for await (const _ of services.console.experiments.simulations.watch(id, undefined));
  const fault = { productId: "craps/six-appeal", seq: 1, hook: "onPostResolve", code: "THREW", message: "It threw." };
  await services.db.fault.create({ data: { ...fault, roomId } });
}

/** Copy `i` is that many minutes old, in the form that Prisma gives a time on SQLite. */
const AGO = "strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now', -i || ' minutes')";

/** An id for each number, in no order, as real ids are. */
export function scattered(number: string): string {
  return `printf('%08x', (${number}) * 2654435761 % 4294967296)`;
}

type Copy = (table: string, where: string, count: number, changes: Readonly<Record<string, string>>) => Promise<void>;

/** Copies a row for each `i` from 1 to `count`, with SQL in place of some columns. */
export function copier(db: Database): Copy {
  return async (table, where, count, changes) => {
    const columns = await db.$queryRaw<{ name: string }[]>`SELECT name FROM pragma_table_info(${table})`;
    await db.$executeRawUnsafe(`
      WITH RECURSIVE copies(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM copies WHERE i < ${count})
      INSERT INTO "${table}" SELECT ${columns.map(({ name }) => changes[name] ?? `"${name}"`)}
      FROM (SELECT * FROM "${table}" WHERE ${where} LIMIT 1), copies`);
  };
}
