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

/** A roll at some point, and what it decided for one bettor. */
export interface Situation {
  readonly point: number | null;
  readonly roll: Roll;
  readonly ending: Ending | null;
  readonly events: readonly SettlementEvent[];
}

interface Situations {
  /** Every roll at every point, with no bets. */
  readonly rolls: readonly Situation[];
  /** Each way that each bet can be settled, alone and at its least stake. */
  readonly singles: readonly Situation[];
  /** Every roll at every point with the whole layout covered, then what earlier chips can make of that. */
  readonly crowds: readonly Situation[];
}

const NEEDS_A_POINT: readonly BetId[] = ["come", "dont-come", "pass-odds", "dont-pass-odds"];
const MADE_ON_THE_COME_OUT: readonly BetId[] = ["pass", "dont-pass", "fire", "small", "tall", "all"];
/** Odd ones among them, since a careless half or third of an even stake is still whole. */
const STAKES = [5, 30, 37, 601, 15];

let known: Situations | undefined;

/** Made by playing the real round, once. */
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
  const crowds = cells.map(({ point, roll }, at) => play(book, point, roll, STAKES[at % STAKES.length] as number));
  const bent = crowds.filter((_, at) => at % 19 === 0).map((each) => ({ ...each, events: each.events.map(bend) }));
  return {
    rolls: least.map((situation) => ({ ...situation, events: [] })),
    singles: [...singles.values()],
    crowds: [...crowds.map(thinned), ...bent],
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

/** Every roll loses some thirty propositions and hops, which are most of the work to try. Each keeps a different few. */
function thinned(situation: Situation, turn: number): Situation {
  const longShot = ({ kind, betId }: SettlementEvent): boolean =>
    kind === "loss" && ["hop", "proposition"].includes(betFamily(betId));
  return { ...situation, events: situation.events.filter((event, at) => !longShot(event) || (at + turn) % 13 === 0) };
}

/** A bonus bet takes many rolls to win, so its win is made from its loss. */
function bonusWin(book: RuleBook, lost: SettlementEvent): SettlementEvent[] {
  if (book.bet(lost.betId).family !== "bonus") return [];
  return [{ ...lost, kind: "win", payout: lost.stake * 30, principalReturned: lost.stake, principalLost: 0 }];
}

/** As a chip further left may leave it: a win of nothing or of the most there is, a refund, a score. */
function bend(event: SettlementEvent, at: number): SettlementEvent {
  if (event.kind === "win") return { ...event, payout: at % 2 === 0 ? 0 : MAX_MONEY, score: 7 };
  const principalLost = event.kind === "loss" ? at % 2 : 0;
  return { ...event, principalLost, principalReturned: event.stake - principalLost };
}

/** Scenario steps that try to bring a new table to a situation. A bet that has travelled cannot be made so simply. */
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
