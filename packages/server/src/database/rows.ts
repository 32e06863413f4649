import { placeholders } from "./placeholders.ts";
import type { Prisma, Transaction } from "./store.ts";

// These functions read and write any model's rows in bulk, the same on both databases.

export type Model = Uncapitalize<Prisma.ModelName>;
export type Row = Record<string, unknown>;

/** Each model's primary key. A model comes after those that it refers to, so that a restore can insert in this order. */
const KEYS: Readonly<Record<Model, readonly [string, ...string[]]>> = {
  setting: ["key"],
  rateLimit: ["key"],
  user: ["id"],
  session: ["id"],
  account: ["id"],
  verification: ["id"],
  apikey: ["id"],
  twoFactor: ["id"],
  report: ["reporterId", "kind", "subject"],
  hiddenName: ["key"],
  bundle: ["hash"],
  picture: ["name"],
  bundlePicture: ["pictureName", "bundleHash"],
  release: ["id"],
  publication: ["number"],
  benching: ["productId"],
  room: ["id"],
  logEntry: ["roomId", "seq"],
  logArchive: ["roomId", "lastSeq"],
  member: ["roomId", "since"],
  progress: ["userId", "game"],
  runResult: ["roomId"],
  runProduct: ["roomId", "productId"],
  productTotal: ["releaseId", "profile", "productId"],
  fault: ["roomId", "productId"],
  season: ["number"],
  pastEvent: ["id"],
  daily: ["game", "day"],
  dailyAttempt: ["userId", "game", "day"],
  draft: ["id"],
  draftField: ["draftId", "path"],
  draftPerson: ["draftId", "userId"],
  draftComment: ["draftId", "number"],
  launch: ["id"],
  rolloutTable: ["roomId"],
  job: ["id"],
  jobStep: ["jobId", "key"],
  audit: ["id"],
  outbox: ["id"],
  pack: ["name"],
  packVersion: ["packName", "version"],
};

export const MODELS = Object.keys(KEYS) as Model[];
const LARGE_ROWS: readonly Model[] = ["bundle", "picture", "release", "packVersion", "draftField", "job"];
const MEDIUM_ROWS: readonly Model[] = ["logArchive", "jobStep", "progress"];
/** This keeps a statement well within both databases' limits on parameters. */
const ROWS_PER_INSERT = 200;

interface Delegate {
  readonly fields: Readonly<Record<string, unknown>>;
  findMany(query: object): Promise<Row[]>;
  updateMany(query: object): Promise<unknown>;
  deleteMany(query: object): Promise<unknown>;
}

/** Reads all of a model's rows, or those that `query` asks for. Its `select` must include the primary key. */
export async function* pagesOf(
  tx: Transaction,
  model: Model,
  query: { readonly where?: object; readonly select?: object; readonly take?: number } = {},
): AsyncGenerator<Row[]> {
  const key = KEYS[model];
  const take = LARGE_ROWS.includes(model) ? 5 : MEDIUM_ROWS.includes(model) ? 100 : 1_000;
  for (let where = {}; ; ) {
    const rows = await delegate(tx, model).findMany({
      take,
      ...query,
      where: { AND: [query.where ?? {}, where] },
      orderBy: key.map((field) => ({ [field]: "asc" })),
    });
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    where = after(last, key);
  }
}

/** Returns a filter for the rows after this one. It repeats the bound outside the OR, so that the index is used. */
function after(row: Row, [field, ...rest]: readonly string[]): object {
  const name = field as string;
  const beyond = { [name]: { gt: row[name] } };
  return rest.length === 0 ? beyond : { [name]: { gte: row[name] }, OR: [beyond, after(row, rest)] };
}

/**
 * Inserts rows that all have the same fields, at a fraction of what `createMany` costs. Returns false and writes
 * nothing if the model lacks one of the fields.
 */
export async function insertRows(
  tx: Transaction,
  postgres: boolean,
  model: Model,
  rows: readonly Row[],
): Promise<boolean> {
  const fields = Object.keys(rows[0] ?? {});
  const known = Object.keys(delegate(tx, model).fields);
  if (!fields.every((field) => known.includes(field))) return false;
  const table = model.charAt(0).toUpperCase() + model.slice(1);
  for (let from = 0; from < rows.length; from += ROWS_PER_INSERT) {
    const some = rows.slice(from, from + ROWS_PER_INSERT);
    await tx.$executeRawUnsafe(
      `INSERT INTO "${table}" (${fields.map((field) => `"${field}"`)}) VALUES ${placeholders(some.length, fields.length, postgres)}`,
      ...some.flatMap((row) => fields.map((field) => row[field])),
    );
  }
  return true;
}

export function delegate(tx: Transaction, model: Model): Delegate {
  return tx[model] as unknown as Delegate;
}
