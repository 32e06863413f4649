import type { GameKit } from "@boxman/engine/kit";
import { craps } from "../game.ts";
import type { CrapsRules } from "../table/rules.ts";
import type { TableState } from "../table/state.ts";
import type { CrapsView } from "../table/view.ts";
import { authoring } from "./authoring.ts";
import { bots, ways } from "./bots/index.ts";
import { probes } from "./probes.ts";
import { risk } from "./risk.ts";
import { scenario } from "./scenario.ts";
import { terminal } from "./terminal.ts";
import { wagers } from "./wagers.ts";

export const crapsKit: GameKit<TableState, CrapsRules, CrapsView> = {
  game: craps,
  scenario,
  probes,
  authoring,
  terminal,
  bots,
  ways,
  risk,
  wagers,
};
