import { BoxmanError } from "@boxman/engine";
import type { Rows } from "../database/store.ts";

// Every run goes on one board, which is fixed when its table opens. A board belongs to a season, an event or a day.

/** The id of the daily run among the events. Every other event has the id of its mode, which has a slash. */
export const DAILY = "daily";

export const boardName = {
  season: (number: number): string => `season:${number}`,
  event: (id: string): string => `event:${id}`,
  daily: (day: string): string => `daily:${day}`,
};

/** A private table leaves no result, so it has no board. */
export const NO_BOARD = "none";

/** Matches the boards of daily runs. It is a range, because SQLite uses no index for `startsWith`. */
export const DAILY_BOARDS = { gt: "daily", lt: "event" } as const;

/** A board's name, as clients are told it. */
export interface BoardInfo {
  readonly season?: number;
  /** This is `daily`, or the id of an event. */
  readonly event?: string;
  /** The date of a daily run in UTC, as YYYY-MM-DD. */
  readonly day?: string;
}

export function boardInfo(board: string): BoardInfo {
  const [kind, name = ""] = board.split(":");
  if (kind === "daily") return { event: DAILY, day: name };
  if (kind === "event") return { event: name };
  return kind === "season" ? { season: Number(name) } : {};
}

export function isDaily(board: string): boolean {
  return board.startsWith("daily:");
}

/**
 * Says whether a table's dice are still to be played by others. That is so of a daily run until its day and its grace
 * period are over, whether or not the table has closed. Nothing of a sealed table is shown to anyone but its player.
 */
export function isSealed({ board, closesAt }: Pick<Rows.Room, "board" | "closesAt">): boolean {
  return closesAt !== null && isDaily(board) && Date.now() < closesAt.getTime();
}

export function sealed(): BoxmanError {
  return new BoxmanError(
    "TABLE_SEALED",
    "This is a daily run. It cannot be joined or watched, and its replay and record are hidden until the day and its grace period are over.",
  );
}

/** Returns a filter for the tables that are not sealed. */
export function unsealed(): Rows.Prisma.RoomWhereInput {
  return { NOT: { board: DAILY_BOARDS, closesAt: { gt: new Date(Date.now()) } } };
}
