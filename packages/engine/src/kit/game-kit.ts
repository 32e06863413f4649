import type { Game } from "../table/define-game.ts";
import type { TableCore } from "../table/state.ts";
import type { AuthoringKit } from "./authoring.ts";
import type { Bot } from "./bot.ts";
import type { ProbeKit } from "./probes.ts";
import type { ScenarioKit } from "./scenario/scenario-kit.ts";
import type { TerminalKit } from "./terminal.ts";
import type { WagerKit } from "./wagers.ts";

/** A game with what tools need to test, validate, simulate and show it, so that none of them names a game. */
export interface GameKit<S extends TableCore = TableCore, R = unknown, V = unknown> {
  readonly game: Game<S, R, V>;
  readonly scenario: ScenarioKit<S, R>;
  readonly probes: ProbeKit;
  readonly authoring: AuthoringKit;
  readonly terminal: TerminalKit<V>;
  /** By name. The first is the best, and the one that balance is measured with. */
  readonly bots: Readonly<Record<string, Bot<R, V>>>;
  readonly wagers?: WagerKit<S, R>;
}
