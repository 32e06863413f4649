import { copyOf, mutedAt, type Seat } from "@boxman/engine";
import { type Judge, logChance } from "@boxman/engine/kit";
import { conditionsOf } from "../../house/conditions.ts";
import { netAssets } from "../../run/assets.ts";
import { limitsOf, newStage } from "../../run/stages.ts";
import { type BlackjackPublicState, type BlackjackTable, playerSeat, type Stage } from "../../state.ts";
import { future, kellyShare, laterMinimums } from "./fortune-forecast.ts";
import { isForShop, knowsUse } from "./moments.ts";
import { type Outlook, oddsAfter, oddsOf } from "./outlook.ts";
import type { Race } from "./race.ts";
import type { ShoeMix } from "./shoe-mix.ts";
import { currentRace, laterRaces, laterWorth, logWorth } from "./stage-forecast.ts";
import type { Study } from "./study.ts";
import { itemWorth } from "./trials.ts";
import type { BlackjackWay } from "./way.ts";

/** A hasty bot expects this many stakes from a consumable whose tags it knows. */
const TAGGED_WORTH = 0.5;
/** A consumable is used on a bet of about this share of the bankroll. */
const AIDED_SHARE = 0.2;
/** Under a cap on profit, wins average at most this share of it. */
const CAP_REACHED = 0.85;
const LOST = -1e6;

/**
 * Judges a table by the logarithm of the chance of clearing every stage that is left. In a run without targets, it goes by
 * the logarithm of the fortune that the player can expect to end with, less the risk of bust.
 */
export class Forecast implements Judge<BlackjackPublicState> {
  readonly study: Study;
  readonly way: BlackjackWay;
  /** The forecast adds each product that comes up in what it imagines. */
  readonly imagined: Set<string>;
  /** A hasty forecast takes every product as new and goes by a consumable's tags. A careful one does neither. */
  readonly isCareful: boolean;
  private readonly minimums: number[][] = [];
  private readonly later: Race[][] = [];

  constructor(study: Study, way: BlackjackWay, isCareful: boolean, imagined: Set<string>) {
    this.study = study;
    this.way = way;
    this.isCareful = isCareful;
    this.imagined = imagined;
  }

  worth(state: BlackjackPublicState, boost = 1): number {
    if (state.run?.ended) return state.run.ended === "won" ? -LOST : LOST;
    const table = this.study.controller.table(state);
    const outlook = this.outlook(state);
    let aid = 0;
    for (const { id } of (playerSeat(state) as Seat).holdings.items) aid += this.itemValue(table, id, oddsOf(outlook));
    const stage = state.run?.stage;
    return stage ? this.stagesWorth(table, stage, outlook, aid, boost) : this.fortuneWorth(table, outlook, aid, boost);
  }

  private stagesWorth(table: BlackjackTable, stage: Stage, outlook: Outlook, aid: number, boost: number): number {
    const { races } = this.study;
    const { race } = currentRace(table, boost * oddsAfter(this.underRules(table, outlook), 0), aid);
    this.later[stage.number] ??= laterRaces(table);
    const raised = stage.target / newStage(table, stage.number).target;
    const later = laterWorth(races, this.later[stage.number] ?? [], outlook, boost, raised);
    return logWorth(races, race) + this.way.foresight * later;
  }

  private fortuneWorth(table: BlackjackTable, outlook: Outlook, aid: number, boost: number): number {
    const { way } = this;
    const { minimum, maximum } = limitsOf(table);
    const { balance } = (playerSeat(table.state) as Seat).ledger;
    const { fortune, ruin } = this.future(table, outlook, aid, boost);
    const cushion = (balance + outlook.rescue * maximum) / (minimum * Math.max(1, way.reserve / 2));
    const goal = table.rules.settings.goals.fortune.target;
    return (
      way.foresight * (logChance(Math.sqrt(fortune / goal)) + Math.log1p(-0.9 * ruin)) +
      Math.log1p(-0.99 * Math.exp(-cushion))
    );
  }

  future(table: BlackjackTable, outlook: Outlook, aid = 0, boost = 1): ReturnType<typeof future> {
    const { played } = table.state;
    this.minimums[played] ??= laterMinimums(table);
    return future(table, this.minimums[played], outlook, netAssets(table.state) + aid, boost);
  }

  /** Returns what holding a consumable is worth in cash, to a player with some odds. */
  itemValue(table: BlackjackTable, id: string, odds: number): number {
    const { def } = table.content.product(id);
    if (isForShop(def) || this.way.items === 0) return 0;
    const stakes = this.isCareful ? itemWorth(this.study, id, this.imagined) : TAGGED_WORTH * Number(knowsUse(def));
    const { minimum, maximum } = limitsOf(table);
    const { balance } = (playerSeat(table.state) as Seat).ledger;
    const share = Math.min(AIDED_SHARE, kellyShare({ wins: 1, pay: odds, losses: 1 }));
    // What a consumable adds grows with what a win pays, though by less if it only saves a loss.
    return this.way.items * stakes * Math.min(maximum, Math.max(minimum, share * balance)) * Math.sqrt(odds);
  }

  /** Returns what the player's products do with their shoe, or with another, when no house rule is in force. */
  outlook(state: BlackjackPublicState, mix: ShoeMix = this.study.mixAt(state)): Outlook {
    return this.study.outlook(playerSeat(state) as Seat, [], mix, this.isCareful, this.imagined);
  }

  /** Returns what is left of an outlook under the house rules that are in force. */
  underRules(table: BlackjackTable, outlook: Outlook): Outlook {
    const { study, isCareful, imagined } = this;
    const { state } = table;
    if (state.house.length === 0) return outlook;
    const seat = playerSeat(state) as Seat;
    const muted = mutedAt(table, seat);
    const left = muted.length > 0 ? study.outlook(seat, muted, study.mixAt(state), isCareful, imagined) : outlook;
    let { wins, pay, losses } = left;
    for (const { id } of state.house) {
      const rule = study.rule(id, isCareful);
      wins *= rule.wins;
      pay *= rule.pay;
      losses *= rule.losses;
    }
    const { profitCap } = conditionsOf(table);
    return copyOf(left, {
      wins,
      pay: profitCap === null ? pay : Math.min(pay, (CAP_REACHED * profitCap) / 100),
      losses,
    });
  }
}
