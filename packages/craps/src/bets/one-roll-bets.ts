import type { BetId } from "./bet-id.ts";
import type { BetRule } from "./bet-rule.ts";
import { LOSS, netOfParts, win } from "./outcome.ts";
import type { BetSettings } from "./pay-tables.ts";

/** A proposition wins if the next roll is one of its totals. */
interface Proposition {
  readonly id: BetId;
  readonly name: string;
  readonly totals: readonly number[];
  readonly toOne: number;
}

function single({ id, name, totals, toOne }: Proposition): BetRule {
  return {
    id,
    name,
    pays: `${toOne}:1`,
    about: `Wins if the next roll is ${totals.join(", ").replace(/, (\d+)$/, " or $1")}.`,
    made: "always",
    centre: true,
    ...(totals.includes(7) && { stance: "wrong" }),
    decide: (_point, { total }) => (totals.includes(total) ? win(toOne) : LOSS),
  };
}

function combined(id: BetId, name: string, parts: readonly Proposition[]): BetRule {
  return {
    id,
    name,
    pays: parts.map((part) => `${part.toOne}:1 on ${part.name.toLowerCase()}`).join(", "),
    about: `One roll, in ${parts.length} equal parts. The part that wins is paid, less the parts that lose.`,
    made: "always",
    centre: true,
    parts: parts.length,
    decide: (_point, { total }) =>
      netOfParts(
        parts.reduce((net, part) => net + (part.totals.includes(total) ? part.toOne : -1), 0),
        parts.length,
      ),
  };
}

function hop(a: number, b: number, toOne: number): BetRule {
  return {
    id: `hop-${a}-${b}` as BetId,
    name: `Hop ${a}-${b}`,
    pays: `${toOne}:1`,
    about: `Wins if the next roll is ${a} and ${b}.`,
    made: "always",
    centre: true,
    stance: a + b === 7 ? "wrong" : "right",
    decide: (_point, { dice }) => (Math.min(...dice) === a && Math.max(...dice) === b ? win(toOne) : LOSS),
  };
}

function field({ plain, two, twelve }: BetSettings["pays"]["field"]): BetRule {
  return {
    id: "field",
    name: "Field",
    pays: `${plain}:1; ${two}:1 on 2, ${twelve}:1 on 12`,
    about: "Wins if the next roll is 2, 3, 4, 9, 10, 11 or 12.",
    made: "always",
    decide(_point, { total }) {
      if (total >= 5 && total <= 8) return LOSS;
      return win({ 2: two, 12: twelve }[total] ?? plain);
    },
  };
}

/** Returns the field, the propositions and the hops. */
export function oneRollBets({ pays }: BetSettings): BetRule[] {
  const seven: Proposition = { id: "any-7", name: "Any seven", totals: [7], toOne: pays.anySeven };
  const craps: Proposition = { id: "any-craps", name: "Any craps", totals: [2, 3, 12], toOne: pays.anyCraps };
  const eleven: Proposition = { id: "eleven", name: "Eleven", totals: [11], toOne: pays.eleven };
  const horn: Proposition[] = [
    { id: "two", name: "Two", totals: [2], toOne: pays.two },
    { id: "three", name: "Three", totals: [3], toOne: pays.three },
    eleven,
    { id: "twelve", name: "Twelve", totals: [12], toOne: pays.twelve },
  ];
  const faces = [1, 2, 3, 4, 5, 6];
  return [
    field(pays.field),
    ...[seven, craps, ...horn].map(single),
    combined("horn", "Horn", horn),
    combined("world", "World", [...horn, seven]),
    combined("c-and-e", "C and E", [craps, eleven]),
    ...faces.flatMap((a) => faces.slice(a - 1).map((b) => hop(a, b, a === b ? pays.hop.pair : pays.hop.easy))),
  ];
}
