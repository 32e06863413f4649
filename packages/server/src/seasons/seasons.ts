import { BoxmanError } from "@boxman/engine";
import { audit } from "../accounts/audit.ts";
import { type Database, isClash, type Transaction } from "../database/store.ts";

export interface Season {
  readonly number: number;
  readonly name: string;
  /** Null for the first season, which holds every run from before a designer started another. */
  readonly startedAt: number | null;
}

const FIRST: Season = { number: 1, name: "Season 1", startedAt: null };

export async function currentSeason(db: Transaction): Promise<number> {
  return (await db.season.findFirst({ orderBy: { number: "desc" }, select: { number: true } }))?.number ?? FIRST.number;
}

/** Lists the seasons, with the current one first. */
export async function listSeasons(db: Database): Promise<Season[]> {
  const rows = await db.season.findMany({ orderBy: { number: "desc" } });
  return [...rows.map(({ number, name, startedAt }) => ({ number, name, startedAt: startedAt.getTime() })), FIRST];
}

/** Starts the season after `after`, which is the one that the designer sees as current. Returns its number. */
export async function startSeason(db: Database, actorId: string, after: number, name: string): Promise<number> {
  const number = after + 1;
  const conflict = new BoxmanError(
    "SEASON_CONFLICT",
    "Another season has just been started. Look at the list before you start one more.",
  );
  if ((await currentSeason(db)) !== after) throw conflict;
  await db
    .$transaction((tx) => addSeason(tx, actorId, { number, name }))
    .catch((error) => {
      throw isClash(error) ? conflict : error;
    });
  return number;
}

/** Starts the next season in the transaction of a publication that changes the game. */
export async function startSeasonWith(tx: Transaction, actorId: string | null, publication: number): Promise<void> {
  const number = (await currentSeason(tx)) + 1;
  await addSeason(tx, actorId, { number, name: `Season ${number}`, publication });
}

async function addSeason(
  tx: Transaction,
  actorId: string | null,
  data: { readonly number: number; readonly name: string; readonly publication?: number },
): Promise<void> {
  const { name, ...detail } = data;
  await tx.season.create({ data });
  await audit(tx, actorId, "season.start", name, detail);
}
