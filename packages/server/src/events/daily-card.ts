import { progressText, seedHash } from "@boxman/engine";
import type { GameKit } from "@boxman/engine/kit";
import type { Core } from "../core.ts";
import { DAILY } from "../rooms/board.ts";
import { type RunSummary, summaryOf } from "../rooms/history.ts";
import { datesOf, streakOf } from "./days.ts";
import { type ListedEvent, stateOf } from "./event-card.ts";

export interface Attempt {
  readonly roomId: string;
  readonly closed: boolean;
  /** Null until the table has closed, and if it closed before its first play. */
  readonly run: RunSummary | null;
  /** The result as text to pass on. It says what the board ranks the run by, and nothing of its dice, cards or shop. */
  readonly share: string | null;
}

/** One day's run of one game, as one visitor sees it. */
export interface DailyCard extends ListedEvent {
  readonly day: string;
  /** Null until the day's first attempt has fixed the seed. */
  readonly seedHash: string | null;
  /** Null until `closesAt`. */
  readonly seed: string | null;
  /** The end of the grace period. It is null until the day's first attempt. */
  readonly closesAt: number | null;
  readonly streak: number;
  readonly attempt: Attempt | null;
}

export async function dailyCard(
  { db, names, site }: Core,
  { game: { id: game, name }, authoring }: GameKit,
  day: string,
  userId: string | undefined,
): Promise<DailyCard> {
  const daily = await db.daily.findUnique({ where: { game_day: { game, day } } });
  const attempts = userId ? await db.dailyAttempt.findMany({ where: { userId, game, day: { lte: day } } }) : [];
  const streak = streakOf(new Set(attempts.map((each) => each.day)), day);
  const roomId = attempts.find((each) => each.day === day)?.roomId;
  const room = roomId
    ? await db.room.findUnique({ where: { id: roomId }, select: { id: true, closedAt: true, result: true } })
    : null;
  const run = room?.closedAt && room.result ? summaryOf(room.result, names) : null;
  const share =
    run &&
    [
      `Boxman daily ${name.toLowerCase()}, ${day}`,
      `${run.won ? "Won. " : ""}${progressText(authoring, run)}`,
      ...(streak > 1 ? [`${streak} days in a row`] : []),
      `${site.url}/daily/${game}`,
    ].join("\n");
  const dates = datesOf(day);
  return {
    id: DAILY,
    game,
    name: `Daily ${name.toLowerCase()}`,
    text: "One attempt, with the same luck as everyone else that day.",
    icon: "sunrise",
    art: null,
    start: [],
    ...dates,
    state: stateOf(dates),
    day,
    seedHash: daily && seedHash(daily.seed),
    seed: daily && Date.now() >= daily.closesAt.getTime() ? daily.seed : null,
    closesAt: daily?.closesAt.getTime() ?? null,
    streak,
    attempt: room ? { roomId: room.id, closed: room.closedAt !== null, run, share } : null,
  };
}
