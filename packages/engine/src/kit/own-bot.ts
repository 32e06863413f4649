import type { Card } from "../catalog/card.ts";
import type { Rng } from "../random/hook-rng.ts";
import type { Move } from "../table/action.ts";
import type { Action } from "../table/state.ts";

/** A bot is given this each time that it must act. It holds what a player sees, and nothing more. */
export interface BotTable<View> {
  /** This is the id of the bot's seat among the view's `seats`. */
  readonly you: string;
  /** This is what the table's screen is drawn from. */
  readonly view: View;
  /** This gives random draws of the bot's own, which the run's seed decides. */
  readonly rng: Rng;
  /**
   * Lists the moves of some types, or of every type. A move that cannot be made now is listed with the reason.
   * @example const cheapest = moves("BUY_CHIP").find((move) => move.enabled);
   */
  moves(...types: string[]): readonly Move[];
  /**
   * Returns the action of the first enabled move that has this type and these fields, if there is one. An `amount` must be
   * in the move's range.
   * @example return legal("PLACE_BET", { betId: "pass", amount: 10 }) ?? legal("ROLL") ?? ask("casual");
   */
  legal(type: string, fields?: Readonly<Record<string, unknown>>): Action | undefined;
  /**
   * Returns what a built-in bot would do now. The default is `best`.
   * @example if (view.run?.shop) return ask("best");
   */
  ask(bot?: string): Action;
  /**
   * Returns the card of a product, by its full id.
   * @example const rare = moves("CHOOSE").find(({ action }) => card(String(action.option))?.rarity === "rare");
   */
  card(id: string): Card | undefined;
}

/** A bot's file exports this as its default. */
export interface OwnBot<Game extends string = string, View = unknown> {
  readonly game: Game;
  /** One call of `next` may take this many seconds. The default is 10. */
  readonly seconds?: number;
  /** Returns the bot's next action, which must be legal. */
  next(table: BotTable<View>): Action;
}
