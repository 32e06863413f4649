import {
  BoxmanError,
  type EngineEvent,
  type GameController,
  Memo,
  type Move,
  openStream,
  type Played,
  type Refused,
  seatsOf,
  type TableCore,
  type TableStatus,
} from "@boxman/engine";
import type { Bot } from "@boxman/engine/kit";

export const PLAYER = "bot";
/** A run that no rule ends is stopped here, and counted as unfinished. */
const MOST_ACTIONS = 20_000;

/** All that a run follows from. */
export interface RunSetup {
  readonly controller: GameController;
  readonly bot: Bot;
  readonly rules: string | undefined;
  readonly seed: string;
  readonly grant: readonly string[];
  readonly keepsOrder: boolean;
}

/** Where a run stands between two stages. The rest of it follows from this and its setup. */
export interface Outset {
  readonly state: TableCore;
  readonly stage: number;
  readonly over: boolean;
  readonly actions: number;
  /** The grants that are still to be made. */
  readonly owed: readonly string[];
  /** The bot's plan, and the position of its stream. */
  readonly plan: number | undefined;
  readonly drawn: number;
}

/** A product that was offered or gained, and the stage that the run was then in. */
export interface Meeting {
  readonly product: string;
  readonly how: "offered" | "granted" | "picked";
  readonly stage: number;
}

/** A stretch of a run: its opening, or one stage. */
export interface Leg {
  readonly met: readonly Meeting[];
  readonly end: Outset;
}

const stageOf = ({ run }: TableStatus): number => run?.stage ?? 0;
const isOver = ({ over, run }: TableStatus): boolean => over || run?.won === true;

/** A table's state, with what has been met on the way to it. */
class Progress {
  readonly met: Meeting[] = [];
  state: TableCore;
  status: TableStatus;
  private readonly setup: RunSetup;

  constructor(setup: RunSetup, state: TableCore) {
    this.setup = setup;
    this.state = state;
    this.status = setup.controller.status(state);
  }

  take(played: Played<TableCore> | Refused): void {
    const { controller, seed } = this.setup;
    if (!played.ok) throw new BoxmanError(played.code, `In the run with seed "${seed}": ${played.message}`);
    this.state = played.state;
    for (const { events } of played.steps) {
      // Most actions are bets, which a quiet table has nothing to say of.
      if (events.length === 0) continue;
      this.status = controller.status(played.state);
      const stage = stageOf(this.status);
      for (const event of events as readonly EngineEvent[]) {
        if (event.type === "OFFERED") {
          for (const product of event.products) this.met.push({ product, how: "offered", stage });
        } else if (event.type === "GAINED") {
          this.met.push({ product: event.product, how: event.how === "granted" ? "granted" : "picked", stage });
        }
      }
    }
  }

  leg(actions: number, owed: readonly string[], plan: number | undefined, drawn: number): Leg {
    const { met, state, status } = this;
    const over = isOver(status) || actions >= MOST_ACTIONS;
    return { met, end: { state, stage: stageOf(status), over, actions, owed, plan, drawn } };
  }
}

export function openRun(setup: RunSetup): Leg {
  const { controller, seed, rules, grant } = setup;
  const options = { seed, rules, rigged: grant.length > 0 };
  const progress = new Progress(setup, controller.initialState(options));
  progress.take(controller.open(options, PLAYER, "run"));
  return progress.leg(0, grant, undefined, 0);
}

/** The bot sits down afresh for each stage, so that any stage can be played from its outset alone. */
export function playStage(setup: RunSetup, outset: Outset): Leg {
  const { controller, bot, seed, keepsOrder } = setup;
  const progress = new Progress(setup, outset.state);
  const draws = openStream(seed, "bot", outset.drawn);
  const player = bot.sit({ rules: controller.rules, content: controller.content, draws, plan: outset.plan });
  const memo = new Memo();
  const seat = {
    view: (): unknown => controller.game.view(controller.table(progress.state), PLAYER, memo),
    moves(types?: readonly string[], subjects?: readonly string[]): readonly Move[] {
      const moves = controller.moves(progress.state, PLAYER, types, subjects);
      return keepsOrder ? moves.filter(({ action }) => action.type !== "MOVE_SLOT") : moves;
    },
  };
  let { actions, owed } = outset;
  for (; stageOf(progress.status) === outset.stage && !isOver(progress.status) && actions < MOST_ACTIONS; actions++) {
    // The grants follow the opening choices, so that a granted core is the one that stays.
    if (owed.length > 0 && seatsOf(progress.state, PLAYER).every(({ choice }) => !choice)) {
      for (const productId of owed) {
        progress.take(controller.act(progress.state, PLAYER, { type: "GRANT_PRODUCT", productId }));
      }
      owed = [];
    } else {
      progress.take(controller.act(progress.state, PLAYER, player.next(seat)));
    }
  }
  return progress.leg(actions, owed, player.plan?.(), draws.position);
}
