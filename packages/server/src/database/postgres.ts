import { BoxmanError } from "@boxman/engine";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "../../generated/postgresql/client/client.ts";
import type { Logger } from "../log.ts";
import { migrate, requireCurrent } from "./migrate.ts";
import { PostgresBus } from "./postgres-bus.ts";
import { clientConfig, END_IF_SILENT, poolConfig } from "./postgres-config.ts";
import type { Database, Purpose, Store } from "./store.ts";

const UNDEFINED_TABLE = "42P01";

export async function openPostgres(url: string, purpose: Purpose, log: Logger): Promise<Store> {
  const config = clientConfig(url);
  const schema = await prepare(config, purpose);
  const adapter = new PrismaPg(poolConfig(url), {
    schema,
    onPoolError: (err) => log.warn({ err }, "Lost a database connection"),
  });
  const db = new PrismaClient({
    adapter,
    errorFormat: "minimal",
    transactionOptions: { maxWait: 10_000, timeout: 30_000 },
  }) as unknown as Database;
  const others = new PostgresBus(db, log);
  const close = async (): Promise<void> => {
    await others.close();
    await db.$disconnect();
  };
  try {
    if (purpose === "serve") await others.listen(config);
  } catch (error) {
    await close();
    throw unusable(error);
  }
  return { db, process: others.self, bus: others.bus, close };
}

/**
 * Checks and migrates the database, and returns the schema that plain SQL uses. Prisma must be told that schema, or it
 * uses `public` whatever the search path says.
 */
async function prepare(config: pg.ClientConfig, purpose: Purpose): Promise<string> {
  const client = new pg.Client(config);
  // Without a listener this event would end the process. The running query fails too, and reports the cause.
  client.on("error", () => {});
  try {
    await client.connect();
    await client.query(END_IF_SILENT);
    const settings = "SELECT current_setting('server_encoding') AS encoding, current_schema() AS schema";
    const { encoding, schema } = (await client.query(settings)).rows[0];
    if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}, and players' names need UTF8`);
    await (purpose === "serve" ? migrate : requireCurrent)({
      provider: "postgresql",
      begin: "BEGIN; SELECT pg_advisory_xact_lock(hashtext('boxman migrations'))",
      run: (script) => client.query(script),
      select: async (query) => (await client.query(query)).rows,
    });
    return schema;
  } catch (error) {
    throw unusable(error);
  } finally {
    await client.end();
  }
}

function unusable(error: unknown): BoxmanError {
  if (error instanceof BoxmanError) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  if (code === UNDEFINED_TABLE) return new BoxmanError("NO_DATA", "There is no Boxman data at DATABASE_URL.");
  return new BoxmanError("DATABASE_UNUSABLE", `Cannot use the PostgreSQL at DATABASE_URL: ${message || code}.`);
}
