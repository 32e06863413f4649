import type { Action, Card } from "@boxman/engine";
import { createContext, use } from "react";
import type { Beat, Frame } from "./game-screen.ts";

/** All that a game's screen has to go on. In a replay, and for a spectator, there are no moves. */
export interface TableSession<V = unknown, Scene = unknown> extends Frame<V> {
  /** The seat of whoever is looking, if they have one. */
  readonly player: string | null;
  readonly beat: Beat<Scene> | null;
  /** Sends an action once and only once. A refusal is shown to the player, and gives false. */
  send(action: Action): Promise<boolean>;
  /** The face of any product that has been in a seat while this page was open. */
  cardOf(productId: string): Card | undefined;
}

export const TableContext = createContext<TableSession | null>(null);

export function useTable<V = unknown, Scene = unknown>(): TableSession<V, Scene> {
  const table = use(TableContext);
  if (!table) throw new Error("This component belongs inside a table.");
  return table as TableSession<V, Scene>;
}
