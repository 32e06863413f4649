import {
  BoxmanError,
  type GameController,
  type GameEvent,
  newSeed,
  type Played,
  type PlayerView,
  type Refused,
  type TableCore,
} from "@boxman/engine";
import type { VariantOptions } from "../variant.ts";

export const PLAYER = "player";

export interface TableOptions extends VariantOptions {
  readonly rules?: string;
  readonly run?: boolean;
  readonly seed?: string;
  readonly dice?: readonly (readonly number[])[];
}

export function isRun({ run = false, mode = run ? "run" : "free" }: TableOptions): boolean {
  if (run && mode === "free") throw new BoxmanError("WRONG_USE", "Give --run or --mode free, not both.");
  return mode !== "free";
}

function orThrow(played: Played<TableCore> | Refused): Played<TableCore> {
  if (played.ok) return played;
  throw new BoxmanError(played.code, played.message);
}

/** One player's table in this process. The terminal and the agent both play through it, so they offer the same moves. */
export class LocalTable {
  readonly controller: GameController;
  state: TableCore;

  constructor(controller: GameController, state: TableCore) {
    this.controller = controller;
    this.state = state;
  }

  static open(controller: GameController, asked: TableOptions): LocalTable {
    const { rules, seed } = asked;
    const options = { seed: seed ?? newSeed(), rules, ranked: seed === undefined };
    return new LocalTable(controller, orThrow(controller.open(options, PLAYER, isRun(asked) ? "run" : "free")).state);
  }

  /** Sets how the next rolls fall, which only a development table allows, so the table is one for that action. */
  forceDice(dice: TableOptions["dice"]): void {
    const rigged = { ...this.state, rig: { draws: [] }, ranked: false };
    this.state = { ...orThrow(this.controller.act(rigged, PLAYER, { type: "FORCE_DICE", dice })).state, rig: null };
  }

  view(): PlayerView {
    return this.controller.view(this.state, PLAYER);
  }

  act(action: unknown): { readonly ok: true; readonly events: readonly GameEvent[] } | Refused {
    const played = this.controller.act(this.state, PLAYER, action);
    if (!played.ok) return played;
    this.state = played.state;
    for (const { product, hook, code, message } of played.faults)
      console.error(`${product} faulted in ${hook} (${code}): ${message}`);
    return {
      ok: true,
      events: played.steps.flatMap(({ events }) => this.controller.eventsFor(this.state, events, PLAYER)),
    };
  }
}
