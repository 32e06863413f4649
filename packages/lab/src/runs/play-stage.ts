import {
  type Action,
  BoxmanError,
  type EngineEvent,
  formatMoney,
  type GameController,
  type Move,
  openStream,
  type Played,
  type Refused,
  seatsOf,
  type TableCore,
  type TableStatus,
} from "@boxman/engine";
import { type Bot, botSeat, botStart, type RiskKit } from "@boxman/engine/kit";
import type { FiringWatch } from "./firing.ts";
import type { StagePlay } from "./stage-tally.ts";

export const PLAYER = "bot";
/** A run that has not ended after this many actions is stopped and counted as unfinished. */
const MOST_ACTIONS = 20_000;
/** A bot that takes this many actions in a row with no roll or deal is going round in circles. */
const MOST_IDLE_ACTIONS = 5_000;

/** These inputs fully determine a run, and what is measured of it. */
export interface RunSetup {
  readonly controller: GameController;
  readonly bot: Bot;
  readonly rules: string | undefined;
  readonly seed: string;
  readonly grant: readonly string[];
  readonly keepsOrder: boolean;
  readonly risk: RiskKit<TableCore>;
  readonly firing: FiringWatch;
  /** This is true for a user's bot, whose going round in circles is an error and not just an unfinished run. */
  readonly mayStall?: boolean;
}

/** A run's state between two stages. Together with the run's setup, it determines the rest of the run. */
export interface StageStart {
  readonly state: TableCore;
  readonly stage: number;
  readonly over: boolean;
  readonly actions: number;
  /** These products have not been granted yet. */
  readonly pendingGrants: readonly string[];
  /** `plan` is the plan that the bot has chosen, and `drawn` is the position of its random stream. */
  readonly plan: number | undefined;
  readonly drawn: number;
}

/** Records that a product was offered or gained, or that the bot imagined gaining it, and in which stage. */
export interface Encounter {
  readonly product: string;
  readonly how: "offered" | "imagined" | "granted" | "picked";
  readonly stage: number;
}

/** A part of a run, which is either its opening or one stage. */
export interface RunSegment {
  readonly met: readonly Encounter[];
  readonly fired: readonly string[];
  readonly play: StagePlay;
  readonly end: StageStart;
}

const stageOf = ({ run }: TableStatus): number => run?.stage ?? 0;
const isOver = ({ over, run }: TableStatus): boolean => over || run?.won === true;

/** Tracks a table's state, and the products that were offered or gained on the way to it. */
class Progress {
  readonly met: Encounter[] = [];
  state: TableCore;
  status: TableStatus;
  private readonly setup: RunSetup;
  private readonly fired = new Set<string>();
  private readonly play: StagePlay;
  private readonly isInput: ((before: TableCore, action: Action) => boolean) | undefined;
  private idleActions = 0;

  constructor(setup: RunSetup, state: TableCore) {
    this.setup = setup;
    this.state = state;
    this.isInput = setup.risk.inputTest?.().isInput;
    this.status = setup.controller.status(state);
    this.play = { stage: stageOf(this.status), inputs: 0, plays: 0, staked: 0, won: 0, lost: 0 };
  }

  /** Plays one of the bot's own actions. */
  input(action: Action): void {
    const { controller, risk, seed, mayStall } = this.setup;
    const before = this.state;
    this.take(() => controller.act(before, PLAYER, action), action);
    if (this.isInput?.(before, action) ?? true) this.play.inputs++;
    const staked = risk.stakedShare(before, PLAYER, action);
    this.idleActions = staked === undefined ? this.idleActions + 1 : 0;
    if (mayStall && this.idleActions === MOST_IDLE_ACTIONS) {
      const circles = `the bot took ${formatMoney(MOST_IDLE_ACTIONS)} actions in a row without a roll or a deal`;
      const message = `The run with seed "${seed}" would never end: ${circles}. The last was ${JSON.stringify(action)}.`;
      throw new BoxmanError("BOT_STALLED", message);
    }
    if (staked === undefined) return;
    this.play.plays++;
    this.play.staked += staked;
  }

  take(act: () => Played<TableCore> | Refused, input?: Action): void {
    const { controller, seed, risk, firing } = this.setup;
    const played = firing.during(this.fired, act);
    if (!played.ok) {
      const refused = input ? `, the bot's ${JSON.stringify(input)} was refused` : "";
      throw new BoxmanError(played.code, `In the run with seed "${seed}"${refused}: ${played.message}`);
    }
    this.state = played.state;
    for (const { events } of played.steps) {
      // Skip the status lookup for steps with no events. Most steps are bets, and a quiet table emits none for them.
      if (events.length === 0) continue;
      this.status = controller.status(played.state);
      const stage = stageOf(this.status);
      for (const event of events as readonly EngineEvent[]) {
        const takings = risk.takings(event);
        if (takings) {
          this.play.won += takings.won;
          this.play.lost += takings.lost;
        } else if (event.type === "MODIFIED") {
          this.met.push({ product: event.modifier, how: "granted", stage });
        } else if (event.type === "OFFERED") {
          for (const product of event.products) this.met.push({ product, how: "offered", stage });
        } else if (event.type === "GAINED") {
          this.met.push({ product: event.product, how: event.how === "granted" ? "granted" : "picked", stage });
        }
      }
    }
  }

  segment(actions: number, pendingGrants: readonly string[], plan: number | undefined, drawn: number): RunSegment {
    const { met, state, status, play } = this;
    const over = isOver(status) || actions >= MOST_ACTIONS;
    return {
      met,
      fired: [...this.fired],
      play,
      end: { state, stage: stageOf(status), over, actions, pendingGrants, plan, drawn },
    };
  }
}

export function openRun(setup: RunSetup): RunSegment {
  const { controller, seed, rules, grant } = setup;
  const options = { seed, rules, rigged: grant.length > 0 };
  const progress = new Progress(setup, controller.initialState(options));
  progress.take(() => controller.open(options, PLAYER, "run"));
  return progress.segment(0, grant, undefined, 0);
}

/** Plays one stage. The bot is created anew for each stage, so that a stage depends only on its `StageStart`. */
export function playStage(setup: RunSetup, start: StageStart): RunSegment {
  const { controller, bot, seed, keepsOrder } = setup;
  const progress = new Progress(setup, start.state);
  const draws = openStream(seed, "bot", start.drawn);
  const player = bot.sit(botStart(controller, draws, start.plan));
  const seat = {
    ...botSeat(controller, PLAYER, () => progress.state),
    moves(types?: readonly string[], subjects?: readonly string[]): readonly Move[] {
      const moves = controller.moves(progress.state, PLAYER, types, subjects);
      return keepsOrder ? moves.filter(({ action }) => action.type !== "MOVE_SLOT") : moves;
    },
  };
  let { actions, pendingGrants } = start;
  for (; stageOf(progress.status) === start.stage && !isOver(progress.status) && actions < MOST_ACTIONS; actions++) {
    // Make the grants after the opening choices, so that the bot's choice of core does not replace a granted one.
    if (pendingGrants.length > 0 && seatsOf(progress.state, PLAYER).every(({ choice }) => !choice)) {
      for (const productId of pendingGrants) {
        progress.take(() => controller.act(progress.state, PLAYER, { type: "GRANT_PRODUCT", productId }));
      }
      pendingGrants = [];
    } else {
      progress.input(player.next(seat));
    }
  }
  for (const product of player.imagined?.() ?? []) progress.met.push({ product, how: "imagined", stage: start.stage });
  return progress.segment(actions, pendingGrants, player.plan?.(), draws.position);
}
