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
  luckOf,
  MAX_MONEY,
  type Member,
  type TraceStep,
} from "@boxman/engine";
import type { Ending } from "../bets/line-decision.ts";
import { ROLLS, type Roll } from "../dice/roll.ts";
import type { Payout } from "../round/pay.ts";
import type { BettorChipCtx, MemoryEvent } from "./chip.ts";
import { HookContexts } from "./hook-contexts.ts";
import type { ReadSource } from "./reads.ts";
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

function clipped(settlement: Settlement): Settlement {
  const { payout, score = 0 } = settlement;
  if (payout <= MAX_MONEY && score <= MAX_MONEY) return settlement;
  return { ...settlement, payout: Math.min(payout, MAX_MONEY), score: Math.min(score, MAX_MONEY) };
}

/** Runs one seat's products once a roll's dice are final: first the bettor fold, and then `remember`. */
export class SeatChips implements Folding<SettlementEvent[]> {
  readonly hook = "onPostResolve";
  readonly build: Build;
  readonly source: ReadSource;
  private readonly seatId: string;
  private readonly stream: DerivedStream;
  private readonly draws: HookDraws;
  private readonly trace: TraceStep<SettlementEvent[]>[] | undefined;
  private readonly foldContexts: HookContexts<HookContext & Pick<BettorChipCtx, "point" | "roll">>;
  private readonly memoryContexts: HookContexts<HookContext>;
  /** This says for each member, by its place, whether it may be told of money. */
  private readonly seesMoney: boolean[] = [];
  private isAboutMoney = false;
  private roll = ROLLS[0] as Roll;
  private point: number | null = null;
  /** Holds the settlements that the table decided. No hook is given these objects, so the guard can trust them. */
  private decided: readonly Payout[] = [];

  constructor({ seed, seatId, build, source, trace, hookDraws }: SeatChipsOptions) {
    this.build = build;
    this.source = source;
    this.foldContexts = new HookContexts(source);
    this.memoryContexts = new HookContexts(source);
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
    this.decided = payouts;
    const folded = fold(effects, this, this.eventsOf(payouts), this.trace);
    const settlements = new Array<Settlement>(folded.length);
    for (let at = 0; at < folded.length; at++) settlements[at] = clipped(folded[at] as SettlementEvent);
    return settlements;
  }

  context(member: Member): object {
    const context = this.foldContexts.of(member, this.draws.begin(luckOf(member)));
    context.point = this.point;
    context.roll = this.roll;
    return context;
  }

  guard(output: unknown, input: SettlementEvent[]): SettlementEvent[] {
    const events = guardSettlements(this.decided, output, this.seatId);
    if (!this.trace) return events;
    // Under a trace the input is frozen, so a hook that has handed the same settlements back has changed nothing.
    if (events.every((event, at) => event === input[at])) return input;
    // A trace is stored and shown, so it must hold nothing else that a hook has put on a settlement.
    return events.map((event, at) => (event === input[at] ? event : this.eventOf(event)));
  }

  remember(ending: Ending | null, paid: readonly Settlement[]): void {
    if (!this.build.remembers) return;
    const { roll, point } = this;
    this.tell({ type: "roll", roll, point, ending }, false);
    if (paid.length > 0) this.tell({ type: "settled", events: this.eventsOf(paid), roll, point }, true);
    if (ending) this.tell({ type: "roundEnd", ending }, false);
  }

  private tell(event: MemoryEvent, isAboutMoney: boolean): void {
    this.isAboutMoney = isAboutMoney;
    this.build.remember(event, this.memoryContext);
  }

  private readonly memoryContext = (member: Member): object | undefined => {
    if (this.isAboutMoney) {
      this.seesMoney[member.place] ??= member.product.def.side !== "shooter";
      if (!this.seesMoney[member.place]) return undefined;
    }
    return this.memoryContexts.of(member, this.draws.begin(luckOf(member)));
  };

  eventsOf(settlements: readonly Settlement[]): SettlementEvent[] {
    const events = new Array<SettlementEvent>(settlements.length);
    for (let at = 0; at < settlements.length; at++) events[at] = this.eventOf(settlements[at] as Settlement);
    return events;
  }

  /** Copies a settlement's own fields. */
  private eventOf({
    betId,
    kind,
    stake,
    payout,
    principalReturned,
    principalLost,
    score = 0,
  }: Settlement): SettlementEvent {
    return { player: this.seatId, betId, kind, stake, payout, principalReturned, principalLost, score };
  }
}
