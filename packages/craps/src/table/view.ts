import {
  type Card,
  deepFreeze,
  findSeat,
  fitsBuild,
  inFoldOrder,
  MAX_MONEY,
  Memo,
  type Offer,
  productCard,
  type RuleCard,
  ruleCard,
  type SeatView,
  seatView,
} from "@boxman/engine";
import type { BetFamily, BetId } from "../bets/bet-id.ts";
import { COME_OUT } from "../bets/bet-rule.ts";
import type { Ending } from "../bets/line-decision.ts";
import { markedNumbers } from "../bets/outcome.ts";
import type { RuleBook } from "../bets/rule-book.ts";
import { type SkillWindow, skillWindows } from "../chips/skill.ts";
import type { Pair } from "../dice/scripted-dice.ts";
import { isWorking } from "../round/layout.ts";
import type { Limits } from "../round/placing.ts";
import { sevenOutsLeft } from "../run/run-state.ts";
import { REROLL, tagsOf } from "../run/shop.ts";
import { termsOf } from "../run/terms.ts";
import { type Stall, stallOf } from "./pace.ts";
import { bookOf, type CrapsTable } from "./rules.ts";
import {
  type CrapsSeat,
  type Phase,
  phaseOf,
  pointOf,
  type RunEnding,
  type RunState,
  shooterOf,
  wealthOf,
} from "./state.ts";

/** A spot on the layout, as it explains itself. */
export interface BetView {
  readonly id: BetId;
  readonly name: string;
  readonly family: BetFamily;
  readonly number: number | null;
  readonly pays: string;
  readonly about: string;
  /** For odds, the bet that they stand behind. */
  readonly flat: BetId | null;
  /** The key of `betLevels` that it is paid at. */
  readonly level: BetId | null;
}

export interface PositionView {
  readonly betId: BetId;
  readonly stake: number;
  /** Whether the next roll can decide it. */
  readonly working: boolean;
  readonly called: boolean | null;
  /** The numbers that a bonus bet has collected. */
  readonly marked: readonly number[];
}

export interface CrapsSeatView extends SeatView {
  readonly positions: readonly PositionView[];
  readonly wealth: number;
  readonly ready: boolean;
  readonly waitForMe: boolean;
}

export interface OfferView {
  readonly card: Card;
  /** For the player who is looking. */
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
  readonly betLevels: RunState["betLevels"];
  /** A bet's next level costs this times its present one. */
  readonly levelCost: number;
  readonly shop: {
    readonly offers: readonly OfferView[];
    readonly rerollCost: number;
    readonly items: readonly OfferView[];
  } | null;
  readonly rolls: number;
  readonly score: number;
  readonly ranked: boolean;
  readonly won: boolean;
  readonly ended: RunEnding | null;
}

export interface CrapsView {
  readonly game: "craps";
  readonly rules: string;
  /** The player whose view this is. */
  readonly you: string | null;
  readonly host: string | null;
  readonly shooter: string | null;
  readonly phase: Phase;
  readonly point: number | null;
  readonly ending: Ending | null;
  readonly rolls: number;
  readonly history: readonly Pair[];
  readonly seats: readonly CrapsSeatView[];
  /** A maximum of null is none. */
  readonly limits: { readonly min: number; readonly max: number | null };
  readonly stall: Stall | null;
  /** The skill chips that the next throw is judged by. */
  readonly skills: readonly {
    readonly product: string;
    readonly name: string;
    readonly windows: readonly SkillWindow[];
  }[];
  readonly run: RunView | null;
  readonly bets: readonly BetView[];
}

/** These parts are large and the same for every table of a profile, so they are made once, and compare by identity. */
const betViews = new WeakMap<RuleBook, readonly BetView[]>();
const limitViews = new WeakMap<Limits, CrapsView["limits"]>();

function once<Key extends object, Value>(made: WeakMap<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  if (!made.has(key)) made.set(key, deepFreeze(make(key)));
  return made.get(key) as Value;
}

function describeBets({ bets }: RuleBook): BetView[] {
  return bets.map(({ id, name, family, number, pays, about, flat, level, offOnComeOut }) => ({
    id,
    name,
    family,
    number,
    pays,
    about: offOnComeOut ? `${about} It is off on the come-out unless called on.` : about,
    flat: flat?.id ?? null,
    level,
  }));
}

function describeSeat(table: CrapsTable, seat: CrapsSeat): CrapsSeatView {
  const book = bookOf(table);
  const comeOut = table.state.puck.number === COME_OUT;
  const positions = seat.positions.map(({ betId, stake, called, marks }) => ({
    betId,
    stake,
    working: isWorking(book.bet(betId), called, comeOut),
    called,
    marked: markedNumbers(marks),
  }));
  return Object.assign(seatView(table, seat), {
    positions,
    wealth: wealthOf(seat),
    ready: seat.ready,
    waitForMe: seat.waitForMe,
  });
}

function describeRun(table: CrapsTable, run: RunState, viewer: CrapsSeat | undefined): RunView {
  const { content, state, rules } = table;
  const { ante, target, betLevels, shop, rolls, score, won, ended } = run;
  const boss = (id: string | null): RuleCard | null => (id ? ruleCard(content.rule(id)) : null);
  const tags = tagsOf(table, viewer && shop ? [viewer] : []);
  const shelf = (offers: readonly Offer[]): OfferView[] => {
    return offers.map(({ id, price }) => {
      const product = content.product(id);
      return { card: productCard(product), price: viewer?.prices[id] ?? price, fitsBuild: fitsBuild(product, tags) };
    });
  };
  return {
    ante,
    lastAnte: rules.settings.run.lastAnte || null,
    target,
    sevenOutsLeft: sevenOutsLeft(run),
    boss: boss(run.boss),
    nextBoss: boss(run.nextBoss),
    betLevels,
    levelCost: rules.settings.run.levelCost,
    shop: shop && {
      offers: shelf(shop.offers),
      rerollCost: viewer?.prices[REROLL] ?? shop.rerollCost,
      items: shelf(shop.items),
    },
    rolls,
    score,
    ranked: state.ranked,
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

/** What is the same for everyone who looks. */
function describeTable(table: CrapsTable, memo: Memo): Pick<CrapsView, "seats" | "limits" | "stall" | "skills"> {
  const { state } = table;
  const comeOut = state.puck.number === COME_OUT;
  const loadouts: unknown[] = state.seats.map(({ loadout }) => loadout);
  loadouts.push(state.shooter);
  return {
    seats: state.seats.map((seat) =>
      memo.keep(seat.id, "view", [seat, comeOut, state.run?.boss], () => describeSeat(table, seat)),
    ),
    limits: once(limitViews, termsOf(table).limits, ({ min, max }) => ({ min, max: max === MAX_MONEY ? null : max })),
    stall: stallOf(table) ?? null,
    skills: memo.keep("", "skills", loadouts, () => describeSkills(table)),
  };
}

export function view(table: CrapsTable, player: string | undefined, memo = new Memo()): CrapsView {
  const { state } = table;
  const viewer = findSeat(state, player ?? null);
  const { seats, limits, stall, skills } = memo.keep("", "table", [state], () => describeTable(table, memo));
  return {
    game: "craps",
    rules: state.ruleSet,
    you: viewer?.id ?? null,
    host: state.host,
    shooter: state.shooter,
    phase: phaseOf(state),
    point: pointOf(state.puck),
    ending: state.puck.ending,
    rolls: state.rolls,
    history: state.history,
    seats,
    limits,
    stall,
    skills,
    run: state.run && describeRun(table, state.run, viewer),
    bets: once(betViews, bookOf(table), describeBets),
  };
}
