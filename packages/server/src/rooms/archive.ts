import { hash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, brotliDecompress, constants } from "node:zlib";
import type { Database, Rows } from "../database/store.ts";

// A closed table's log is kept in `LogArchive` rows of one page each. A row's text is its entries, a line each, and then
// a line with the table's last snapshot, which is empty in every row but the last. Each run of digits in that text is
// replaced by a 0 and listed on a first line of its own, because the rest then repeats and compresses a fifth better.

/** An entry as it is stored. */
export interface LogRow {
  readonly seq: number;
  readonly requestKey: string | null;
  readonly body: string;
}

export interface ArchivedPage {
  readonly rows: readonly Omit<LogRow, "requestKey">[];
  /** This is empty unless the page is its log's last. */
  readonly snapshot: string;
}

/** A key is only needed to tell a late repeat from an action at a closed table, so a short hash of it is enough. */
const KEY_BYTES = 4;
/** Brotli's two higher qualities save a tenth more, for ten to fifty times the CPU. */
const OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

export async function archivePage(rows: readonly LogRow[], snapshot: string): Promise<Omit<Rows.LogArchive, "roomId">> {
  const numbers: string[] = [];
  const shapes = [...rows.map(({ body }) => body), snapshot].join("\n").replace(/\d+/g, (digits) => {
    numbers.push(digits);
    return "0";
  });
  return {
    lastSeq: rows.at(-1)?.seq ?? 0,
    keys: new Uint8Array(Buffer.concat(rows.map(({ requestKey }) => keyHash(requestKey)))),
    entries: new Uint8Array(await promisify(brotliCompress)(`${numbers.join()}\n${shapes}`, OPTIONS)),
  };
}

export async function openPage({
  lastSeq,
  entries,
}: Pick<Rows.LogArchive, "lastSeq" | "entries">): Promise<ArchivedPage> {
  const [list = "", ...shapes] = (await promisify(brotliDecompress)(entries)).toString().split("\n");
  const numbers = list.split(",").values();
  const lines = shapes.map((shape) => shape.replaceAll("0", () => numbers.next().value ?? ""));
  const snapshot = lines.pop() ?? "";
  return { rows: lines.map((body, at) => ({ seq: lastSeq - lines.length + 1 + at, body })), snapshot };
}

/** Returns the archived page that holds the entry after this one. */
export async function pageAfter(db: Database, roomId: string, after: number): Promise<ArchivedPage> {
  const where = { roomId, lastSeq: { gt: after } };
  return openPage(await db.logArchive.findFirstOrThrow({ where, orderBy: { lastSeq: "asc" } }));
}

/** Returns the JSON of a table's stored snapshot, from its row or from its archive. */
export async function storedSnapshot(
  db: Database,
  { id, snapshot, snapshotSeq }: Pick<Rows.Room, "id" | "snapshot" | "snapshotSeq">,
): Promise<string> {
  return snapshot || (await pageAfter(db, id, snapshotSeq - 1)).snapshot;
}

/** Returns the number of the archived entry that has a request key. */
export async function findArchived(db: Database, roomId: string, requestKey: string): Promise<number | undefined> {
  const wanted = keyHash(requestKey).readUInt32BE();
  for (const page of await db.logArchive.findMany({ where: { roomId }, select: { lastSeq: true, keys: true } })) {
    const keys = Buffer.from(page.keys);
    for (let end = keys.length, seq = page.lastSeq; end > 0; end -= KEY_BYTES, seq--) {
      if (keys.readUInt32BE(end - KEY_BYTES) === wanted) return seq;
    }
  }
  return undefined;
}

function keyHash(requestKey: string | null): Buffer {
  return requestKey === null ? Buffer.alloc(KEY_BYTES) : hash("sha256", requestKey, "buffer").subarray(0, KEY_BYTES);
}
