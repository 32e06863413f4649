import { isModeId } from "@boxman/engine";
import { z } from "zod";
import type { Context } from "../context.ts";
import { today } from "../events/days.ts";
import { noSuchEvent } from "../events/events.ts";
import { daySchema } from "../events/router.ts";
import { DEFAULT_PROFILE } from "../releases/release.ts";
import { currentSeason } from "../seasons/seasons.ts";
import type { Board } from "./best-runs.ts";
import { boardName, DAILY, DAILY_BOARDS } from "./board.ts";
import { nameSchema } from "./protocol.ts";

export const boardSchema = z.object({
  game: nameSchema,
  profile: z.string().max(100).default(DEFAULT_PROFILE),
  rules: nameSchema.optional(),
  season: z.int32().min(1).optional(),
  event: z.string().max(100).optional(),
  day: daySchema.optional(),
  /** Keeps only the runs that were played on this release. With no season or event, they may be from any. */
  release: nameSchema.optional(),
});

/** Finds the board that a request names. By default it is the current season's, under the game's first set of rules. */
export async function boardFor(
  context: Context,
  { game, profile, rules, season, event, day, release }: z.output<typeof boardSchema>,
): Promise<Omit<Board, "partySize">> {
  const { db, games, events, groups } = context;
  const among = {
    game,
    releaseId: release,
    rules: rules ?? games.find((kit) => kit.game.id === game)?.game.ruleSets[0],
  };
  if (event === DAILY) return { ...among, profile: DEFAULT_PROFILE, board: boardName.daily(day ?? today()) };
  // An event's mode has no board but the event's, so its id may come as the profile too.
  const id = event ?? (season === undefined && isModeId(profile) ? profile : undefined);
  if (id !== undefined) {
    const ids = (await events.list((await groups.placement(context)).release)).map((each) => each.id);
    if (ids.includes(id)) return { ...among, profile: id, board: boardName.event(id) };
    if (event !== undefined) throw noSuchEvent(id, ids);
  }
  if (season === undefined && release !== undefined) return { ...among, profile, board: { gte: DAILY_BOARDS.lt } };
  return { ...among, profile, board: boardName.season(season ?? (await currentSeason(db))) };
}
