import {
  type Build,
  DerivedStream,
  type Draws,
  deriveRngState,
  type Folding,
  fold,
  HookDraws,
  hashPlayerId,
  hookContext,
  MAX_MONEY,
  type Member,
  NO_TARGETS,
  type TraceStep,
} from "@boxman/engine";
import { COME_OUT } from "../bets/bet-rule.ts";
import type { Ending } from "../bets/line-decision.ts";
import { ROLLS, type Roll } from "../dice/roll.ts";
import type { Decision, Layout } from "../round/layout.ts";
import type { BettorChipCtx, MemoryEvent } from "./chip.ts";
import { type ReadSource, withReads } from "./reads.ts";
import { guardSettlements, type SettlementEvent } from "./settlement.ts";

export interface SeatChipsOptions {
  readonly seed: string;
  readonly seatId: string;
  readonly build: Build;
  readonly source: ReadSource;
  readonly trace?: TraceStep<SettlementEvent[]>[];
  /** Lets a development table put forced draws before the seat's own. */
  readonly hookDraws?: (draws: Draws) => HookDraws;
}

// V8 fixes how an object holds its numbers by the first one of its shape. Begun as anything, a settlement's never have
// to be converted when the amounts outgrow small integers, which would slow every guard from then on.
bare({} as SettlementEvent);

/** One seat's products during a roll, once the dice are final: the bettor fold, and `remember`. */
export class SeatChips implements Folding<SettlementEvent[]> {
  readonly hook = "onPostResolve";
  readonly build: Build;
  readonly source: ReadSource;
  private readonly seatId: string;
  private readonly stream: DerivedStream;
  private readonly draws: HookDraws;
  private readonly trace: TraceStep<SettlementEvent[]>[] | undefined;
  private roll = ROLLS[0] as Roll;
  private point: number | null = null;
  /** What the table decided. No hook is given these objects, so the guard can trust them. */
  private decided: SettlementEvent[] = [];

  constructor({ seed, seatId, build, source, trace, hookDraws }: SeatChipsOptions) {
    this.build = build;
    this.source = source;
    this.seatId = seatId;
    this.stream = new DerivedStream(seed, deriveRngState(0, hashPlayerId(seatId)));
    this.draws = hookDraws?.(this.stream) ?? new HookDraws(this.stream);
    this.trace = trace;
  }

  see(roll: Roll, point: number, dicePosition: number): void {
    this.roll = roll;
    this.point = point === COME_OUT ? null : point;
    this.stream.restart(dicePosition);
  }

  /** Folds what the roll decided through the seat's products, and writes the amounts back. */
  foldSettlements(layout: Layout): void {
    const effects = this.build.effects(this.hook);
    if (effects.length === 0) return;
    this.decided = this.events(layout);
    const events = fold(effects, this, this.events(layout), this.trace);
    for (let each = 0; each < events.length; each++) {
      const { payout, principalReturned, score = 0 } = events[each] as SettlementEvent;
      const decision = layout.decided[each] as Decision;
      decision.payout = Math.min(payout, MAX_MONEY);
      decision.returned = principalReturned;
      decision.score = Math.min(score, MAX_MONEY);
    }
  }

  context(member: Member): BettorChipCtx {
    const { roll, point } = this;
    const rng = this.draws.begin(this.build.luck);
    const targets = member.item.targets ?? NO_TARGETS;
    return withReads(
      { knobs: member.product.knobs, memory: member.memory, rng, targets, point, roll },
      member,
      this.source,
    );
  }

  guard(output: unknown, input: SettlementEvent[]): SettlementEvent[] {
    const events = guardSettlements(this.decided, output);
    if (!this.trace) return events;
    // Under a trace the input is frozen, so a hook that has handed the same settlements back has changed nothing.
    if (events.every((event, at) => event === input[at])) return input;
    // A trace is stored and shown, so it must hold nothing else that a hook has put on a settlement.
    return events.map((event, at) => (event === input[at] ? event : bare(event)));
  }

  remember(ending: Ending | null, layout: Layout | null): void {
    if (!this.build.remembers) return;
    const { roll, point } = this;
    this.build.remember({ type: "roll", roll, point, ending } satisfies MemoryEvent, this.anySide);
    if (layout && layout.decidedCount > 0) {
      const settled: MemoryEvent = { type: "settled", events: this.events(layout), roll, point };
      this.build.remember(settled, this.notShooterSide);
    }
    if (ending) this.build.remember({ type: "roundEnd", ending } satisfies MemoryEvent, this.anySide);
  }

  private readonly anySide = (member: Member): object =>
    withReads(hookContext(member, this.draws.begin(this.build.luck)), member, this.source);

  private readonly notShooterSide = (member: Member): object | undefined =>
    member.product.def.side === "shooter" ? undefined : this.anySide(member);

  private events({ decided, decidedCount }: Layout): SettlementEvent[] {
    const events = new Array<SettlementEvent>(decidedCount);
    for (let each = 0; each < decidedCount; each++) {
      const { bet, kind, stake, payout, returned, score } = decided[each] as Decision;
      const principalLost = stake - returned;
      events[each] = {
        player: this.seatId,
        betId: bet.id,
        kind,
        stake,
        payout,
        principalReturned: returned,
        principalLost,
        score,
      };
    }
    return events;
  }
}

function bare(event: SettlementEvent): SettlementEvent {
  const { player, betId, kind, stake, payout, principalReturned, principalLost, score = 0 } = event;
  return { player, betId, kind, stake, payout, principalReturned, principalLost, score };
}
