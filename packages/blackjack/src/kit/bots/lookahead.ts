import { type Action, MAX_MONEY, type Owned, ProductFault } from "@boxman/engine";
import { changed, gainedIn, highest, quietTurn, tryAction } from "@boxman/engine/kit";
import { netAssets } from "../../run/assets.ts";
import { type BlackjackState, liveRound, playerSeat } from "../../state.ts";
import { payRound } from "../../table/showdown.ts";
import { type Controller, dealImagined, playImagined } from "./imagined-hands.ts";

/** A use of a consumable, with how much it adds to the round in the mean. */
export interface Use {
  readonly action: Action;
  readonly gain: number;
}

const MOST_AIMS = 14;
/** Each way to aim a consumable is tried on this many tables, and only the best is tried on the rest. */
const FIRST_SAMPLES = 2;

const spread = <T>(all: readonly T[]): T[] => all.filter((_, at) => at % Math.ceil(all.length / MOST_AIMS) === 0);

/** Returns a table whose stage cannot end with this round, so that only the round's own result is weighed. */
function withoutTarget(state: BlackjackState): BlackjackState {
  const { run } = state;
  if (!run?.stage) return state;
  return changed(state, { run: { ...run, stage: { ...run.stage, target: MAX_MONEY, rounds: run.stage.rounds + 1 } } });
}

/** Weighs the uses of consumables in one round, by playing the round out on several imagined tables. */
export class Lookahead {
  private readonly controller: Controller;
  private readonly tables: readonly BlackjackState[];
  private readonly stake: number;
  private readonly odds: number;
  private readonly imagined: Set<string>;
  private readonly unaided: number[] = [];

  /** The tables differ only in the cards that the player has not seen. A round that is yet to be dealt is for `stake`. */
  constructor(
    controller: Controller,
    tables: readonly BlackjackState[],
    stake: number,
    odds: number,
    imagined: Set<string>,
  ) {
    this.controller = controller;
    this.tables = tables.map(withoutTarget);
    this.stake = stake;
    this.odds = odds;
    this.imagined = imagined;
  }

  bestUse({ id, uid }: Owned): Use | undefined {
    const [first] = this.tables as [BlackjackState];
    const { targets } = this.controller.content.product(id).def;
    const aims = this.aims(first, { type: "USE_ITEM", player: first.host as string, uid }, targets.length);
    const action = aims.length > 1 ? highest(aims, (aim) => this.gain(aim, 0, FIRST_SAMPLES)) : aims[0];
    return action && { action, gain: this.gain(action, aims.length > 1 ? FIRST_SAMPLES : 0, this.tables.length) };
  }

  /** Returns what the coming round gains in the mean, with no more help. */
  roundGain(): number {
    return (
      this.tables.reduce((sum, table) => sum + this.result(table, table) - netAssets(table), 0) / this.tables.length
    );
  }

  /** Lists an action with each of the sets of targets that it may be given. */
  private aims(state: BlackjackState, action: Action, targetsLeft: number): Action[] {
    if (targetsLeft === 0) return [action];
    const applied = tryAction(this.controller, state, action);
    const options = (applied && playerSeat(applied.state)?.choice?.options) ?? [];
    return spread(spread(options).flatMap((option) => this.aims(state, option.action, targetsLeft - 1)));
  }

  private gain(action: Action, from: number, to: number): number {
    let gain = 0;
    for (let at = from; at < to; at++) {
      const table = this.tables[at] as BlackjackState;
      const applied = tryAction(this.controller, table, action);
      if (!applied) continue;
      for (const id of gainedIn(applied.events)) this.imagined.add(id);
      this.unaided[at] ??= this.result(table, table);
      gain += this.result(applied.state, table) - (this.unaided[at] as number);
    }
    return gain / (to - from);
  }

  /** Returns the player's net assets once the round that was being played, or was about to be, is over. */
  private result(state: BlackjackState, before: BlackjackState): number {
    if (state.played > before.played || state.run?.ended) return netAssets(state);
    const turn = quietTurn(this.controller, state);
    const player = state.host as string;
    const stake = Math.min(this.stake, turn.seat(player).ledger.balance);
    try {
      if (!liveRound(state)) dealImagined(turn, player, stake);
      payRound(turn, player, playImagined(turn, player, this.odds));
    } catch (error) {
      // A product that faults here gains nothing. The real table will bench it.
      if (error instanceof ProductFault) return netAssets(before);
      throw error;
    }
    return netAssets(turn.state);
  }
}
