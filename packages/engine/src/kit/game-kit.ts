import type { Game } from "../table/define-game.ts";
import type { TableCore } from "../table/state.ts";
import type { AuthoringKit } from "./authoring.ts";
import type { Bot } from "./bot.ts";
import type { Ways } from "./bots/ways.ts";
import type { ProbeKit } from "./probes.ts";
import type { RiskKit } from "./risk.ts";
import type { RoundsKit } from "./rounds.ts";
import type { ScenarioKit } from "./scenario/scenario-kit.ts";
import type { TerminalKit } from "./terminal.ts";
import type { WagerKit } from "./wagers.ts";

/** Bundles a game with what tools need to test, validate, simulate and show it, so that no tool has to name a game. */
export interface GameKit<S extends TableCore = TableCore, R = unknown, V = unknown> {
  readonly game: Game<S, R, V>;
  readonly scenario: ScenarioKit<S, R>;
  readonly probes: ProbeKit;
  readonly authoring: AuthoringKit;
  readonly terminal: TerminalKit<V>;
  /**
   * Lists the bots by name. The first is the best player, and balance is measured with it. Every game also has `casual`,
   * which plays as a newcomer might, and `quick`, which is cheap enough for a preview.
   */
  readonly bots: Readonly<Record<string, Bot<R, V>>>;
  readonly risk: RiskKit<S>;
  readonly ways: Ways<R, V>;
  readonly wagers?: WagerKit<S, R>;
  readonly rounds?: RoundsKit<S, R>;
}
