import type { Move } from "../table/action.ts";
import type { GameEvent } from "../table/events.ts";
import type { Action } from "../table/state.ts";

/** Each function colours text for a terminal. Where there are no colours, it returns the text unchanged. */
export type Paint = Readonly<
  Record<"bold" | "dim" | "inverse" | "green" | "red" | "yellow" | "cyan", (text: string) => string>
>;

/**
 * Defines how a game is drawn and typed in a terminal. Products, choices and numbered moves are the same in every game.
 */
export interface TerminalKit<V> {
  /** Returns the lines that show the table. */
  draw(view: V, player: string, paint: Paint): string[];
  /** Returns lines that describe an action's events. `nameOf` returns a product's name. */
  announce(events: readonly GameEvent[], paint: Paint, nameOf: (productId: string) => string): string[];
  /** Returns the frames of an animation that a real terminal shows before the announcement. They do not affect play. */
  frames?(events: readonly GameEvent[], paint: Paint): string[][];
  /** Moves of these types are typed as commands, and so they are not listed by number. */
  readonly typed: readonly string[];
  /** The `equip` command sends an action of this type. */
  readonly equip?: string;
  /** Returns a line or two that say what can be typed now. */
  hints(moves: readonly Move[], paint: Paint): string[];
  /** The `help` command lists these. */
  readonly commands: readonly { readonly usage: string; readonly does: string }[];
  /**
   * Returns the action for a command, or lines to print in answer. It returns nothing if the game has no such command.
   */
  interpret(words: readonly string[], moves: readonly Move[], view: V): Action | string[] | undefined;
  /** Returns an action that the terminal sends automatically, such as starting the next round. */
  unasked?(view: V): Action | undefined;
  /** The terminal sends this action when the player leaves, before it saves the table. */
  readonly departure?: Action;
}
