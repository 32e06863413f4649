import { createReadStream, createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { BoxmanError, isRecord } from "@boxman/engine";
import { z } from "zod";
import { MIGRATION_NAMES, newerData } from "./migrate.ts";
import { ALLOW_PAUSES } from "./postgres-config.ts";
import { insertRows, MODELS, pagesOf, type Row } from "./rows.ts";
import { isShared, type Prisma, type Store, type Transaction } from "./store.ts";

// A backup is gzipped lines of JSON, the same for both databases: a header, pages of rows, and a count of the rows.

const FORMAT = "boxman-backup";
const A_DAY_MS = 86_400_000;

const headerSchema = z.object({ format: z.literal(FORMAT), migrations: z.array(z.string()) });
const lineSchema = z.union([
  z.object({ model: z.enum(MODELS), rows: z.array(z.record(z.string(), z.unknown())) }),
  z.object({ total: z.int() }),
]);

/** Writes the whole database as it stood at one moment, while others go on writing. Returns the number of rows. */
export async function writeBackup(store: Store, file: string): Promise<number> {
  const { db } = store;
  let total = 0;
  async function* lines(tx: Transaction): AsyncGenerator<string> {
    if (isShared(store)) await tx.$executeRawUnsafe(ALLOW_PAUSES);
    yield `${JSON.stringify({ format: FORMAT, migrations: MIGRATION_NAMES })}\n`;
    for (const model of MODELS) {
      for await (const rows of pagesOf(tx, model)) {
        total += rows.length;
        yield `${JSON.stringify({ model, rows: rows.map(encode) })}\n`;
      }
    }
    yield `${JSON.stringify({ total })}\n`;
  }
  // PostgreSQL reads one snapshot only from RepeatableRead up. SQLite's type lacks that level, so it is cast.
  const isolationLevel = (isShared(store) ? "RepeatableRead" : "Serializable") as Prisma.TransactionIsolationLevel;
  await db.$transaction(
    (tx) => pipeline(lines(tx), createGzip(), createWriteStream(file, { flags: "wx", mode: 0o600, flush: true })),
    { isolationLevel, timeout: A_DAY_MS },
  );
  return total;
}

/** Restores all of a backup or none of it, into an empty database. Returns the number of rows. */
export async function restoreBackup(file: string, open: () => Promise<Store>): Promise<number> {
  const lines = readLines(file);
  const header = headerSchema.safeParse((await lines.next()).value).data;
  if (!header) throw damaged(file);
  if (header.migrations.some((name) => !MIGRATION_NAMES.includes(name))) throw newerData("This backup");
  const store = await open();
  const restore = async (tx: Transaction): Promise<number> => {
    if (isShared(store)) await tx.$executeRawUnsafe(ALLOW_PAUSES);
    await refuseIfUsed(tx);
    let total = 0;
    for await (const value of lines) {
      const line = lineSchema.safeParse(value).data;
      if (!line || ("total" in line && line.total !== total)) break;
      if ("total" in line) {
        // Read to the end of the file, because gzip verifies its checksum only there.
        if (!(await lines.next()).done) break;
        // Update the statistics, or PostgreSQL would go on planning queries as if the tables were empty.
        if (isShared(store)) await tx.$executeRaw`ANALYZE`;
        return total;
      }
      if (!(await insertRows(tx, isShared(store), line.model, line.rows.map(decode)))) break;
      total += line.rows.length;
    }
    throw damaged(file);
  };
  try {
    return await store.db.$transaction(restore, { timeout: A_DAY_MS });
  } finally {
    await store.close();
  }
}

async function refuseIfUsed(tx: Transaction): Promise<void> {
  for (const model of MODELS) {
    if ((await pagesOf(tx, model).next()).done) continue;
    throw new BoxmanError(
      "DATA_EXISTS",
      "That database already holds data, so nothing was restored. Use a new folder or an empty database.",
    );
  }
}

/** Splits at line feeds alone. From Node 24, `readline` also splits at U+2028 and U+2029, which JSON text may hold. */
async function* readLines(file: string): AsyncGenerator<unknown> {
  const source = createReadStream(file);
  const text = source.pipe(createGunzip()).setEncoding("utf8");
  source.on("error", (error) => text.destroy(error));
  try {
    let line = "";
    for await (const chunk of text as AsyncIterable<string>) {
      const [rest, ...starts] = chunk.split("\n");
      line += rest;
      for (const start of starts) {
        yield JSON.parse(line);
        line = start;
      }
    }
    if (line !== "") yield JSON.parse(line);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT")
      throw new BoxmanError("NO_SUCH_FILE", `There is no file ${file}.`);
    throw damaged(file);
  } finally {
    source.destroy();
  }
}

function damaged(file: string): BoxmanError {
  return new BoxmanError("INVALID_BACKUP", `${file} is not a whole Boxman backup, so nothing was restored.`);
}

/** Wraps times and bytes in objects, since JSON has neither. No column holds an object, so nothing is ambiguous. */
function encode(row: Row): Row {
  return mapFields(row, (value) => {
    if (value instanceof Date) return { time: value.getTime() };
    return value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : value;
  });
}

function decode(row: Row): Row {
  return mapFields(row, (value) => {
    if (!isRecord(value)) return value;
    return "time" in value ? new Date(Number(value.time)) : Buffer.from(String(value.base64), "base64");
  });
}

function mapFields(row: Row, map: (value: unknown) => unknown): Row {
  return Object.fromEntries(Object.entries(row).map(([field, value]) => [field, map(value)]));
}
