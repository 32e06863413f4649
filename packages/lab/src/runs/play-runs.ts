import {
  BoxmanError,
  type EngineEvent,
  findSeat,
  type GameController,
  Memo,
  type Move,
  type Played,
  type Refused,
  Stream,
  seatsOf,
  type TableCore,
} from "@boxman/engine";
import type { Bot, GameKit } from "@boxman/engine/kit";
import { controllerOf, kitOf, type LabHost, type PackedVariant } from "../variant.ts";

const PLAYER = "bot";
/** A run that no rule ends is stopped here, and counted as unfinished. */
const MOST_ACTIONS = 20_000;

/** One side of a comparison, as a worker is sent it. */
export interface PackedArm {
  readonly variant: PackedVariant;
  readonly bot: string | undefined;
  readonly grant: readonly string[];
  /** The bot is offered no move that reorders its slots, so that an order can be measured. */
  readonly keepsOrder?: boolean;
}

export interface RunsTask {
  readonly game: string;
  readonly rules: string | undefined;
  readonly arms: readonly PackedArm[];
  readonly seeds: readonly string[];
  /** What need not be played again, by arm and then by seed. */
  readonly known?: readonly (readonly (RunResult | undefined)[])[];
  /** The arms differ in nothing but these products' knobs. */
  readonly retuned?: readonly string[] | undefined;
}

export interface RunResult {
  readonly won: boolean;
  readonly ended: string;
  readonly stage: number;
  readonly plays: number;
  readonly score: number;
  readonly bankroll: number;
  readonly offered: readonly string[];
  /** The stage at which each product was first bought or picked. */
  readonly picked: readonly (readonly [id: string, stage: number])[];
  readonly granted: readonly string[];
  readonly benched: readonly string[];
}

export function botOf({ game, bots }: GameKit, name: string | undefined): [name: string, bot: Bot] {
  const found = Object.entries(bots).find(([each]) => name === undefined || each === name);
  if (found) return found;
  throw new BoxmanError("UNKNOWN_BOT", `${game.name} has no bot "${name}". It has ${Object.keys(bots).join(", ")}.`);
}

function playRun(
  controller: GameController,
  bot: Bot,
  { grant, keepsOrder }: PackedArm,
  rules: string | undefined,
  seed: string,
): RunResult {
  const offered = new Set<string>();
  const granted = new Set<string>();
  const picked = new Map<string, number>();
  let state: TableCore;
  let eventful = false;
  const take = (played: Played<TableCore> | Refused): void => {
    if (!played.ok) throw new BoxmanError(played.code, `In the run with seed "${seed}": ${played.message}`);
    state = played.state;
    for (const { events } of played.steps) {
      eventful ||= events.length > 0;
      for (const event of events as readonly EngineEvent[]) {
        if (event.type === "OFFERED") for (const id of event.products) offered.add(id);
        if (event.type !== "GAINED") continue;
        if (event.how === "granted") granted.add(event.product);
        else if (!picked.has(event.product)) picked.set(event.product, controller.status(state).run?.stage ?? 0);
      }
    }
  };
  const opened = controller.open({ seed, rules, rigged: grant.length > 0 }, PLAYER, "run");
  take(opened);
  state = (opened as Played<TableCore>).state;
  const player = bot.sit({ rules: controller.rules, content: controller.content, draws: new Stream(seed, "bot") });
  const memo = new Memo();
  const seat = {
    view: (): unknown => controller.game.view(controller.table(state), PLAYER, memo),
    moves(types?: readonly string[], subjects?: readonly string[]): readonly Move[] {
      const moves = controller.moves(state, PLAYER, types, subjects);
      return keepsOrder ? moves.filter(({ action }) => action.type !== "MOVE_SLOT") : moves;
    },
  };
  let owed = grant;
  let status = controller.status(state);
  for (let actions = 0; !status.over && !status.run?.won && actions < MOST_ACTIONS; actions++) {
    // The grants follow the opening choices, so that a granted core is the one that stays.
    if (owed.length > 0 && seatsOf(state, PLAYER).every(({ choice }) => !choice)) {
      for (const productId of owed) take(controller.act(state, PLAYER, { type: "GRANT_PRODUCT", productId }));
      owed = [];
    } else {
      take(controller.act(state, PLAYER, player.next(seat)));
    }
    // Most actions are bets, which a quiet table has nothing to say of.
    if (eventful) status = controller.status(state);
    eventful = false;
  }
  const { won = false, ended = null, stage = 0, plays = 0, score = 0 } = controller.status(state).run ?? {};
  const bankroll = findSeat(state, PLAYER)?.ledger.balance ?? 0;
  const ending = won ? "won" : (ended ?? "unfinished");
  return {
    won,
    ended: ending,
    stage,
    plays,
    score,
    bankroll,
    offered: [...offered],
    picked: [...picked],
    granted: [...granted],
    benched: state.benched,
  };
}

function met({ offered, picked, granted }: RunResult, product: string): boolean {
  return offered.includes(product) || granted.includes(product) || picked.some(([id]) => id === product);
}

/** Plays each seed under each arm. The result is by arm, then by seed. */
export function playRuns(host: LabHost, { game, rules, arms, seeds, known, retuned }: RunsTask): RunResult[][] {
  const results = arms.map((_, arm) => seeds.map((_, seed) => known?.[arm]?.[seed]));
  return arms.map((arm, index) => {
    const own = results[index] as (RunResult | undefined)[];
    const [, player] = botOf(kitOf(host, game), arm.bot);
    return seeds.map((seed, at) => {
      const alike = retuned && results.find((other) => other[at])?.[at];
      if (alike && !retuned.some((product) => met(alike, product))) own[at] ??= alike;
      own[at] ??= playRun(controllerOf(host, arm.variant), player, arm, rules, seed);
      return own[at];
    });
  });
}
