import {
  type Card,
  fitsBuild,
  inFoldOrder,
  liveRuleCard,
  type RuleCard,
  type Seat,
  type SeatView,
  seatView,
  synergyTagsOf,
  wareCard,
} from "@boxman/engine";
import { conditionsOf } from "./house/conditions.ts";
import type { Consequence, FinancialSide } from "./products/position-terms.ts";
import type { CardCode } from "./round/cards.ts";
import type { Composition } from "./round/composition.ts";
import type { Hand } from "./round/hand.ts";
import { cardsLeft } from "./round/shoe.ts";
import { goalMet, goalProgress, netAssets, positionsOf, recordSince } from "./run/assets.ts";
import { GOALS, type GoalId, type Tally } from "./run/goals.ts";
import { sideGoals, sideReward } from "./run/progress.ts";
import { isShopOpen } from "./run/shop.ts";
import {
  isLastStage,
  type Limits,
  limitsOf,
  newStage,
  roundOf,
  roundsLeft,
  stageMinimum,
  stageOf,
} from "./run/stages.ts";
import { type StagePay, stagePay } from "./run/targets.ts";
import {
  type BlackjackTable,
  type Outcome,
  type Phase,
  phaseOf,
  playerSeat,
  type RunEnding,
  type RunState,
  type Stage,
} from "./state.ts";
import type { DealerView, Revealed } from "./table/public-state.ts";
import { compositionOf, reserveOf } from "./table/shuffling.ts";

export interface HandView extends Hand {
  readonly active: boolean;
  readonly outcome: Outcome | null;
}

export interface PositionView extends Card {
  readonly uid: number;
  readonly side: FinancialSide;
  readonly principal: number;
  /** Counts the rounds until it is due, including the coming one. It is 0 for an unpaid loan once the run has ended. */
  readonly roundsLeft: number;
  readonly loan: { readonly owed: number; readonly consequence: Consequence } | null;
  /** For an investment, this counts the hands settled since it was opened. */
  readonly record: { readonly wins: number; readonly losses: number; readonly naturals: number } | null;
}

export interface GoalView {
  readonly id: GoalId;
  readonly name: string;
  readonly text: string;
  readonly progress: number;
  readonly target: number;
  readonly met: boolean;
  /** A side goal would pay this much if it were met now. */
  readonly reward: number;
}

/** Describes what the stage asks and pays, in a run whose stages have targets. */
export interface CheckpointView extends StagePay {
  readonly target: number;
  /** The stage has `rounds` in all, and `roundsLeft` includes the current or coming one. */
  readonly rounds: number;
  readonly roundsLeft: number;
  /** Clearing this stage wins the run. It is null in a run that has no last stage. */
  readonly lastStage: number | null;
  /** This is null in the last stage. */
  readonly nextTarget: number | null;
}

export interface RunView {
  readonly stage: number;
  readonly checkpoint: CheckpointView | null;
  /** This is null in a run that has no last round, or whose stages have targets. */
  readonly rounds: number | null;
  /** Describes the next rise of the minimum bet. It is null if the run ends first, or if its round is not known. */
  readonly rise: { readonly round: number; readonly minimum: number } | null;
  readonly netAssets: number;
  /** If stages have targets, this is the stage's. */
  readonly goal: GoalView;
  readonly sideGoals: readonly GoalView[];
  readonly ended: RunEnding | null;
}

export interface BlackjackView {
  readonly phase: Phase;
  /** This is the number of the current or coming round, counted from 1. */
  readonly round: number;
  readonly player: string | null;
  readonly seats: readonly SeatView[];
  readonly limits: Limits;
  /** These are the terms that are printed on the felt, as changed by the house rules in force. */
  readonly terms: {
    readonly naturalPercent: number;
    readonly dealerStands: number;
    readonly dealerHitsSoft: boolean;
    readonly insurancePays: number | null;
  };
  /** `upcoming` is the top cards that the viewer has been shown. */
  readonly shoe: {
    readonly left: number;
    readonly size: number;
    readonly reserve: number;
    readonly upcoming: readonly CardCode[];
    /** This is what the shoe holds when it is full, and never what is left in it. */
    readonly composition: Composition;
  };
  /** Between rounds, the dealer and the hands are those of the last round. */
  readonly dealer: DealerView;
  readonly hands: readonly HandView[];
  readonly insurance: number;
  readonly bustCover: number;
  readonly houseRules: readonly (RuleCard & { readonly silenced: boolean })[];
  /** The shop is restocked this often. It is `open` unless it has closed for the stage, or there is no run. */
  readonly shop: { readonly open: boolean; readonly stocked: "round" | "stage" };
  readonly offers: readonly { readonly card: Card; readonly price: number; readonly fits: boolean }[];
  readonly bank: readonly Card[];
  readonly positions: readonly PositionView[];
  readonly tally: Tally;
  readonly run: RunView | null;
  readonly ranked: boolean;
  readonly rigged: boolean;
}

