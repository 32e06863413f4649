import type { Action, Card, GameEvent, ModeInfo, TunedProduct, TunedRule } from "@boxman/engine";
import type { RoomInfo } from "@boxman/server";
import { createContext, use } from "react";
import type { Beat, Frame } from "./game-screen.ts";

/** Holds everything that a game's screen can read or do. A replay has no moves. */
export interface TableSession<V = unknown, Scene = unknown> extends Frame<V> {
  /** This is the viewer's seat, or null if they have none. */
  readonly player: string | null;
  /** This is the token of the viewer's seat. A replay and an onlooker have none. */
  readonly token: string | undefined;
  readonly beat: Beat<Scene> | null;
  /** Sends an action once and only once. If it is refused, this shows the reason and returns false. */
  send(action: Action): Promise<boolean>;
  readonly room: RoomInfo;
  /** This maps the id of each of the table's products, bosses and house rules to its card. */
  readonly cards: ReadonlyMap<string, Card>;
  /** Every product of this table, by id. They have no hooks on the page. */
  readonly products: ReadonlyMap<string, TunedProduct>;
  /** Every boss or house rule of this table, by id. */
  readonly environmentRules: ReadonlyMap<string, TunedRule>;
  /** This is null unless the table is in a pack's mode. */
  readonly mode: ModeInfo | null;
  cardOf(productId: string): Card | undefined;
  nameOf(productId: string): string;
  /** Fetches every event so far that this player may see. */
  history(): Promise<readonly GameEvent[]>;
}

export const TableContext = createContext<TableSession | null>(null);

export function useTable<V = unknown, Scene = unknown>(): TableSession<V, Scene> {
  const table = use(TableContext);
  if (!table) throw new Error("This component belongs inside a table.");
  return table as TableSession<V, Scene>;
}
