import type { BlackjackView } from "@boxman/blackjack";
import type { CrapsView } from "@boxman/craps";
import type { OwnBot } from "@boxman/engine/kit";

export type { Action, Move } from "@boxman/engine";
export type { BotTable } from "@boxman/engine/kit";
export type { BlackjackView, CrapsView };

interface Views {
  readonly craps: CrapsView;
  readonly blackjack: BlackjackView;
}

/**
 * Declares a player for `boxman sim --runs N --bot FILE.ts`. Export it as the default of that file. The file is loaded
 * afresh for each run, so its own variables last for one run.
 * @example
 * export default defineBot({
 *   game: "blackjack",
 *   next: ({ legal, ask }) => legal("DOUBLE") ?? ask("casual"),
 * });
 */
export function defineBot<Game extends keyof Views>(bot: OwnBot<Game, Views[Game]>): OwnBot<Game, Views[Game]> {
  return bot;
}
