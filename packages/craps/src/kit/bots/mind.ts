import { type Mind, tryAction } from "@boxman/engine/kit";
import type { TableState } from "../../table/state.ts";
import { CarefulForecast } from "./careful-forecast.ts";
import { Forecast, type Viewpoint } from "./forecast.ts";

const REROLL_HOPE = 1.07;

export interface CrapsMind extends Mind<TableState> {
  readonly rough: Forecast;
  readonly careful: Forecast | undefined;
}

/** Returns what a planner needs in order to weigh a bettor's actions. */
export function mindOf(view: Viewpoint, player: string, isCareful: boolean): CrapsMind {
  const { controller, imagined } = view;
  const rough = new Forecast(view);
  return {
    controller,
    player,
    rough,
    careful: isCareful ? new CarefulForecast(view, rough) : undefined,
    later: (from) => tryAction(controller, from, { type: "START_ROUND", player })?.state,
    rerollHope: REROLL_HOPE,
    imagined,
    missed: new Map(),
  };
}
