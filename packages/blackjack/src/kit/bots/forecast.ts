import { mutedAt, type Seat } from "@boxman/engine";
import { changed, type Judge, loadoutKey, logChance, remembered, withSeat } from "@boxman/engine/kit";
import { conditionsOf } from "../../house/conditions.ts";
import type { Composition } from "../../round/composition.ts";
import { netAssets } from "../../run/assets.ts";
import { limitsOf, newStage, stageMinimum } from "../../run/stages.ts";
import { type BlackjackState, playerSeat, type Stage } from "../../state.ts";
import type { Controller } from "./imagined-hands.ts";
import type { Race } from "./race.ts";
import type { Outlook, Takings } from "./rehearsal.ts";
import { currentRace, laterRaces, laterWorth, logWorth, raceOdds } from "./stage-forecast.ts";
import type { Study } from "./study.ts";
import type { BlackjackWay } from "./way.ts";

/** This is what a forecast is made from, beside the table. */
export interface Viewpoint {
  readonly controller: Controller;
  readonly study: Study;
  readonly way: BlackjackWay;
  /** Every rehearsal is on this seed, so that two loadouts differ by their products and not by their luck. */
  readonly seed: string;
  readonly imagined: Set<string>;
  /** Returns what holding a consumable is worth, in opening stakes. */
  itemWorth(id: string): number;
}

/** A run with no last round is planned as if it had this many left. */
const HORIZON = 40;
/** The products that the bot has yet to buy are expected to add this much to its wins with each round. */
const EXPECTED_GROWTH = 0.02;
/** House rules leave about this share of the wins. */
const AFTER_HOUSE_RULES = 0.85;
/** A better shop shows in the winnings by at most this share of its power, since products last longer than a shop. */
const SHOP_SHARE = 0.3;
/** The chance of going bust falls this fast with the Kelly stakes that the bankroll holds in minimum bets. */
const SAFETY = 0.6;
/** The future is worked out this many rounds at a time. */
const STEP = 2;
/** Even a player with no edge is safer with a larger bankroll. */
const LEAST_COVER = 0.04;
/** A house rule that silences a slot is in force for about this share of the rounds that matter. */
const RULE_SHARE = 0.15;
/** About these shares of rounds are won and lost. */
const [WINS, LOSSES] = [0.43, 0.48];
/** Where stages have targets, a consumable is used on a bet of about this share of the bankroll. */
const AIDED_SHARE = 0.25;
const LOST = -1e6;

const shoeNames = new Map<string, string>();
let shoesNamed = 0;
const shoeKeys = new WeakMap<Composition, string>();

/** Returns a short text that is the same for two shoes only if they hold the same cards. */
function shoeKey(composition: Composition): string {
  const key =
    shoeKeys.get(composition) ?? remembered(shoeNames, JSON.stringify(composition), () => String(shoesNamed++));
  shoeKeys.set(composition, key);
  return key;
}

/** Returns the share of the bankroll that grows it fastest, by Kelly's criterion. */
export function kellyShare(won: number, lost: number): number {
  if (lost <= 0) return 1;
  return won > lost ? Math.min(1, WINS * LOSSES * (1 / lost - 1 / won)) : 0;
}

/** Returns how many times as much a win pays as a loss costs, compared with a player who has no products. */
export function oddsOf({ won, lost }: Takings): number {
  return won / Math.max(0.01, lost);
}

/**
 * Judges a table by the logarithm of the chance of clearing every stage that is left. In a run without targets, it goes by
 * the logarithm of the fortune that the player can expect to end with, less the risk of bust.
 */
export class Forecast implements Judge<BlackjackState> {
  private readonly view: Viewpoint;
  private readonly isCareful: boolean;
  private readonly outlooks = new Map<string, Outlook>();
  private readonly minimums: number[] = [];
  private readonly later: Omit<Race, "odds">[][] = [];

  constructor(view: Viewpoint, isCareful: boolean) {
    this.view = view;
    this.isCareful = isCareful;
  }

  worth(state: BlackjackState, boost = 1): number {
    const { controller, way } = this.view;
    if (state.run?.ended) return state.run.ended === "won" ? -LOST : LOST;
    if (state.run?.stage) return this.stagesWorth(state, state.run.stage, boost);
    const seat = playerSeat(state) as Seat;
    const outlook = this.outlook(state);
    const { minimum, maximum } = limitsOf(controller.table(state));
    const { balance } = seat.ledger;
    const stake = Math.min(maximum, Math.max(minimum, balance * way.boldness * kellyShare(outlook.won, outlook.lost)));
    let items = 0;
    // What a consumable adds grows with what a win pays, though by less if it only saves a loss.
    for (const { id } of seat.holdings.items) items += this.view.itemWorth(id) * stake * Math.sqrt(oddsOf(outlook));
    const { fortune, ruin } = this.future(state, outlook, netAssets(state) + items, boost);
    const cushion = (balance + outlook.rescue * maximum) / (minimum * Math.max(1, way.reserve / 2));
    const goal = controller.rules.settings.goals.fortune.target;
    return (
      way.foresight * (logChance(Math.sqrt(fortune / goal)) + Math.log1p(-0.9 * ruin)) +
      Math.log1p(-0.99 * Math.exp(-cushion))
    );
  }

