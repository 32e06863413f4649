import type { Database } from "../database/store.ts";

// On PostgreSQL, a process holds a table while someone is watching it there, and only a table's holders are told of it.
// They are listed in the table's own row. A move locks that row, so it either sees a new holder or commits before that
// holder is listed, and a new holder reads the log once it is listed. No move can therefore be missed.

/** The players who are watching a table, by process. */
export type Holders = Readonly<Record<string, readonly string[]>>;

/** Returns the SQL that sends a message to a row's other holders and counts them. `process` is never a user's text. */
export function tellHolders(process: string, message: string): string {
  return `(SELECT count(pg_notify(holder, ${message}::text))::int
    FROM jsonb_object_keys(holders::jsonb) AS holder WHERE holder <> '${process}')`;
}

/** A row's holders other than process `$2`, less those that have died. A live process is connected under its own name. */
const OTHERS = `(SELECT COALESCE(jsonb_object_agg(key, value), '{}') FROM jsonb_each(holders::jsonb - $2::text)
  WHERE key IN (SELECT application_name FROM pg_stat_activity))`;

export async function otherHolders(db: Database, roomId: string, process: string): Promise<Holders> {
  const sql = `SELECT ${OTHERS} AS others FROM "Room" WHERE id = $1`;
  return (await db.$queryRawUnsafe<{ others: Holders }[]>(sql, roomId, process))[0]?.others ?? {};
}

/**
 * Lists this process with its players, or takes it off the list if they are null. Those who were listed are told if that
 * changes the list, or if `tellAnyway` is true. That includes any that were taken for dead, in case they are not.
 * Returns null if the row is locked, since waiting for it would take up a connection.
 */
export async function hold(
  db: Database,
  { roomId, process }: { roomId: string; process: string },
  players: readonly string[] | null,
  tellAnyway: boolean,
): Promise<{ others: Holders; wasListed: boolean } | null> {
  const [row] = await db.$queryRawUnsafe<{ others: Holders | null; wasListed: boolean | null }[]>(
    `WITH unlocked AS (SELECT id, holders, ${OTHERS} AS others FROM "Room" WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED),
      listed AS (SELECT *, NULLIF(others || $3::text::jsonb, '{}')::text AS after FROM unlocked),
      changed AS (
        UPDATE "Room" SET holders = after FROM listed WHERE "Room".id = $1 AND after IS DISTINCT FROM listed.holders
      )
    SELECT (SELECT others FROM listed), (SELECT jsonb_exists(holders::jsonb, $2::text) FROM listed) AS "wasListed", (
      SELECT ${tellHolders(process, "json_build_array('presence', id)")} FROM listed WHERE $4 OR after IS DISTINCT FROM holders
    ) FROM "Room" WHERE id = $1`,
    roomId,
    process,
    JSON.stringify(players ? { [process]: players } : {}),
    tellAnyway,
  );
  // A table that has been deleted has no holders.
  const { others, wasListed } = row ?? { others: {}, wasListed: true };
  return others && { others, wasListed: wasListed === true };
}
