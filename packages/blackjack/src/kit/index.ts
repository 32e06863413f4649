import type { GameKit } from "@boxman/engine/kit";
import { blackjack } from "../game.ts";
import type { BlackjackRules } from "../rules.ts";
import type { BlackjackState } from "../state.ts";
import type { BlackjackView } from "../view.ts";
import { authoring } from "./authoring.ts";
import { bots, ways } from "./bots/index.ts";
import { probes } from "./probes.ts";
import { risk } from "./risk.ts";
import { rounds } from "./rounds.ts";
import { scenario } from "./scenario.ts";
import { terminal } from "./terminal.ts";

export const blackjackKit: GameKit<BlackjackState, BlackjackRules, BlackjackView> = {
  game: blackjack,
  scenario,
  probes,
  authoring,
  terminal,
  risk,
  rounds,
  bots,
  ways,
};
