import { mulDiv, readSettings } from "@boxman/engine";
import { ROLLS, WAYS } from "../dice/roll.ts";
import { type BetFamily, type BetId, BOX_NUMBERS, betFamily, betNumber, CRAPLESS_NUMBERS } from "./bet-id.ts";
import { type BetRule, COME_OUT, type When } from "./bet-rule.ts";
import { bonusBets } from "./bonus-bets.ts";
import { lineBets } from "./line-bets.ts";
import { type Ending, lineDecision } from "./line-decision.ts";
import { numberBets } from "./number-bets.ts";
import { oneRollBets } from "./one-roll-bets.ts";
import { type Outcome, sameOutcome } from "./outcome.ts";
import { BET_KNOBS, type BetSettings, type Ratio } from "./pay-tables.ts";
import { quickBets } from "./quick-bets.ts";

export const RULE_SETS = ["casino", "quick"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** A set of bets is stored as one bit for each bet's index, in this many 32-bit words. */
export const BET_WORDS = 4;

/** Holds a bet together with what every roll does to it. */
export interface Bet {
  readonly index: number;
  readonly id: BetId;
  readonly family: BetFamily;
  readonly number: number | null;
  readonly name: string;
  readonly pays: string;
  readonly about: string;
  readonly made: When;
  readonly takenDown: When;
  readonly stance: "right" | "wrong" | null;
  readonly callable: boolean;
  readonly offOnComeOut: boolean;
  readonly staysUp: boolean;
  readonly centre: boolean;
  readonly parts: number;
  /** An odds bet stands behind this flat bet. */
  readonly flat: Bet | null;
  /** For odds, this maps the point to the most that they may be, as a multiple of the flat bet. */
  readonly caps: readonly number[];
  readonly commissionOn: Ratio | null;
  readonly level: BetId | null;
  /** This list is indexed by `cellOf`. */
  readonly outcomes: readonly (Outcome | null)[];
  /** Lists where a come or don't come bet travels to, indexed by `cellOf`. */
  readonly destinations: readonly (Bet | null)[];
}

/** Describes a spot on the layout to players. */
export interface BetView {
  readonly id: BetId;
  readonly name: string;
  readonly family: BetFamily;
  readonly number: number | null;
  readonly pays: string;
  readonly about: string;
  /** An odds bet stands behind this flat bet. */
  readonly flat: BetId | null;
  /** The bet is paid at the level under this key of `betLevels`. */
  readonly level: BetId | null;
  readonly stance: Bet["stance"];
  /** A bet in the centre of the table has lower limits. */
  readonly centre: boolean;
  readonly offOnComeOut: boolean;
}

/** Returns the cell for one point and one roll. The lookup tables in this file are indexed by cell. */
export function cellOf(point: number, dice: number): number {
  return point * WAYS + dice;
}

const CELLS = cellOf(13, 0);

/** Holds lookup tables of what every roll does to every bet at every point, for one rule set under one profile. */
export class RuleBook {
  readonly ruleSet: RuleSet;
  readonly settings: BetSettings;
  /** These numbers can be the point. */
  readonly points: readonly number[];
  readonly bets: readonly Bet[];
  /** Lists the same bets in the form that players are shown. */
  readonly views: readonly BetView[];
  readonly byId = new Map<string, Bet>();
  /** Maps a flat bet's id to its odds bet. */
  readonly odds = new Map<BetId, Bet>();
  /** Maps each cell to how that roll ends the round, if it does. */
  readonly endings: readonly (Ending | null)[];
  /** Maps each cell to the set of bets that the roll affects, so that a roll can skip all the other bets at once. */
  readonly touched = new Int32Array(CELLS * BET_WORDS);

  private readonly byName = new Map<string, Bet[]>();

  constructor(ruleSet: RuleSet, given: BetSettings = readSettings(BET_KNOBS, "craps", {})) {
    const settings = ruleSet === "quick" ? { ...given, crapless: false } : given;
    this.ruleSet = ruleSet;
    this.settings = settings;
    this.points = settings.crapless ? CRAPLESS_NUMBERS : BOX_NUMBERS;
    this.endings = this.tabulate((point, { total }) => lineDecision(point, total, settings.crapless));
    const casino = [lineBets, numberBets, oneRollBets, bonusBets].flatMap((bets) => bets(settings));
    this.bets = (ruleSet === "quick" ? quickBets(casino) : casino).map((rule, index) => this.add(rule, index));
    this.views = this.bets.map(viewOf);
    for (const bet of this.bets)
      for (const name of new Set([bet.id, bet.family])) this.byName.set(name, [...this.named(name), bet]);
  }

  /** Lists the bets that have this id or family. */
  named(name: string): readonly Bet[] {
    return this.byName.get(name) ?? [];
  }

  /** Says whether the layout has any of these bets or families. With no list, every bet is meant. */
  hasAny(names: readonly string[] | undefined): boolean {
    return names?.some((name) => this.byName.has(name)) ?? true;
  }

  /** Returns a bet that is known to be on this layout. For an id from outside, look in `byId`. */
  bet(id: BetId): Bet {
    const bet = this.byId.get(id);
    if (!bet) throw new RangeError(`${id} is not on the layout.`);
    return bet;
  }

  /** Returns the commission on a position of this size, whether it is charged up front or on a win. */
  commission({ commissionOn }: Bet, stake: number): number {
    if (!commissionOn) return 0;
    return mulDiv(mulDiv(stake, commissionOn.win, commissionOn.stake), this.settings.commission.rate, 100);
  }

  /** Returns the commission that was paid up front on a position of this size. Taking the bet down refunds it. */
  fee(bet: Bet, stake: number): number {
    return this.hasFee(bet) ? this.commission(bet, stake) : 0;
  }

  hasFee(bet: Bet): boolean {
    return bet.commissionOn !== null && this.settings.commission.upFront;
  }

  private tabulate<T>(entry: (...cell: Parameters<BetRule["decide"]>) => T | null): (T | null)[] {
    const table = Array<T | null>(CELLS).fill(null);
    for (const point of [COME_OUT, ...this.points]) {
      for (const [dice, roll] of ROLLS.entries()) table[cellOf(point, dice)] = entry(point, roll);
    }
    return table;
  }

  private add(rule: BetRule, index: number): Bet {
    const { id, odds } = rule;
    const outcomes = shared(this.tabulate(rule.decide));
    for (let cell = 0; cell < CELLS; cell++) {
      const word = cell * BET_WORDS + (index >> 5);
      if (outcomes[cell]) this.touched[word] = (this.touched[word] as number) | (1 << index);
    }
    const caps: number[] = Array(13).fill(0);
    if (odds) for (const point of [COME_OUT, ...this.points]) caps[point] = odds.cap(point);
    const bet: Bet = {
      index,
      id,
      family: betFamily(id),
      number: betNumber(id),
      name: rule.name,
      pays: rule.pays,
      about: rule.about,
      made: rule.made,
      takenDown: rule.takenDown ?? "always",
      stance: rule.stance ?? null,
      callable: rule.comeOut !== undefined,
      offOnComeOut: rule.comeOut === "off",
      staysUp: rule.staysUp ?? false,
      centre: rule.centre ?? false,
      parts: rule.parts ?? 1,
      flat: odds ? this.bet(odds.flat) : null,
      caps,
      commissionOn: rule.commissionOn ?? null,
      level: odds ? null : (rule.level ?? id),
      outcomes,
      destinations: outcomes.some((outcome) => outcome?.travelsTo)
        ? outcomes.map((outcome) => (outcome?.travelsTo ? this.bet(outcome.travelsTo) : null))
        : [],
    };
    this.byId.set(id, bet);
    if (odds) this.odds.set(odds.flat, bet);
    return bet;
  }
}

/** Makes equal outcomes one object, so that the few which a bet has stay in the processor's cache. */
function shared(outcomes: readonly (Outcome | null)[]): (Outcome | null)[] {
  const distinct: Outcome[] = [];
  return outcomes.map((outcome) => {
    const known = outcome && distinct.find((each) => sameOutcome(each, outcome));
    if (outcome && !known) distinct.push(outcome);
    return known ?? outcome;
  });
}

function viewOf({ id, name, family, number, pays, about, flat, level, stance, centre, offOnComeOut }: Bet): BetView {
  const explained = offOnComeOut ? `${about} It is off on the come-out unless called on.` : about;
  return {
    id,
    name,
    family,
    number,
    pays,
    about: explained,
    flat: flat?.id ?? null,
    level,
    stance,
    centre,
    offOnComeOut,
  };
}
