// The least that a move can cost on Boxman's way in: tRPC over WebSocket with one middleware, a row on disk in a group
// commit, and an update for two watchers. It has no game, no accounts, no limits and no Prisma.
import { join } from "node:path";
import { initTRPC } from "@trpc/server";
import { applyWSSHandler } from "@trpc/server/adapters/ws";
import { observable } from "@trpc/server/observable";
import Sqlite from "libsql";
import { type Server, WebSocketServer } from "ws";
import { placeholders } from "../../packages/server/src/database/placeholders.ts";
import { BatchingSocket } from "../../packages/server/src/http/batching-socket.ts";
import { actSchema, watchSchema } from "../../packages/server/src/rooms/protocol.ts";

const GATHER_MS = 10;

const database = new Sqlite(join(String(process.argv[2]), "empty.db"));
database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  CREATE TABLE log (room TEXT, seq INTEGER, key TEXT, body TEXT, PRIMARY KEY (room, seq), UNIQUE (room, key))`);

const tables = new Map<string, { seq: number; watchers: ((update: object) => void)[] }>();
const statements = new Map<number, Sqlite.Statement>();
const waiting: { row: unknown[]; stored(): void }[] = [];

function commit(): void {
  const batch = waiting.splice(0);
  const statement =
    statements.get(batch.length) ?? database.prepare(`INSERT INTO log VALUES ${placeholders(batch.length, 4, false)}`);
  statements.set(batch.length, statement);
  statement.run(batch.flatMap(({ row }) => row));
  for (const { stored } of batch) stored();
}

const t = initTRPC.create();
const procedure = t.procedure.use(({ next }) => next());
const rooms = t.router({
  watchState: procedure.input(watchSchema).subscription(({ input: { id } }) =>
    observable((observer) => {
      if (!tables.has(id)) tables.set(id, { seq: 0, watchers: [] });
      tables.get(id)?.watchers.push((update) => observer.next(update));
    }),
  ),
  act: procedure.input(actSchema).mutation(async ({ input: { id, action, idempotencyKey } }) => {
    const table = tables.get(id);
    if (!table) throw new Error("Nobody is watching that table.");
    const seq = ++table.seq;
    await new Promise<void>((stored) => {
      if (waiting.push({ row: [id, seq, idempotencyKey, JSON.stringify(action)], stored }) === 1) {
        setTimeout(commit, GATHER_MS);
      }
    });
    for (const send of table.watchers) send({ patch: [{ op: "replace", path: "/seq", value: seq }], events: [] });
    return { seq };
  }),
});

const wss: Server<typeof BatchingSocket> = new WebSocketServer(
  { host: "127.0.0.1", port: 0, WebSocket: BatchingSocket },
  () => process.send?.(wss.address()),
);
wss.on("connection", (client, request) => {
  client.wire = request.socket;
});
applyWSSHandler({ wss, router: t.router({ rooms }) });
process.on("message", () => process.send?.(process.cpuUsage()));
