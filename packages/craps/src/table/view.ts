import {
  type Card,
  findSeat,
  fitsBuild,
  inFoldOrder,
  liveRuleCard,
  MAX_MONEY,
  type Offer,
  type RuleCard,
  ruleCard,
  type SeatView,
  seatView,
  tagsOfSeats,
  wareCard,
} from "@boxman/engine";
import type { BetId } from "../bets/bet-id.ts";
import type { Ending } from "../bets/line-decision.ts";
import { markedNumbers } from "../bets/outcome.ts";
import type { BetView } from "../bets/rule-book.ts";
import { type SkillWindow, skillWindows } from "../chips/skill.ts";
import { FAIR_FACES, type Faces } from "../dice/faces.ts";
import type { Pair } from "../dice/scripted-dice.ts";
import { isWorking } from "../round/layout.ts";
import { highestLevel, levelsLeft } from "../run/levels.ts";
import { partySize } from "../run/ranking.ts";
import { bossesMet, rewardOf, sevenOutsLeft, spareReward } from "../run/run-state.ts";
import { REROLL } from "../run/shop.ts";
import { termsOf } from "../run/terms.ts";
import { costOf, dueBets } from "./actions/keeping.ts";
import { bookOf, type CrapsTable, phaseOf, roundOf } from "./rules.ts";
import { type CrapsSeat, type Phase, type RunEnding, type RunState, shooterOf, wealthOf } from "./state.ts";
import { type Stall, stallOf } from "./waiting.ts";

export interface PositionView {
  readonly betId: BetId;
  readonly stake: number;
  /** This is true if the next roll can decide the bet. */
  readonly working: boolean;
  readonly called: boolean | null;
  /** These are the numbers that a bonus bet has collected. */
  readonly marked: readonly number[];
}

export interface KeptView {
  readonly betId: BetId;
  readonly stake: number;
  /** `REPEAT_BETS` would add this much to the bet now, or as soon as the next round starts. */
  readonly due: number;
}

export interface CrapsSeatView extends SeatView {
  readonly positions: readonly PositionView[];
  readonly kept: readonly KeptView[];
  /** This is what putting the kept bets back would cost, with any commission. */
  readonly dueCost: number;
  readonly wealth: number;
  readonly ready: boolean;
  readonly waitForMe: boolean;
  readonly away: boolean;
  /** This counts the turns that the bettor has missed in a row. */
  readonly missed: number;
}

export interface OfferView {
  readonly card: Card;
  /** This is the price for the player whose view this is. */
  readonly price: number;
  readonly fitsBuild: boolean;
}

export interface RunView {
  readonly ante: number;
  readonly lastAnte: number | null;
  readonly target: number;
  readonly sevenOutsLeft: number | null;
  readonly boss: RuleCard | null;
  readonly nextBoss: RuleCard | null;
  /** This counts the different bosses met so far, including the one in force. */
  readonly bossesSeen: number;
  readonly betLevels: RunState["betLevels"];
  /** Raising a bet by one level costs this amount times the bet's current level. */
  readonly levelCost: number;
  /** No level above this can be bought in this ante, and only `levelsLeft` more levels. Null means no limit. */
  readonly highestLevel: number | null;
  readonly levelsLeft: number | null;
  /** A bettor may have this many bets up at once, odds aside. Null means any number. */
  readonly mostBets: number | null;
  /** This is false if the profile leaves put bets out of a run. */
  readonly putBets: boolean;
  /** Clearing the ante now would pay this, before products change it. Each seven-out takes `spareReward` off it. */
  readonly reward: number;
  readonly spareReward: number;
  readonly shop: {
    readonly offers: readonly OfferView[];
    readonly rerollCost: number;
    readonly items: readonly OfferView[];
  } | null;
  readonly rolls: number;
  readonly score: number;
  readonly ranked: boolean;
  /** How many have played in it, including any who have left. */
  readonly partySize: number;
  readonly won: boolean;
  readonly ended: RunEnding | null;
}

export interface CrapsView {
  readonly game: "craps";
  readonly rules: string;
  /** This is the player whose view this is. */
  readonly you: string | null;
  readonly host: string | null;
  readonly shooter: string | null;
  /** This seat has been named to get the dice after this round. */
  readonly nextShooter: string | null;
  readonly phase: Phase;
  readonly point: number | null;
  readonly ending: Ending | null;
  readonly rolls: number;
  readonly history: readonly Pair[];
  /** These are the numbers on the faces of each die. `waysByTotal` gives the chance of each total. */
  readonly faces: Faces;
  readonly seats: readonly CrapsSeatView[];
  /** `max` is for one bet, and `layout` for all of a bettor's bets but odds. Each is null if there is no such limit. */
  readonly limits: { readonly min: number; readonly max: number | null; readonly layout: number | null };
  readonly stall: Stall | null;
  /** These are the skill chips that will judge the next throw. */
  readonly skills: readonly {
    readonly product: string;
    readonly name: string;
    readonly windows: readonly SkillWindow[];
  }[];
  readonly run: RunView | null;
  readonly bets: readonly BetView[];
}

