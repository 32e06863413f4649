import { type BetId, BOX_NUMBERS, CRAPLESS_NUMBERS } from "./bet-id.ts";
import { type BetRule, COME_OUT } from "./bet-rule.ts";
import { lineDecision } from "./line-decision.ts";
import { LOSS, type Outcome, PUSH, travel, win } from "./outcome.ts";
import { type BetSettings, formatRatio, forNumber, type Ratio } from "./pay-tables.ts";

/** Describes the right or the wrong side of the line. The sides have the same bets, with winning and losing swapped. */
interface Side {
  readonly stance: "right" | "wrong";
  readonly prefix: "" | "dont-";
  readonly flat: Ratio;
  readonly numbers: readonly number[];
  readonly crapless: boolean;
  name(bet: string): string;
  odds(number: number): Ratio;
  cap(number: number): number;
}

function rightSide({ pays, oddsCap, crapless }: BetSettings): Side {
  return {
    stance: "right",
    prefix: "",
    flat: pays.pass,
    numbers: crapless ? CRAPLESS_NUMBERS : BOX_NUMBERS,
    crapless,
    name: (bet) => bet.charAt(0).toUpperCase() + bet.slice(1),
    odds: (number) => forNumber(pays.odds, number),
    cap: (number) => forNumber(oddsCap.take, number),
  };
}

function wrongSide({ pays, oddsCap }: BetSettings): Side {
  return {
    stance: "wrong",
    prefix: "dont-",
    flat: pays.dontPass,
    numbers: BOX_NUMBERS,
    crapless: false,
    name: (bet) => `Don't ${bet}`,
    odds: (number) => forNumber(pays.layOdds, number),
    cap: (number) => forNumber(oddsCap.lay, number),
  };
}

/** Returns what a total does to a line bet whose own point is `point`. On the wrong side, a come-out 12 is a push. */
function onLine(side: Side, point: number, total: number, pays: Ratio): Outcome | null {
  const ending = lineDecision(point, total, side.crapless);
  if (!ending) return null;
  const passes = ending === "natural" || ending === "winner";
  if (passes === (side.stance === "right")) return ending === "craps" && total === 12 ? PUSH : win(pays);
  return LOSS;
}

function raceOf({ stance }: Side, number: string): string {
  return stance === "right" ? `${number} rolls before a 7` : `a 7 rolls before ${number}`;
}

function firstRoll({ stance, crapless }: Side): string {
  if (stance === "wrong") return "wins on 2 or 3, pushes on 12 and loses on 7 or 11";
  return crapless ? "wins on 7" : "wins on 7 or 11 and loses on 2, 3 or 12";
}

function lineAndOdds(side: Side): BetRule[] {
  const { stance, prefix, flat } = side;
  const id = `${prefix}pass` as const;
  const pairs = side.numbers.filter((number) => number < 7);
  return [
    {
      id,
      name: side.name("pass"),
      pays: formatRatio(flat),
      about: `On the come-out it ${firstRoll(side)}. Any other number is the point: it wins if ${raceOf(side, "the point")}.`,
      made: "come-out",
      takenDown: stance === "right" ? "come-out" : "always",
      stance,
      decide: (point, { total }) => onLine(side, point, total, flat),
    },
    {
      id: `${id}-odds`,
      name: side.name("pass odds"),
      pays: pairs.map((number) => `${formatRatio(side.odds(number))} on ${number} or ${14 - number}`).join(", "),
      about: `Backs your ${side.name("pass").toLowerCase()} bet once there is a point. It wins if ${raceOf(side, "the point")}.`,
      made: "point",
      stance,
      comeOut: "on",
      odds: { flat: id, cap: (point) => (point === COME_OUT ? 0 : side.cap(point)) },
      decide: (point, { total }) => (point === COME_OUT ? null : onLine(side, point, total, side.odds(point))),
    },
  ];
}

/** Returns a flat bet that stands on a number, and its odds. */
function onNumber(side: Side, kind: "come" | "put", number: number): BetRule[] {
  const { stance, prefix, flat } = side;
  const id = `${prefix}${kind}-${number}` as BetId;
  const wins = `It wins if ${raceOf(side, `the ${number}`)}.`;
  const name = `${side.name(kind)} ${number}`;
  return [
    {
      id,
      name,
      pays: formatRatio(flat),
      about: `${kind === "put" ? "A come bet made straight onto" : `A ${side.name(kind).toLowerCase()} bet that has travelled to`} the ${number}. ${wins}`,
      made: kind === "put" ? "point" : "never",
      takenDown: stance === "right" ? "never" : "always",
      stance,
      level: `${prefix}come`,
      decide: (_point, { total }) => onLine(side, number, total, flat),
    },
    {
      id: `${prefix}${kind}-odds-${number}` as BetId,
      name: `${name} odds`,
      pays: formatRatio(side.odds(number)),
      about: `Backs your ${side.name(kind).toLowerCase()} bet on the ${number}. ${wins}`,
      made: "always",
      stance,
      comeOut: stance === "right" ? "off" : "on",
      odds: { flat: id, cap: () => side.cap(number) },
      decide: (_point, { total }) => onLine(side, number, total, side.odds(number)),
    },
  ];
}

function comeBox(side: Side): BetRule {
  const { stance, prefix, flat } = side;
  return {
    id: `${prefix}come`,
    name: side.name("come"),
    pays: formatRatio(flat),
    about: `The next roll is its own come-out: it ${firstRoll(side)}. It travels to any other number, and wins if ${raceOf(side, "that number")}.`,
    made: "point",
    stance,
    decide: (_point, { total }) => onLine(side, COME_OUT, total, flat) ?? travel(`${prefix}come-${total}` as BetId),
  };
}

/** Returns pass, come and put, their opposites, and all their odds. */
export function lineBets(settings: BetSettings): BetRule[] {
  const right = rightSide(settings);
  const sides = settings.crapless ? [right] : [right, wrongSide(settings)];
  return [
    ...sides.flatMap(lineAndOdds),
    ...sides.flatMap((side) => side.numbers.flatMap((number) => onNumber(side, "come", number))),
    // List the come boxes after the numbers, so that a bet leaves its number before the same roll brings another there.
    ...sides.map(comeBox),
    ...right.numbers.flatMap((number) => onNumber(right, "put", number)),
  ];
}