export function viewOf(
  table: BlackjackTable,
  _viewer: string | undefined,
  { dealer, upcoming }: Revealed,
): BlackjackView {
  const { state, content, rules } = table;
  const { round, shoe, shop, run } = state;
  const seat = playerSeat(state);
  const phase = phaseOf(state);
  const { naturalPercent, dealerStands, dealerHitsSoft, insurance, insurancePays, barred } = conditionsOf(table);
  const tags = synergyTagsOf(content, seat ? inFoldOrder(seat.loadout) : []);
  return {
    phase,
    round: roundOf(table),
    player: seat?.id ?? null,
    seats: state.seats.map((each) => seatView(table, each)),
    limits: limitsOf(table),
    terms: {
      naturalPercent,
      dealerStands,
      dealerHitsSoft,
      insurancePays: insurance && !barred.insurance ? insurancePays : null,
    },
    shoe: {
      left: cardsLeft(shoe),
      size: shoe.cards.length,
      reserve: reserveOf(table),
      upcoming,
      composition: compositionOf(table),
    },
    dealer,
    hands:
      round?.hands.map((hand, place) => ({
        ...hand,
        active: phase !== "betting" && place === round.active,
        outcome: state.outcomes?.[place] ?? null,
      })) ?? [],
    insurance: round?.insurance ?? 0,
    bustCover: state.aids.bustCover,
    houseRules: state.house.map(({ id, silenced }) => ({ ...liveRuleCard(content, id, state.seats), silenced })),
    shop: { open: isShopOpen(table), stocked: rules.settings.shop.perStage ? "stage" : "round" },
    offers: shop.offers.map((offer) => ({
      card: wareCard(table, offer),
      price: offer.price,
      fits: fitsBuild(content.product(offer.id), tags),
    })),
    bank: shop.bank.map((id) => content.product(id).card),
    positions: seat ? positionViews(table, seat) : [],
    tally: state.tally,
    run: run && runView(table, run),
    ranked: state.ranked,
    rigged: state.rig !== null,
  };
}

function positionViews({ state, content }: BlackjackTable, seat: Seat): PositionView[] {
  return positionsOf(seat).map(({ id, uid, terms }) => ({
    ...content.product(id).card,
    uid,
    side: terms.side,
    principal: terms.principal,
    roundsLeft: terms.due - state.played,
    loan: terms.side === "loan" ? { owed: terms.owed, consequence: terms.consequence } : null,
    record: terms.side === "investment" ? recordSince(terms, state.tally) : null,
  }));
}

/** Returns the parts of a run's view that differ when its stages have targets. */
function targetView(table: BlackjackTable, stage: Stage): Partial<RunView> {
  const { target, rounds, number } = stage;
  const progress = netAssets(table.state);
  const text = GOALS.fortune.text(target);
  return {
    checkpoint: {
      ...stagePay(table, stage),
      target,
      rounds,
      roundsLeft: roundsLeft(table),
      lastStage: table.rules.settings.run.stages || null,
      nextTarget: isLastStage(table) ? null : newStage(table, number + 1).target,
    },
    rounds: null,
    rise: null,
    goal: { id: "fortune", name: `Stage ${number}`, text, progress, target, met: progress >= target, reward: 0 },
  };
}

function runView(table: BlackjackTable, { ended, reached, stage: current }: RunState): RunView {
  const { run, goals } = table.rules.settings;
  const stage = stageOf(table);
  const riseRound = stage * run.stageRounds + 1;
  const goalView = (id: GoalId): GoalView => ({
    id,
    name: GOALS[id].name,
    text: GOALS[id].text(goals[id].target),
    progress: goalProgress(table, id),
    target: goals[id].target,
    met: reached.includes(id) || goalMet(table, id),
    reward: id === run.goal ? 0 : sideReward(table, id),
  });
  return {
    stage,
    checkpoint: null,
    rounds: run.rounds || null,
    rise:
      ended || (run.rounds > 0 && riseRound > run.rounds)
        ? null
        : { round: riseRound, minimum: stageMinimum(table, stage + 1) },
    netAssets: netAssets(table.state),
    goal: goalView(run.goal),
    sideGoals: sideGoals(table).map(goalView),
    ended,
    ...(current && targetView(table, current)),
  };
}
