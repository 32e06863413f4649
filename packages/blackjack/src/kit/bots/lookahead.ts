import { type Action, copyOf, MAX_MONEY, type Owned, ProductFault, type SeatState } from "@boxman/engine";
import { gainedIn, highest, quietTurn, tryAction } from "@boxman/engine/kit";
import { netAssets } from "../../run/assets.ts";
import { type BlackjackState, liveRound, playerSeat } from "../../state.ts";
import type { Revealed } from "../../table/public-state.ts";
import { payRound } from "../../table/showdown.ts";
import type { Bet } from "./bets.ts";
import { dealImagined, type Imagination } from "./imagination.ts";

/** A use of a consumable, with how much it adds to the worth of the round in the mean. */
export interface Use {
  readonly action: Action;
  readonly gain: number;
}

/** Names some successive samples of the cards that a player has not seen. */
export interface Samples {
  readonly seed: string;
  readonly first: number;
  readonly count: number;
}

const MOST_AIMS = 14;
/** Each way to aim a consumable is tried on this many tables, and only the best is tried on the rest. */
const FIRST_SAMPLES = 3;

const spread = <T>(all: readonly T[]): T[] => all.filter((_, at) => at % Math.ceil(all.length / MOST_AIMS) === 0);

/** Returns a table whose stage cannot end with this round, so that only the round's own result is weighed. */
function withoutTarget(state: BlackjackState): BlackjackState {
  const { run } = state;
  if (!run?.stage) return state;
  const stage = copyOf(run.stage, { target: MAX_MONEY, rounds: run.stage.rounds + 1 });
  return copyOf(state, { run: copyOf(run, { stage }) });
}

/** Weighs what may be done in one round, by playing the round out at tables that differ only in the unseen cards. */
export class Lookahead {
  private readonly imagination: Imagination;
  private readonly tables: readonly BlackjackState[];
  private readonly bet: Bet;
  private readonly imagined: Set<string>;
  private readonly unaided: number[] = [];

  constructor(imagination: Imagination, known: SeatState, samples: Samples, bet: Bet, imagined: Set<string>) {
    const table = withoutTarget(imagination.table(known, samples.seed));
    this.imagination = imagination;
    this.tables = Array.from({ length: samples.count }, (_, at) =>
      imagination.redealt(table, known.revealed as Revealed, samples.first + at),
    );
    this.bet = bet;
    this.imagined = imagined;
  }

  bestUse({ id, uid }: Owned): Use | undefined {
    const [first] = this.tables as [BlackjackState];
    const { targets } = this.imagination.controller.content.product(id).def;
    const aims = this.aims(first, { type: "USE_ITEM", player: first.host as string, uid }, targets.length);
    const action = aims.length > 1 ? highest(aims, (aim) => this.gain(aim, 0, FIRST_SAMPLES)) : aims[0];
    return action && { action, gain: this.gain(action, aims.length > 1 ? FIRST_SAMPLES : 0, this.tables.length) };
  }

  /** Lists what the coming round gains at each table, with no more help. */
  nets(): number[] {
    return this.tables.map((table) => this.net(table, table));
  }

  /** Lists an action with each of the sets of targets that it may be given. */
  private aims(state: BlackjackState, action: Action, targetsLeft: number): Action[] {
    if (targetsLeft === 0) return [action];
    const applied = tryAction(this.imagination.controller, state, action);
    const options = (applied && playerSeat(applied.state)?.choice?.options) ?? [];
    return spread(spread(options).flatMap((option) => this.aims(state, option.action, targetsLeft - 1)));
  }

  private gain(action: Action, from: number, to: number): number {
    const { worth } = this.bet;
    let gain = 0;
    for (let at = from; at < to; at++) {
      const table = this.tables[at] as BlackjackState;
      const applied = tryAction(this.imagination.controller, table, action);
      if (!applied) continue;
      for (const id of gainedIn(applied.events)) this.imagined.add(id);
      this.unaided[at] ??= worth(this.net(table, table));
      gain += worth(this.net(applied.state, table)) - (this.unaided[at] as number);
    }
    return gain / (to - from);
  }

  /** Returns what the player has gained since `before`, once the round that was being played, or was about to be, is over. */
  private net(state: BlackjackState, before: BlackjackState): number {
    if (state.played > before.played || state.run?.ended) return netAssets(state) - netAssets(before);
    const turn = quietTurn(this.imagination.controller, state);
    const player = state.host as string;
    try {
      if (!liveRound(state)) dealImagined(turn, player, Math.min(this.bet.stake, turn.seat(player).ledger.balance));
      payRound(turn, player, this.imagination.playOut(turn, player, this.bet.odds));
    } catch (error) {
      // A product that faults here gains nothing. The real table will bench it.
      if (error instanceof ProductFault) return 0;
      throw error;
    }
    return netAssets(turn.state) - netAssets(before);
  }
}
