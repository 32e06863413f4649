import {
  type Build,
  DerivedStream,
  type Draws,
  deriveRngState,
  type Folding,
  fold,
  type HookContext,
  HookDraws,
  hashPlayerId,
  MAX_MONEY,
  type Member,
  type Reader,
  type TraceStep,
} from "@boxman/engine";
import type { Ending } from "../bets/line-decision.ts";
import { ROLLS, type Roll } from "../dice/roll.ts";
import type { Payout } from "../round/pay.ts";
import type { BettorChipCtx, MemoryEvent } from "./chip.ts";
import { HookContexts } from "./hook-contexts.ts";
import { type ReadSource, readerOf } from "./reads.ts";
import { guardSettlements, type Settlement, type SettlementEvent } from "./settlement.ts";

export interface SeatChipsOptions {
  readonly seed: string;
  readonly seatId: string;
  readonly build: Build;
  readonly source: ReadSource;
  readonly trace?: TraceStep<SettlementEvent[]>[];
  /** Lets a development table put forced draws before the seat's own. */
  readonly hookDraws?: (draws: Draws) => HookDraws;
}

/** Runs one seat's products once a roll's dice are final: first the bettor fold, and then `remember`. */
export class SeatChips implements Folding<SettlementEvent[]> {
  readonly hook = "onPostResolve";
  readonly build: Build;
  readonly read: Reader;
  private readonly seatId: string;
  private readonly stream: DerivedStream;
  private readonly draws: HookDraws;
  private readonly trace: TraceStep<SettlementEvent[]>[] | undefined;
  private readonly foldContexts = new HookContexts<HookContext & Pick<BettorChipCtx, "point" | "roll">>();
  private readonly memoryContexts = new HookContexts();
  private roll = ROLLS[0] as Roll;
  private point: number | null = null;
  /** Holds the settlements that the table decided. No hook is given these objects, so the guard can trust them. */
  private decided: SettlementEvent[] = [];

  constructor({ seed, seatId, build, source, trace, hookDraws }: SeatChipsOptions) {
    this.build = build;
    this.read = readerOf(source);
    this.seatId = seatId;
    this.stream = new DerivedStream(seed, deriveRngState(0, hashPlayerId(seatId)));
    this.draws = hookDraws?.(this.stream) ?? new HookDraws(this.stream);
    this.trace = trace;
  }

  see(roll: Roll, point: number | null, dicePosition: number): void {
    this.roll = roll;
    this.point = point;
    this.stream.restart(dicePosition);
  }

  /** Folds what the roll decided through the seat's products. */
  foldSettlements(payouts: Payout[]): Settlement[] {
    const effects = this.build.effects(this.hook);
    if (effects.length === 0 || payouts.length === 0) return payouts;
    this.decided = this.eventsOf(payouts);
    return this.eventsOf(fold(effects, this, this.eventsOf(payouts), this.trace), MAX_MONEY);
  }

  context(member: Member): object {
    const context = this.foldContexts.of(member, this.draws.begin(this.build.luck), this.read);
    context.point = this.point;
    context.roll = this.roll;
    return context;
  }

  guard(output: unknown, input: SettlementEvent[]): SettlementEvent[] {
    const events = guardSettlements(this.decided, output);
    if (!this.trace) return events;
    // Under a trace the input is frozen, so a hook that has handed the same settlements back has changed nothing.
    if (events.every((event, at) => event === input[at])) return input;
    // A trace is stored and shown, so it must hold nothing else that a hook has put on a settlement.
    return events.map((event, at) => (event === input[at] ? event : this.eventOf(event)));
  }

  remember(ending: Ending | null, paid: readonly Settlement[]): void {
    if (!this.build.remembers) return;
    const { roll, point } = this;
    this.build.remember({ type: "roll", roll, point, ending } satisfies MemoryEvent, this.anySide);
    if (paid.length > 0) {
      const settled: MemoryEvent = { type: "settled", events: this.eventsOf(paid), roll, point };
      this.build.remember(settled, this.notShooterSide);
    }
    if (ending) this.build.remember({ type: "roundEnd", ending } satisfies MemoryEvent, this.anySide);
  }

  private readonly anySide = (member: Member): object =>
    this.memoryContexts.of(member, this.draws.begin(this.build.luck), this.read);

  private readonly notShooterSide = (member: Member): object | undefined =>
    member.product.def.side === "shooter" ? undefined : this.anySide(member);

  eventsOf(settlements: readonly Settlement[], most?: number): SettlementEvent[] {
    return settlements.map((settlement) => this.eventOf(settlement, most));
  }

  /** Copies a settlement's own fields, with its payout and its score clipped to `most`. */
  private eventOf(settlement: Settlement, most = Number.POSITIVE_INFINITY): SettlementEvent {
    const { betId, kind, stake, principalReturned, principalLost } = settlement;
    const payout = Math.min(settlement.payout, most);
    const score = Math.min(settlement.score ?? 0, most);
    return { player: this.seatId, betId, kind, stake, payout, principalReturned, principalLost, score };
  }
}
