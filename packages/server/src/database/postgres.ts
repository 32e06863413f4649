import { randomUUID } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "../../generated/postgresql/client/client.ts";
import type { Logger } from "../log.ts";
import { Bus, CHANNEL, type Topic } from "./bus.ts";
import { directTo } from "./direct.ts";
import { migrate, requireCurrent } from "./migrate.ts";
import type { Database, Purpose, Store } from "./store.ts";

const RECONNECT_MS = 250;
const UNDEFINED_TABLE = "42P01";

export async function openPostgres(url: string, purpose: Purpose, log: Logger): Promise<Store> {
  const config = {
    connectionString: url,
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  await prepare(config, purpose);
  // A database that has gone silent must not hold a table's requests for ever.
  const adapter = new PrismaPg(
    { ...config, query_timeout: 60_000 },
    { onPoolError: (err) => log.warn({ err }, "Lost a database connection") },
  );
  const db = new PrismaClient({
    adapter,
    errorFormat: "minimal",
    transactionOptions: { maxWait: 10_000, timeout: 30_000 },
  }) as unknown as Database;
  const sender = randomUUID();
  let sending: Promise<unknown> = Promise.resolve();
  const bus = new Bus((topic, message) => {
    const payload = JSON.stringify([topic, message, sender]);
    // One at a time, so that they arrive in the order sent.
    sending = sending
      .then(() => db.$executeRaw`SELECT pg_notify(${CHANNEL}, ${payload})`)
      .catch((err) => log.warn({ err, topic }, "Could not tell the other processes"));
  });
  const stopListening = purpose === "serve" ? await listen(config, bus, sender) : undefined;
  return {
    db,
    direct: directTo(adapter),
    shared: true,
    bus,
    async close() {
      await stopListening?.();
      await sending;
      await db.$disconnect();
    },
  };
}

async function prepare(config: pg.ClientConfig, purpose: Purpose): Promise<void> {
  const client = new pg.Client(config);
  try {
    await client.connect();
    await (purpose === "serve" ? migrate : requireCurrent)({
      provider: "postgresql",
      begin: "BEGIN; SELECT pg_advisory_xact_lock(hashtext('boxman migrations'))",
      run: (script) => client.query(script),
      select: async (query) => (await client.query(query)).rows,
    });
  } catch (error) {
    if (error instanceof BoxmanError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    if (code === UNDEFINED_TABLE) throw new BoxmanError("NO_DATA", "There is no Boxman data at DATABASE_URL.");
    throw new BoxmanError("DATABASE_UNUSABLE", `Cannot use the PostgreSQL at DATABASE_URL: ${message || code}.`);
  } finally {
    await client.end();
  }
}

/** Delivers other processes' messages to the bus, connecting again whenever it must. Gives the way to stop. */
async function listen(config: pg.ClientConfig, bus: Bus, self: string): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  const connect = async (): Promise<void> => {
    client = new pg.Client(config);
    client.on("notification", ({ payload = "" }) => {
      const [topic, message, sender] = JSON.parse(payload) as [Topic, unknown, string?];
      if (sender !== self) bus.deliver(topic, message);
    });
    // Every failure, in connecting or later, is followed by `end`.
    client.on("error", () => {});
    client.once("end", () => {
      retry = setTimeout(() => connect().catch(() => client.end()), RECONNECT_MS);
    });
    await client.connect();
    await client.query(`LISTEN ${CHANNEL}`);
    bus.deliver("gap", null);
  };
  await connect();
  return async () => {
    clearTimeout(retry);
    client.removeAllListeners("end");
    await client.end();
  };
}
