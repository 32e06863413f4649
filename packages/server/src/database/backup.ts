import { createReadStream, createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { MIGRATION_NAMES, newerData } from "./migrate.ts";
import type { Prisma, Store, Transaction } from "./store.ts";

// A backup is gzipped lines of JSON, the same for both databases: a header, pages of rows, and a count of the rows.

type Model = Uncapitalize<Prisma.ModelName>;
type Row = Record<string, unknown>;

/** Each model's key, with every model after those that it refers to. */
const KEYS: Readonly<Record<Model, readonly [string, ...string[]]>> = {
  setting: ["key"],
  rateLimit: ["key"],
  user: ["id"],
  session: ["id"],
  account: ["id"],
  verification: ["id"],
  apikey: ["id"],
  bundle: ["hash"],
  release: ["id"],
  publication: ["number"],
  benching: ["productId"],
  room: ["id"],
  logEntry: ["roomId", "seq"],
  member: ["roomId", "since"],
  runResult: ["roomId"],
  runProduct: ["roomId", "productId"],
  productTotal: ["releaseId", "profile", "productId"],
  fault: ["roomId", "productId"],
  draft: ["id"],
  draftField: ["draftId", "path"],
  job: ["id"],
  audit: ["id"],
  pack: ["name"],
  packVersion: ["packName", "version"],
};

const MODELS = Object.keys(KEYS) as Model[];
const LARGE_ROWS: readonly Model[] = ["bundle", "release", "packVersion", "draftField", "job"];
const FORMAT = "boxman-backup";
const A_DAY_MS = 86_400_000;

const headerSchema = z.object({ format: z.literal(FORMAT), migrations: z.array(z.string()) });
const lineSchema = z.union([
  z.object({ model: z.enum(MODELS), rows: z.array(z.record(z.string(), z.unknown())) }),
  z.object({ total: z.int() }),
]);

interface Delegate {
  findMany(query: object): Promise<Row[]>;
  createMany(query: { data: Row[] }): Promise<unknown>;
}

/** Writes the whole database as it stood at one moment, while others go on writing to it. Gives the count of rows. */
export async function writeBackup({ db, shared }: Store, file: string): Promise<number> {
  let total = 0;
  async function* lines(tx: Transaction): AsyncGenerator<string> {
    yield `${JSON.stringify({ format: FORMAT, migrations: MIGRATION_NAMES })}\n`;
    for (const model of MODELS) {
      for await (const rows of pagesOf(tx, model)) {
        total += rows.length;
        yield `${JSON.stringify({ model, rows: rows.map(encode) })}\n`;
      }
    }
    yield `${JSON.stringify({ total })}\n`;
  }
  // On SQLite every transaction reads one snapshot, and its client has no name for PostgreSQL's level that does.
  const isolationLevel = (shared ? "RepeatableRead" : "Serializable") as Prisma.TransactionIsolationLevel;
  await db.$transaction(
    (tx) => pipeline(lines(tx), createGzip(), createWriteStream(file, { flags: "wx", mode: 0o600, flush: true })),
    { isolationLevel, timeout: A_DAY_MS },
  );
  return total;
}

/** Restores all of a backup or none of it, into a database that holds nothing. Gives the count of rows. */
export async function restoreBackup(file: string, open: () => Promise<Store>): Promise<number> {
  const lines = readLines(file);
  const header = headerSchema.safeParse((await lines.next()).value).data;
  if (!header) throw damaged(file);
  if (header.migrations.some((name) => !MIGRATION_NAMES.includes(name))) throw newerData("This backup");
  const store = await open();
  const restore = async (tx: Transaction): Promise<number> => {
    await refuseIfUsed(tx);
    let total = 0;
    for await (const value of lines) {
      const line = lineSchema.safeParse(value).data;
      if (!line || ("total" in line && line.total !== total)) break;
      if ("total" in line) {
        // Reading to the end is what checks the file's checksum.
        if ((await lines.next()).done) return total;
        break;
      }
      await delegate(tx, line.model).createMany({ data: line.rows.map(decode) });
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
    if ((await delegate(tx, model).findMany({ take: 1 })).length === 0) continue;
    throw new BoxmanError(
      "DATA_EXISTS",
      "That database already holds data, so nothing was restored. Use a new folder or an empty database.",
    );
  }
}

async function* pagesOf(tx: Transaction, model: Model): AsyncGenerator<Row[]> {
  const key = KEYS[model];
  const take = LARGE_ROWS.includes(model) ? 5 : 1_000;
  for (let where = {}; ; ) {
    const rows = await delegate(tx, model).findMany({ where, take, orderBy: key.map((field) => ({ [field]: "asc" })) });
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    where = after(last, key);
  }
}

/** The rows whose key follows a row's, put so that the key's index can serve it. */
function after(row: Row, [field, ...rest]: readonly string[]): object {
  const name = field as string;
  const beyond = { [name]: { gt: row[name] } };
  return rest.length === 0 ? beyond : { [name]: { gte: row[name] }, OR: [beyond, after(row, rest)] };
}

async function* readLines(file: string): AsyncGenerator<unknown> {
  const source = createReadStream(file);
  const text = source.pipe(createGunzip());
  source.on("error", (error) => text.destroy(error));
  try {
    for await (const line of createInterface({ input: text })) yield JSON.parse(line);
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

function delegate(tx: Transaction, model: Model): Delegate {
  return tx[model] as unknown as Delegate;
}

/** Prisma reads a date from its JSON, so only bytes need a form of their own. */
function encode(row: Row): Row {
  return mapFields(row, (value) =>
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : value,
  );
}

function decode(row: Row): Row {
  return mapFields(row, (value) =>
    value instanceof Object && "base64" in value ? Buffer.from(String(value.base64), "base64") : value,
  );
}

function mapFields(row: Row, map: (value: unknown) => unknown): Row {
  return Object.fromEntries(Object.entries(row).map(([field, value]) => [field, map(value)]));
}