function describeSeat(table: CrapsTable, seat: CrapsSeat): CrapsSeatView {
  const book = bookOf(table);
  const comeOut = roundOf(table).point === null;
  const positions = seat.positions.map(({ betId, stake, called, marks }) => ({
    betId,
    stake,
    working: isWorking(book.bet(betId), called, comeOut),
    called,
    marked: markedNumbers(marks),
  }));
  const due = dueBets(table, seat);
  const kept = (seat.kept ?? []).map(({ betId, stake }) => ({
    betId,
    stake,
    due: due.find((each) => each.betId === betId)?.amount ?? 0,
  }));
  return Object.assign(seatView(table, seat), {
    positions,
    kept,
    dueCost: costOf(due),
    wealth: wealthOf(seat),
    ready: seat.ready,
    waitForMe: seat.waitForMe,
    away: seat.away ?? false,
    missed: seat.missed,
  });
}

function describeRun(table: CrapsTable, run: RunState, viewer: CrapsSeat | undefined): RunView {
  const { content, state, rules } = table;
  const { ante, target, betLevels, shop, rolls, score, won, ended } = run;
  const tags = tagsOfSeats(content, viewer && shop ? [viewer] : []);
  const shelf = (offers: readonly Offer[]): OfferView[] => {
    return offers.map((offer) => {
      const price = viewer?.prices[offer.id] ?? offer.price;
      return { card: wareCard(table, offer), price, fitsBuild: fitsBuild(content.product(offer.id), tags) };
    });
  };
  return {
    ante,
    lastAnte: rules.settings.run.lastAnte || null,
    target,
    sevenOutsLeft: sevenOutsLeft(run),
    boss: run.boss ? liveRuleCard(content, run.boss, viewer ? [viewer, ...state.seats] : state.seats) : null,
    nextBoss: run.nextBoss ? ruleCard(content.rule(run.nextBoss)) : null,
    bossesSeen: bossesMet(run).length,
    betLevels,
    levelCost: termsOf(table).levelCost,
    highestLevel: highestLevel(rules.settings, ante),
    levelsLeft: levelsLeft(rules.settings, run),
    mostBets: rules.settings.run.mostBets || null,
    putBets: rules.settings.run.putBets,
    reward: rewardOf(rules.settings, run),
    spareReward: spareReward(rules.settings, run),
    shop: shop && {
      offers: shelf(shop.offers),
      rerollCost: viewer?.prices[REROLL] ?? shop.rerollCost,
      items: shelf(shop.items),
    },
    rolls,
    score,
    ranked: state.ranked,
    partySize: partySize(state),
    won,
    ended,
  };
}

function describeSkills({ state, content }: CrapsTable): CrapsView["skills"] {
  const shooter = shooterOf(state);
  const skills: CrapsView["skills"][number][] = [];
  for (const seat of state.seats) {
    if (seat !== shooter && seat.role !== "bettor") continue;
    for (const { id } of inFoldOrder(seat.loadout)) {
      const product = content.product(id);
      if (product.def.skillThresholds)
        skills.push({ product: id, name: product.def.name, windows: skillWindows(product) });
    }
  }
  return skills;
}

export function view(table: CrapsTable, player: string | undefined): CrapsView {
  const { state } = table;
  const viewer = findSeat(state, player ?? null);
  const { point, ending } = roundOf(table);
  const { min, max, layout } = termsOf(table).limits;
  return {
    game: "craps",
    rules: state.ruleSet,
    you: viewer?.id ?? null,
    host: state.host,
    shooter: state.shooter,
    nextShooter: state.nextShooter ?? null,
    phase: phaseOf(table),
    point,
    ending,
    rolls: state.rolls,
    history: state.history,
    faces: state.faces ?? FAIR_FACES,
    seats: state.seats.map((seat) => describeSeat(table, seat)),
    limits: { min, max: max === MAX_MONEY ? null : max, layout: layout === MAX_MONEY ? null : layout },
    stall: stallOf(table) ?? null,
    skills: describeSkills(table),
    run: state.run && describeRun(table, state.run, viewer),
    bets: bookOf(table).views,
  };
}
