import type { SessionStop } from "@boxman/engine/kit";
import type { ReadSource } from "../../chips/reads.ts";
import { facedDice } from "../../dice/faces.ts";
import { Layout, type Position } from "../../round/layout.ts";
import { playRoll, type RollParts } from "../../round/play-roll.ts";
import { FIRST_PUCK, type Puck } from "../../round/puck.ts";
import { Round } from "../../round/round.ts";
import { type Loadouts, type LonePlayer, type Seating, seatProducts } from "../lone-player.ts";
import type { Plan, Stops } from "./orders.ts";
import { type Counts, type Funds, StrategyBettor } from "./strategy-bettor.ts";

/** Holds everything that a strategy's next roll depends on, except the dice and the bankroll. It is plain JSON. */
export interface Situation extends Counts {
  readonly puck: Puck;
  readonly positions: readonly Position[];
  readonly loadouts: Loadouts;
  /** This is what the shooter has won so far, if a limit depends on it. It is null once that limit has been reached. */
  readonly shooterNet: number | null;
}

export function firstSituation({ loadouts }: LonePlayer, { counted }: Plan): Situation {
  const none = counted.map(() => 0);
  return { puck: FIRST_PUCK, positions: [], loadouts, steps: none, made: none, shooterNet: 0 };
}

function reached({ loss, win }: Stops, net: number): SessionStop | null {
  if (net >= win) return "stopWin";
  return net <= -loss ? "stopLoss" : null;
}

/** Plays a strategy at a table of its own, with the same `playRoll` as a live table. It can resume from any situation. */
export class StrategyTable {
  readonly bettor: StrategyBettor;
  /** This says why the session's betting has stopped. Bets that cannot come down are still played out. */
  stop: SessionStop | null = null;
  private readonly player: LonePlayer;
  private readonly plan: Plan;
  private readonly seating: Seating;
  private parts: RollParts;
  /** The products were seated with these loadouts. */
  private seated: Loadouts;
  private unlimited = false;
  /** The session's limits count from this wealth. They do not apply if it is null. */
  private bankroll: number | null = null;
  /** The shooter's limits count from this wealth. It is null once one has been reached. */
  private shooterStart: number | null = 0;
  private shooters = 0;
  /** The orders are skipped after a roll that changed nothing, as most rolls do, because they would do nothing new. */
  private changed = true;

  constructor(player: LonePlayer, plan: Plan, { seed, stream, intercept }: Omit<Seating, "source">) {
    const { book, content, faces } = player;
    const layout = new Layout(book);
    const round = new Round(book, facedDice(intercept?.(stream, "dice") ?? stream, faces), [layout]);
    const bettor = new StrategyBettor(plan, round, layout);
    const source: ReadSource = {
      content,
      ante: 1,
      faces,
      bankroll: () => bettor.balance,
      wins: () => bettor.wins ?? {},
      positions: () => layout.positions(),
    };
    this.bettor = bettor;
    this.player = player;
    this.plan = plan;
    this.seating = { seed, stream, intercept, source };
    this.seated = player.loadouts;
    this.parts = this.partsFor(player.loadouts);
  }

  /** Sets the table up as it was in a situation. `bankroll` is the wealth that the session began with, if in one. */
  resume(from: Situation, funds: Funds, bankroll: number | null): void {
    const { bettor } = this;
    bettor.layout.reset(from.positions);
    bettor.round.resume(from.puck);
    bettor.resume(from, funds);
    bettor.wins = this.player.readsWins ? {} : null;
    if (!this.holds(from.loadouts)) {
      this.seated = from.loadouts;
      this.parts = this.partsFor(from.loadouts);
    }
    this.unlimited = funds.unlimited;
    this.bankroll = bankroll;
    this.shooterStart = from.shooterNet === null ? null : bettor.wealth - from.shooterNet;
    this.shooters = 0;
    this.stop = null;
    this.changed = true;
  }

  situation(): Situation {
    const { bettor, shooterStart } = this;
    const { steps, made } = bettor.counts();
    const shooterNet = shooterStart === null ? null : this.plan.shooterStops ? bettor.wealth - shooterStart : 0;
    const loadouts = this.loadouts();
    return { puck: bettor.round.save(), positions: bettor.layout.positions(), loadouts, steps, made, shooterNet };
  }

  /** This is true once the player has nothing left, or has stopped and has nothing on the layout. */
  get isOver(): boolean {
    const { balance, layout } = this.bettor;
    return layout.total === 0 && (this.stop !== null || (balance === 0 && !this.unlimited));
  }

  /** Says whether a new shooter is about to roll at a table that is just as it was when the session began. */
  get isAsNew(): boolean {
    const { bettor } = this;
    const isClear = bettor.layout.total === 0 && bettor.round.isAt("new-shooter") && this.stop === null;
    return isClear && bettor.isAtFirstStakes && this.holds(this.player.loadouts);
  }

  /**
   * Bets and rolls until the rolls run out or the session is over, and returns how many rolls were played. With
   * `untilAsNew`, it also returns after a roll that leaves the table as new.
   */
  play(rolls: number, untilAsNew = false): number {
    const { bettor, plan } = this;
    const { layout, round } = bettor;
    const hasStops = plan.stops !== null || plan.shooterStops !== null;
    let played = 0;
    while (played < rolls) {
      if (hasStops) this.checkStops();
      const { point } = round;
      const { total } = layout;
      if (this.changed) {
        if (this.stop === null && this.shooterStart !== null) bettor.bet();
        else bettor.standDown();
        if (this.isOver) break;
      }
      // One order may make room for an earlier one, so they are looked over again after any that moved money.
      const moved = layout.total !== total;
      playRoll(this.parts);
      played++;
      const { ending } = round;
      this.changed = moved || layout.stirred || point === null || ending !== null;
      if (ending === null) continue;
      this.endRound(ending === "seven_out");
      if (untilAsNew && this.isAsNew) break;
    }
    return played;
  }

  private endRound(sevenedOut: boolean): void {
    const { bettor } = this;
    bettor.round.next();
    bettor.endRound(sevenedOut);
    if (!sevenedOut) return;
    this.shooterStart = bettor.wealth;
    if (++this.shooters === this.plan.shooters) this.stop ??= "shooters";
  }

  private checkStops(): void {
    const { stops, shooterStops } = this.plan;
    const { bankroll, shooterStart } = this;
    const { wealth } = this.bettor;
    if (stops && bankroll !== null) this.stop ??= reached(stops, wealth - bankroll);
    if (shooterStops && shooterStart !== null && reached(shooterStops, wealth - shooterStart)) this.shooterStart = null;
    this.changed ||= this.stop !== null || this.shooterStart === null;
  }

  private partsFor(loadouts: Loadouts): RollParts {
    const { bettor, seating } = this;
    const { chips, shooter, bender } = seatProducts(this.player, loadouts, seating);
    const bettors = [{ layout: bettor.layout, account: bettor, chips }];
    return { round: bettor.round, stream: seating.stream, bender, bettors, shooter, scale: null };
  }

  private loadouts(): Loadouts {
    const { bettors, shooter } = this.parts;
    return {
      bettor: bettors[0]?.chips?.build.loadout() ?? this.seated.bettor,
      shooter: shooter?.build.loadout() ?? this.seated.shooter,
    };
  }

  /** Says whether the products were seated with these very loadouts, and have remembered nothing since. */
  private holds({ bettor, shooter }: Loadouts): boolean {
    const now = this.loadouts();
    return now.bettor === bettor && now.shooter === shooter;
  }
}
