import { Build, type Content, HookDraws, hookContext, type Loadout, type Member, Stream } from "@boxman/engine";
import type { BetId } from "../../bets/bet-id.ts";
import { type Bet, cellOf, type RuleBook } from "../../bets/rule-book.ts";
import { type ReadSource, readerOf } from "../../chips/reads.ts";
import { SeatChips } from "../../chips/seat-chips.ts";
import type { Settlement } from "../../chips/settlement.ts";
import { ShooterFold } from "../../chips/shooter-fold.ts";
import type { SkillInput } from "../../chips/skill.ts";
import { type Roll, rollIndex, WAYS } from "../../dice/roll.ts";
import type { Dice } from "../../dice/scripted-dice.ts";
import { isWorking, Layout, type Position } from "../../round/layout.ts";
import { type Limits, maximumOn } from "../../round/placing.ts";
import { type Account, playRoll } from "../../round/play-roll.ts";
import { type DiceBender, Round } from "../../round/round.ts";

const SEED = "trial";
/** A product is tried afresh several times, for about half a run each, so that growth and wear both show. */
const STINTS = 6;
const BLINDS_PER_STINT = 4;
const ROLLS_PER_BLIND = 24;
const ROLLS = STINTS * BLINDS_PER_STINT * ROLLS_PER_BLIND;
export const SAMPLE_LEVEL = 10;

/** The table that products are tried at: one from the middle of a run. */
export interface SampleTable {
  readonly content: Content;
  readonly book: RuleBook;
  readonly limits: Limits;
  readonly ante: number;
  readonly bankroll: number;
  readonly bets: readonly Bet[];
  /** By a bet's index, which of the `lines` totals it counts towards. */
  readonly lineOf: readonly number[];
  readonly lines: number;
}

/** Shuffled packs of all 36 rolls, so that even a short sample sees each of them equally often. */
function evenDice(): number[] {
  const stream = new Stream(SEED, "dice");
  const rolls: number[] = [];
  while (rolls.length < ROLLS) {
    const pack = Array.from({ length: WAYS }, (_, index) => index);
    while (pack.length > 0) rolls.push(...pack.splice(stream.below(pack.length), 1));
  }
  return rolls;
}

const DICE = /* @__PURE__ */ evenDice();

/**
 * A style's bets played at their maximum with one loadout, always on the same dice. What the loadout would
 * do to the dice is tallied and not done, so that two samples differ by their loadouts and never by luck.
 */
export class Sample implements Account, ReadSource, Dice, DiceBender {
  readonly content: Content;
  readonly ante: number;
  readonly balance: number;
  /** By line, for an average roll. */
  readonly won: number[];
  readonly lost: number[];
  /** By line, what bending the dice would have added to `won`. */
  readonly bent: number[];
  sevenOuts = 0;
  sevenOutsAverted = 0;
  destroyedNeighbour = false;
  private readonly table: SampleTable;
  private readonly layout: Layout;
  private readonly round: Round;
  private readonly winCounts: Partial<Record<BetId, number>> = {};
  private readonly stream = new Stream(SEED, "hooks");
  private readonly draws = new HookDraws(this.stream);
  private fold: ShooterFold | undefined;
  private thrown = 0;

  /** `percent` scales every win before the loadout sees it. */
  constructor(table: SampleTable, loadout: Loadout, muted: readonly number[], percent: number, skill?: SkillInput) {
    this.table = table;
    this.content = table.content;
    this.ante = table.ante;
    this.balance = table.bankroll;
    this.won = Array(table.lines).fill(0);
    this.lost = [...this.won];
    this.bent = [...this.won];
    this.layout = new Layout(table.book);
    this.round = new Round(table.book, this, [this.layout]);
    for (let stint = 0; stint < STINTS; stint++) this.play(new Build(table.content, loadout, muted), percent, skill);
  }

  private play(build: Build, percent: number, skill: SkillInput | undefined): void {
    const { round, stream, layout, table } = this;
    const chips = new SeatChips({ seed: SEED, seatId: SEED, build, source: this });
    this.fold = new ShooterFold([chips], this.draws, skill);
    const parts = {
      round,
      stream,
      bender: this.fold.effects().length > 0 ? this : null,
      bettors: [{ layout, account: this, chips }],
      shooter: null,
      scale: { level: (bet: Bet) => (bet.level ? SAMPLE_LEVEL : 1), percent: () => percent },
    };
    const context = { round, layout, limits: table.limits, balance: this.balance };
    for (let blind = 0; blind < BLINDS_PER_STINT; blind++) {
      for (let each = 0; each < ROLLS_PER_BLIND; each++) {
        round.next();
        for (const bet of table.bets) {
          if (layout.stakeOn(bet) > 0 || round.whyNotOffered(bet, layout)) continue;
          const most = maximumOn(bet, context);
          layout.place(bet, Math.max(bet.parts, most - (most % bet.parts)));
          if (bet.callable) layout.call(bet, true);
        }
        // Bettors' draws derive from this position, which the fixed dice would never move.
        stream.position++;
        playRoll(parts);
        if (round.ending === "seven_out") this.sevenOuts++;
      }
      for (const type of ["blindClear", "blindStart"]) build.remember({ type, ante: this.ante }, this.context);
    }
    this.destroyedNeighbour ||= build.removals.some(({ by }) => by !== null);
  }

  /** What any hook but a chip's own is given here. */
  readonly context = (member: Member): object =>
    hookContext(member, this.draws.begin(member.build.luck), readerOf(this));

  below(): number {
    return DICE[this.thrown++] as number;
  }

  bend(raw: Roll, point: number): Roll {
    const bent = (this.fold as ShooterFold).bend(raw, point);
    if (bent !== raw) {
      this.tallyBent(bent, point, 1);
      this.tallyBent(raw, point, -1);
    }
    return raw;
  }

  private tallyBent({ dice }: Roll, point: number, sign: number): void {
    const { book, lineOf } = this.table;
    const cell = cellOf(point, rollIndex(...dice));
    if (book.endings[cell] === "seven_out") this.sevenOutsAverted -= sign;
    for (const { betId, stake, called } of this.positions()) {
      const bet = book.bet(betId);
      const outcome = bet.outcomes[cell];
      if (outcome?.kind !== "win" || !isWorking(bet, called, this.round.point === null)) continue;
      const payout = (stake * (bet.level ? SAMPLE_LEVEL : 1) * outcome.payoutNumerator) / outcome.payoutDenominator;
      add(this.bent, lineOf[bet.index], sign * payout);
    }
  }

  post(amount: number): number {
    return amount;
  }

  settled(bet: Bet, { kind, payout, principalLost }: Settlement): void {
    const line = this.table.lineOf[bet.index];
    add(this.won, line, payout);
    add(this.lost, line, principalLost);
    if (kind === "win") this.winCounts[bet.id] = (this.winCounts[bet.id] ?? 0) + 1;
  }

  bankroll(): number {
    return this.balance;
  }

  wins(): Partial<Record<BetId, number>> {
    return this.winCounts;
  }

  positions(): Position[] {
    return this.layout.positions();
  }

  get rollsPerSevenOut(): number {
    return ROLLS / Math.max(1, this.sevenOuts);
  }
}

function add(totals: number[], line: number | undefined, amount: number): void {
  totals[line as number] = (totals[line as number] as number) + amount / ROLLS;
}
