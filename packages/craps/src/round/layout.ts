import type { BetId } from "../bets/bet-id.ts";
import { markedNumbers, type Outcome, type PayoutKind, PUSH } from "../bets/outcome.ts";
import { BET_WORDS, type Bet, type RuleBook } from "../bets/rule-book.ts";

/** A position is one player's money on one bet. A table saves it in this form. */
export interface Position {
  readonly betId: BetId;
  readonly stake: number;
  /** This is true if the player has called the bet on, false if they have called it off, and otherwise null. */
  readonly called: boolean | null;
  /** This holds one bit for each number that a bonus bet has collected. */
  readonly marks: number;
}

interface Spot {
  readonly bet: Bet;
  stake: number;
  called: boolean | null;
  marks: number;
}

/** A decision records a position that a roll has taken off the layout, and what the roll did to it. */
export interface Decision {
  readonly bet: Bet;
  readonly outcome: Outcome;
  readonly kind: PayoutKind;
  readonly stake: number;
  readonly called: boolean | null;
}

/** Says how much one player has on each bet. */
export interface Stakes {
  stakeOn(bet: Bet): number;
}

const NOTHING_DECIDED: readonly Decision[] = [];

/**
 * A layout holds one player's bets. It changes in place, because a simulation rolls it millions of times a second. A
 * live table builds one from its saved positions for each action that changes them.
 */
export class Layout implements Stakes {
  readonly rules: RuleBook;
  /** This lists the positions that the last roll decided, in the rule book's order. */
  decided: readonly Decision[] = NOTHING_DECIDED;
  /** This is true if the last roll decided, moved or marked any of these bets. */
  stirred = false;
  /** This is the sum of all the stakes. */
  total = 0;
  private readonly spots: (Spot | undefined)[];
  /** This bit set has one bit for each bet, which is set while the bet has a stake. */
  private readonly up: number[] = [0, 0, 0, 0];
  /** This counts the 32-bit words of `up` that have ever been used, so that loops can skip the rest. */
  private words = 0;

  constructor(rules: RuleBook, positions: readonly Position[] = []) {
    this.rules = rules;
    this.spots = new Array(rules.bets.length);
    this.reset(positions);
  }

  /** Replaces whatever is on the layout with these positions. */
  reset(positions: readonly Position[]): void {
    for (let word = 0; word < this.words; word++) {
      while (this.up[word] !== 0) this.clear(this.lowest(word, this.up[word] as number));
    }
    for (const { betId, stake, called, marks } of positions) {
      const spot = this.put(this.rules.bet(betId), stake);
      spot.called = called;
      spot.marks = marks;
    }
  }

  positions(): Position[] {
    const positions: Position[] = [];
    for (let word = 0; word < this.words; word++) {
      for (let bits = this.up[word] as number; bits !== 0; bits &= bits - 1) {
        const { bet, stake, called, marks } = this.lowest(word, bits);
        positions.push({ betId: bet.id, stake, called, marks });
      }
    }
    return positions;
  }

  stakeOn(bet: Bet): number {
    const spot = this.spots[bet.index];
    return spot === undefined ? 0 : spot.stake;
  }

  /** Makes a position, or adds to it. */
  place(bet: Bet, stake: number): void {
    this.put(bet, stake);
  }

  /** Puts a winning bet back on the layout, still called on or off if it was before. */
  restore({ bet, stake, called }: Decision): void {
    this.put(bet, stake).called = called;
  }

  /** Takes a position off, and returns its stake. */
  remove(bet: Bet): number {
    const spot = this.spots[bet.index];
    return spot ? this.clear(spot) : 0;
  }

  call(bet: Bet, working: boolean): void {
    const spot = this.spots[bet.index];
    if (spot) spot.called = working;
  }

  /** Moves, marks and takes off the bets that a roll touches. */
  resolve(cell: number, comeOut: boolean): void {
    this.decided = NOTHING_DECIDED;
    this.stirred = false;
    for (let word = 0; word < this.words; word++) {
      let bits = (this.up[word] as number) & (this.rules.touched[cell * BET_WORDS + word] as number);
      for (; bits !== 0; bits &= bits - 1) {
        const spot = this.lowest(word, bits);
        const { bet } = spot;
        if (isWorking(bet, spot.called, comeOut)) this.meet(spot, bet.outcomes[cell] as Outcome, cell);
        // Odds that are off are returned to the player when their flat bet is decided.
        else if (bet.flat) this.meet(spot, PUSH, cell);
      }
    }
  }

  private meet(spot: Spot, outcome: Outcome, cell: number): void {
    const { kind } = outcome;
    this.stirred = true;
    if (kind === "travel") {
      this.put(spot.bet.destinations[cell] as Bet, this.clear(spot));
    } else if (kind === "mark") {
      spot.marks |= outcome.mark;
      const reached = outcome.ladder[markedNumbers(spot.marks).length];
      if (reached) this.meet(spot, reached, cell);
    } else {
      const decision = { bet: spot.bet, outcome, kind, called: spot.called, stake: this.clear(spot) };
      if (this.decided === NOTHING_DECIDED) this.decided = [decision];
      else (this.decided as Decision[]).push(decision);
    }
  }

  /** Returns the spot of the lowest bit that is set. */
  private lowest(word: number, bits: number): Spot {
    return this.spots[word * 32 + 31 - Math.clz32(bits & -bits)] as Spot;
  }

  private put(bet: Bet, stake: number): Spot {
    const { index } = bet;
    const word = index >> 5;
    let spot = this.spots[index];
    if (spot === undefined) {
      spot = { bet, stake: 0, called: null, marks: 0 };
      this.spots[index] = spot;
      this.words = Math.max(this.words, word + 1);
    }
    spot.stake += stake;
    this.total += stake;
    this.up[word] = (this.up[word] as number) | (1 << index);
    return spot;
  }

  private clear(spot: Spot): number {
    const { stake } = spot;
    const { index } = spot.bet;
    this.up[index >> 5] = (this.up[index >> 5] as number) & ~(1 << index);
    this.total -= stake;
    spot.stake = 0;
    spot.called = null;
    spot.marks = 0;
    return stake;
  }
}

/** Says whether a bet is in play for the next roll. */
export function isWorking(bet: Bet, called: boolean | null, comeOut: boolean): boolean {
  return called ?? !(comeOut && bet.offOnComeOut);
}
