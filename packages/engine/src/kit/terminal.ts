import type { Move } from "../table/action.ts";
import type { GameEvent } from "../table/events.ts";
import type { Action } from "../table/state.ts";

/** Colours for a terminal, or functions that change nothing where there are none. */
export type Paint = Readonly<
  Record<"bold" | "dim" | "inverse" | "green" | "red" | "yellow" | "cyan", (text: string) => string>
>;

/** How a game looks and is typed in a terminal. Products, choices and numbered moves are the same in every game. */
export interface TerminalKit<V> {
  /** The table, as lines. */
  draw(view: V, player: string, paint: Paint): string[];
  /** What an action's events did in this game's own terms, as lines. `nameOf` gives a product's name. */
  announce(events: readonly GameEvent[], paint: Paint, nameOf: (productId: string) => string): string[];
  /** Pictures to show one over another before the announcement, on a real terminal. They decide nothing. */
  frames?(events: readonly GameEvent[], paint: Paint): string[][];
  /** The types of move that are typed as commands, and so are not listed by number. */
  readonly typed: readonly string[];
  /** The type of the game's `equipProduct` action, which the `equip` command sends. */
  readonly equip?: string;
  /** What can be typed now, in a line or two. */
  hints(moves: readonly Move[], paint: Paint): string[];
  /** Every command, for `help`. */
  readonly commands: readonly { readonly usage: string; readonly does: string }[];
  /** The action for a command, lines to print in answer, or nothing if it is not one of this game's. */
  interpret(words: readonly string[], moves: readonly Move[], view: V): Action | string[] | undefined;
  /** What the terminal does without being told, such as starting the next round. */
  unasked?(view: V): Action | undefined;
  /** What is sent when the player leaves, before the table is saved. */
  readonly departure?: Action;
}
