import type { GameController } from "../table/controller.ts";
import type { TableCore } from "../table/state.ts";

/** Describes some rounds of flat betting by one player, outside any run. */
export interface FlatBetting {
  readonly rules?: string | undefined;
  /** Lists the full ids of the player's products, in fold order. */
  readonly products: readonly string[];
  readonly stake?: number | undefined;
  readonly seed: string;
  readonly rounds: number;
}

/** Measures the house edge by simulation, for a game that has one bet and no exact answer. */
export interface RoundsKit<S extends TableCore, R> {
  /** This is the name of the bet. */
  readonly bet: string;
  /** This sentence says how the rounds are played. */
  readonly about: string;
  /**
   * Plays the rounds and returns the opening bet that it used. `record` is called for each stretch of rounds that is
   * independent of the others, with what the player gained and the sum of the opening bets.
   */
  play(controller: GameController<S, R>, betting: FlatBetting, record: (gain: number, staked: number) => void): number;
}
