import type { Action, Card, GameEvent } from "@boxman/engine";
import type { RoomInfo } from "@boxman/server";
import { createContext, use } from "react";
import type { Beat, Frame } from "./game-screen.ts";

/** All that a game's screen has to go on. In a replay, and for a spectator, there are no moves. */
export interface TableSession<V = unknown, Scene = unknown> extends Frame<V> {
  /** The seat of whoever is looking, if they have one. */
  readonly player: string | null;
  readonly beat: Beat<Scene> | null;
  /** Sends an action once and only once. If it is refused, this shows the reason and returns false. */
  send(action: Action): Promise<boolean>;
  readonly room: RoomInfo;
  /** The face of every product of this table, by id. */
  readonly cards: ReadonlyMap<string, Card>;
  cardOf(productId: string): Card | undefined;
  /** Every event so far that this player may see. */
  history(): Promise<readonly GameEvent[]>;
}

export const TableContext = createContext<TableSession | null>(null);

export function useTable<V = unknown, Scene = unknown>(): TableSession<V, Scene> {
  const table = use(TableContext);
  if (!table) throw new Error("This component belongs inside a table.");
  return table as TableSession<V, Scene>;
}
