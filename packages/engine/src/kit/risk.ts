import type { GameEvent } from "../table/events.ts";
import type { Action, TableCore } from "../table/state.ts";

/** Says what a decided bet won, and how much of its stake was lost, after every product has had its say. */
export interface Takings {
  readonly won: number;
  readonly lost: number;
}

/** Tells the lab how much a lone player risks. */
export interface RiskKit<S extends TableCore> {
  /** If this action is a roll or a deal, returns the share of the player's money that is staked on it. */
  stakedShare(before: S, player: string, action: Action): number | undefined;
  /**
   * Returns a test of whether an action takes an input on the page, to be shown each action of one stage in turn. Without
   * it, every action does.
   */
  inputTest?(): { isInput(before: S, action: Action): boolean };
  /** Returns the takings of an event that decides a bet. */
  takings(event: GameEvent): Takings | undefined;
}
