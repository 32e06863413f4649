import { deepFreeze, type JsonObject, MAX_MONEY } from "@boxman/engine";
import { type BetId, betFamily } from "../bets/bet-id.ts";
import { COME_OUT } from "../bets/bet-rule.ts";
import type { Ending } from "../bets/line-decision.ts";
import { RuleBook } from "../bets/rule-book.ts";
import type { SettlementEvent } from "../chips/settlement.ts";
import type { SkillInput } from "../chips/skill.ts";
import { ROLLS, type Roll } from "../dice/roll.ts";
import { scriptedDice } from "../dice/scripted-dice.ts";
import { Layout } from "../round/layout.ts";
import { FIRST_PUCK } from "../round/puck.ts";
import { Round } from "../round/round.ts";

/** Describes a roll at some point, and what it decided for one bettor. */
export interface Situation {
  readonly point: number | null;
  readonly roll: Roll;
  readonly ending: Ending | null;
  readonly events: readonly SettlementEvent[];
}

interface Situations {
  /** Lists every roll at every point, with no bets. */
  readonly rolls: readonly Situation[];
  /** Lists each way that each bet can be settled, alone and at its smallest stake. */
  readonly singles: readonly Situation[];
  /**
   * Lists every roll at every point with the whole layout covered, and then some of those as earlier chips might change
   * them.
   */
  readonly fullLayouts: readonly Situation[];
}

const NEEDS_A_POINT: readonly BetId[] = ["come", "dont-come", "pass-odds", "dont-pass-odds"];
const MADE_ON_THE_COME_OUT: readonly BetId[] = ["pass", "dont-pass", "fire", "small", "tall", "all"];
/** Some stakes are odd, because an even stake would hide a hook that halves it without rounding. */
const STAKES = [5, 30, 37, 601, 15];

let known: Situations | undefined;

/** Returns the situations to probe with. They are made once, by playing real rounds. */
export function probeSituations(): Situations {
  known ??= deepFreeze(playAll(new RuleBook("casino")));
  return known;
}

function playAll(book: RuleBook): Situations {
  const cells = [COME_OUT, ...book.points].flatMap((point) => ROLLS.map((roll) => ({ point, roll })));
  const least = cells.map(({ point, roll }) => play(book, point, roll, 1));
  const singles = new Map<string, Situation>();
  for (const situation of least) {
    for (const event of [...situation.events, ...situation.events.flatMap((each) => bonusWin(book, each))]) {
      const key = JSON.stringify(event);
      if (!singles.has(key)) singles.set(key, { ...situation, events: [event] });
    }
  }
  const fullLayouts = cells.map(({ point, roll }, at) => play(book, point, roll, STAKES[at % STAKES.length] as number));
  const bent = fullLayouts.filter((_, at) => at % 19 === 0).map((each) => ({ ...each, events: each.events.map(bend) }));
  return {
    rolls: least.map((situation) => ({ ...situation, events: [] })),
    singles: [...singles.values()],
    fullLayouts: [...fullLayouts.map(withFewerLongShots), ...bent],
  };
}

function play(book: RuleBook, point: number, roll: Roll, stake: number): Situation {
  const layout = new Layout(book);
  for (const bet of book.bets) {
    if (point !== COME_OUT || !NEEDS_A_POINT.includes(bet.id)) layout.place(bet, stake * bet.parts);
  }
  const round = new Round(book, scriptedDice([roll.dice]), [layout], { ...FIRST_PUCK, number: point });
  round.roll();
  const events = round.settle().map((payout) => ({ player: "player", ...payout, score: 0 }));
  return { point: point === COME_OUT ? null : point, roll, ending: round.ending, events };
}

/**
 * Keeps only a few of the thirty or so propositions and hops that every roll loses, because they are slow to probe.
 * Each roll keeps different ones.
 */
function withFewerLongShots(situation: Situation, turn: number): Situation {
  const longShot = ({ kind, betId }: SettlementEvent): boolean =>
    kind === "loss" && ["hop", "proposition"].includes(betFamily(betId));
  return { ...situation, events: situation.events.filter((event, at) => !longShot(event) || (at + turn) % 13 === 0) };
}

/** Makes a bonus bet's win from its loss, because a real win takes many rolls. */
function bonusWin(book: RuleBook, lost: SettlementEvent): SettlementEvent[] {
  if (book.bet(lost.betId).family !== "bonus") return [];
  return [{ ...lost, kind: "win", payout: lost.stake * 30, principalReturned: lost.stake, principalLost: 0 }];
}

/**
 * Changes a settlement as an earlier chip might, by paying nothing or the maximum, refunding a loss or adding score.
 */
function bend(event: SettlementEvent, at: number): SettlementEvent {
  if (event.kind === "win") return { ...event, payout: at % 2 === 0 ? 0 : MAX_MONEY, score: 7 };
  const principalLost = event.kind === "loss" ? at % 2 : 0;
  return { ...event, principalLost, principalReturned: event.stake - principalLost };
}

/**
 * Returns scenario steps that try to bring a new table to a situation. They cannot make a come bet that has travelled.
 */
export function stepsTo({ point, roll, events }: Situation, skill?: SkillInput): JsonObject[] {
  const bets = (early: boolean): JsonObject[] =>
    events
      .filter(({ betId }) => MADE_ON_THE_COME_OUT.includes(betId) === early)
      .map(({ betId, stake }) => ({ bet: betId, amount: stake }));
  const setPoint = ROLLS.find(({ total }) => total === point);
  return [
    ...bets(true),
    ...(setPoint ? [{ roll: setPoint.dice }] : []),
    ...bets(false),
    { roll: roll.dice, ...(skill && { skill }) },
  ];
}
