import { copyOf, type Draws, inFoldOrder, type Owned, type TraceStep, type Writable } from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { Ending } from "../bets/line-decision.ts";
import type { Bet } from "../bets/rule-book.ts";
import { raiseAt } from "../chips/reactions.ts";
import type { ReadSource } from "../chips/reads.ts";
import { SeatChips } from "../chips/seat-chips.ts";
import type { Settlement, SettlementEvent } from "../chips/settlement.ts";
import type { Faces } from "../dice/faces.ts";
import type { Roll } from "../dice/roll.ts";
import { Layout } from "../round/layout.ts";
import type { Account } from "../round/play-roll.ts";
import { emitSettled } from "./positions.ts";
import { bookOf, type CrapsTurn } from "./rules.ts";
import type { CrapsSeat, RunState } from "./state.ts";

/** Connects one seat to `playRoll` at a live table. It posts money to the seat's ledger and emits the roll's events. */
export class SeatAtRoll implements Account, ReadSource {
  readonly id: string;
  /** This is null for a shooter's seat, which has no bets. */
  readonly layout: Layout | null;
  readonly account: Account = this;
  readonly chips: SeatChips | null = null;
  readonly content: CrapsTurn["content"];
  readonly ante: number;
  readonly faces: Faces | undefined;
  readonly run: RunState | null;
  readonly items: readonly Owned[];
  readonly used: CrapsSeat["used"];
  readonly trace: TraceStep<SettlementEvent[]>[] = [];
  score = 0;
  private readonly turn: CrapsTurn;
  private readonly paid: Settlement[] = [];
  private counted: Writable<CrapsSeat["wins"]> | undefined;

  constructor(turn: CrapsTurn, seat: CrapsSeat) {
    const { id, role, loadout } = seat;
    this.turn = turn;
    this.id = id;
    this.layout = role === "bettor" ? new Layout(bookOf(turn), seat.positions) : null;
    this.content = turn.content;
    this.ante = turn.state.run?.ante ?? 1;
    this.faces = turn.state.faces;
    this.run = turn.state.run;
    this.items = seat.holdings.items;
    this.used = seat.used;
    if (isEmpty(loadout)) return;
    const hookDraws = (draws: Draws): ReturnType<CrapsTurn["hookDraws"]> => turn.hookDraws(draws);
    const { seed } = turn.state;
    const trace = turn.quiet ? undefined : this.trace;
    this.chips = new SeatChips({ seed, seatId: id, build: turn.build(id), source: this, trace, hookDraws });
  }

  get balance(): number {
    return this.turn.seat(this.id).ledger.balance;
  }

  bankroll(): number {
    return this.balance;
  }

  wins(): CrapsSeat["wins"] {
    return this.turn.seat(this.id).wins;
  }

  positions(): CrapsSeat["positions"] {
    return this.layout?.positions() ?? [];
  }

  post(amount: number, cause: string, betId: BetId): number {
    return this.turn.post(this.id, amount, cause, betId);
  }

  settled(bet: Bet, settlement: Settlement, staysUp: boolean): void {
    const { kind, payout, score = 0 } = settlement;
    this.score += payout + score;
    this.paid.push(settlement);
    emitSettled(this.turn, this.id, settlement, "roll", staysUp);
    if (kind !== "win") return;
    const seat = this.turn.edit(this.id);
    // Copy the counts at a roll's first win only, since a wide layout wins many bets at once.
    this.counted ??= copyOf(seat.wins);
    this.counted[bet.id] = (this.counted[bet.id] ?? 0) + 1;
    seat.wins = this.counted;
  }

  /** Writes the positions and the chips' memories that the roll changed back to the turn's state. */
  keep(): void {
    if (this.layout?.stirred) this.turn.edit(this.id).positions = this.layout.positions();
    if (this.chips) this.turn.keep(this.id, this.chips.build);
  }

  /** Raises the same events for the seat's reactions as its `remember` hooks have been told of. */
  raise(roll: Roll, point: number | null, ending: Ending | null): void {
    const { turn, id, chips, paid } = this;
    if (!chips) return;
    raiseAt(turn, id, { type: "roll", roll, point, ending });
    if (paid.length > 0 && turn.hasHook(id, "onSettled"))
      raiseAt(turn, id, { type: "settled", events: chips.eventsOf(paid), roll, point });
    if (ending) raiseAt(turn, id, { type: "roundEnd", ending });
  }
}

export function isEmpty(loadout: CrapsSeat["loadout"]): boolean {
  return loadout.slots.length === 0 && inFoldOrder(loadout).length === 0;
}
