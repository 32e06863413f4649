import { BoxmanError } from "@boxman/engine";
import { audit } from "../accounts/audit.ts";
import { type Database, isClash } from "../database/store.ts";

export interface Season {
  readonly number: number;
  readonly name: string;
  /** Null for the first season, which holds every run from before a designer started another. */
  readonly startedAt: number | null;
}

const FIRST: Season = { number: 1, name: "Season 1", startedAt: null };

export async function currentSeason(db: Database): Promise<number> {
  return (await db.season.findFirst({ orderBy: { number: "desc" }, select: { number: true } }))?.number ?? FIRST.number;
}

/** Lists the seasons, with the current one first. */
export async function listSeasons(db: Database): Promise<Season[]> {
  const rows = await db.season.findMany({ orderBy: { number: "desc" } });
  return [...rows.map((row) => ({ ...row, startedAt: row.startedAt.getTime() })), FIRST];
}

/** Starts the season after `after`, which is the one that the designer sees as current. Returns its number. */
export async function startSeason(db: Database, actorId: string, after: number, name: string): Promise<number> {
  const number = after + 1;
  const conflict = new BoxmanError(
    "SEASON_CONFLICT",
    `Season ${after} is not the current one. Look at the list again.`,
  );
  if ((await currentSeason(db)) !== after) throw conflict;
  await db
    .$transaction(async (tx) => {
      await tx.season.create({ data: { number, name } });
      await audit(tx, actorId, "season.start", name, { number });
    })
    .catch((error) => {
      throw isClash(error) ? conflict : error;
    });
  return number;
}