  private stagesWorth(state: BlackjackState, stage: Stage, boost: number): number {
    const { controller, way, study } = this.view;
    const table = controller.table(state);
    const { holdings, ledger } = playerSeat(state) as Seat;
    const outlook = this.outlook(state);
    const bare = study.solo("");
    const oddsWith = ({ won, lost }: Takings): number =>
      boost * raceOdds({ won: won + outlook.cash - bare.cash, lost }, bare);
    const odds = oddsWith(outlook);
    let items = 0;
    for (const { id } of holdings.items) items += this.view.itemWorth(id) * Math.sqrt(odds);
    const aid = items * Math.min(limitsOf(table).maximum, AIDED_SHARE * ledger.balance);
    const { race } = currentRace(table, oddsWith(this.thisRound(state, outlook)), aid);
    this.later[stage.number] ??= laterRaces(table);
    const raised = stage.target / newStage(table, stage.number).target;
    return logWorth(race) + way.foresight * laterWorth(this.later[stage.number] ?? [], outlook, odds, raised);
  }

  /** Returns the net assets that the player is as likely as not to end with, and the chance of going bust on the way. */
  future(state: BlackjackState, outlook: Outlook, assets: number, boost = 1): { fortune: number; ruin: number } {
    const { won, lost, cash, power, rescue } = outlook;
    const { controller } = this.view;
    const { rounds, stageRounds, spread } = controller.rules.settings.run;
    const left = rounds > 0 ? rounds - state.played : HORIZON;
    let fortune = Math.max(1, assets);
    let leastCover = Number.POSITIVE_INFINITY;
    for (let ahead = 0; ahead < left; ahead += STEP) {
      const stage = Math.floor((state.played + ahead) / stageRounds) + 1;
      this.minimums[stage] ??= stageMinimum(controller.table(state), stage);
      const minimum = this.minimums[stage];
      // A better shop takes some rounds to bring better products.
      const wins =
        AFTER_HOUSE_RULES *
        won *
        boost *
        (1 + EXPECTED_GROWTH * ahead) *
        (1 + (power - 1) * Math.min(SHOP_SHARE, ahead / HORIZON));
      const kelly = kellyShare(wins, lost);
      leastCover = Math.min(leastCover, Math.max(LEAST_COVER, kelly) * (fortune / minimum + rescue * spread));
      const share = Math.min(0.5, Math.min(minimum * spread, Math.max(minimum, (fortune * kelly) / 2)) / fortune);
      const growth =
        WINS * Math.log1p((share * wins) / WINS) + LOSSES * Math.log1p(-Math.min(0.9, (share * lost) / LOSSES));
      fortune = Math.max(1, fortune * Math.exp(Math.min(STEP, left - ahead) * (growth + share * cash)));
    }
    return { fortune, ruin: Math.exp(-SAFETY * leastCover) };
  }

  /** Returns what the coming round wins and loses, under the house rules that are in force. */
  thisRound(state: BlackjackState, outlook = this.outlook(state)): Takings {
    const { controller, study } = this.view;
    const table = controller.table(state);
    const seat = playerSeat(state) as Seat;
    let { won, lost } = outlook;
    const muted = mutedAt(table, seat);
    const changes = state.house.map(({ id }) => study.ruleEffect(id));
    if (muted.length > 0) {
      const [all, left] = [[], muted].map((each) => study.roughOutlook(seat.loadout, each, undefined)) as [
        Outlook,
        Outlook,
      ];
      changes.push({ won: left.won / all.won, lost: left.lost / all.lost });
    }
    for (const change of changes) [won, lost] = [won * change.won, lost * change.lost];
    const { profitCap } = conditionsOf(table);
    return { won: profitCap === null ? won : Math.min(won, (LOSSES * profitCap) / 100), lost };
  }

  outlook(state: BlackjackState): Outlook {
    const { controller, study, seed, imagined } = this.view;
    const seat = playerSeat(state) as Seat;
    const { composition } = state;
    const muted = mutedAt(controller.table(state), seat);
    const key = `${muted} ${composition ? shoeKey(composition) : ""} ${loadoutKey(seat.loadout, false)}`;
    return remembered(this.outlooks, key, () => {
      const rough = study.roughOutlook(seat.loadout, [], composition);
      const lasting = withSeat(state, seat.id, { loadout: changed(seat.loadout, { rules: [] }) });
      const outlook = this.isCareful
        ? study.carefulOutlook(
            changed(lasting, {
              seed,
              house: state.run?.stage ? state.house.map((rule) => ({ ...rule, silenced: true })) : [],
            }),
            oddsOf(rough),
          )
        : rough;
      for (const id of [...rough.gained, ...outlook.gained]) imagined.add(id);
      if (muted.length === 0) return outlook;
      const silenced = study.roughOutlook(seat.loadout, muted, composition);
      const shifted = (name: "won" | "lost"): number => outlook[name] + RULE_SHARE * (silenced[name] - rough[name]);
      return { ...outlook, won: shifted("won"), lost: shifted("lost") };
    });
  }
}
