import { type BetId, BOX_NUMBERS } from "./bet-id.ts";
import type { BetRule } from "./bet-rule.ts";
import { lineDecision } from "./line-decision.ts";
import { LOSS, mark, type Outcome, win } from "./outcome.ts";
import type { BetSettings } from "./pay-tables.ts";

/** Returns a ladder on which nothing happens until the bet has `marks` marks. */
function onCompleting(marks: number, won: Outcome): (Outcome | null)[] {
  return [...Array<null>(marks).fill(null), won];
}

function fire({ pays, crapless }: BetSettings): BetRule {
  const { four, five, six } = pays.fire;
  return {
    id: "fire",
    name: "Fire",
    pays: `${four}:1, ${five}:1, ${six}:1 for 4, 5, 6 points`,
    about: "Wins if this shooter makes four or more different points, of 4, 5, 6, 8, 9 and 10, before sevening out.",
    made: "new-shooter",
    takenDown: "new-shooter",
    centre: true,
    decide(point, { total }) {
      const ending = lineDecision(point, total, crapless);
      if (ending === "seven_out") return mark(null, [LOSS, LOSS, LOSS, LOSS, win(four), win(five)]);
      const counts = ending === "winner" && BOX_NUMBERS.some((number) => number === point);
      return counts ? mark(point, onCompleting(BOX_NUMBERS.length, win(six))) : null;
    },
  };
}

function collection(id: BetId, name: string, totals: readonly number[], toOne: number): BetRule {
  return {
    id,
    name,
    pays: `${toOne}:1`,
    about: `Wins if every one of ${totals.join(", ")} rolls before any 7.`,
    made: "after-seven",
    takenDown: "after-seven",
    centre: true,
    decide(_point, { total }) {
      if (total === 7) return LOSS;
      return totals.includes(total) ? mark(total, onCompleting(totals.length, win(toOne))) : null;
    },
  };
}

/** Returns the bets that collect numbers over many rolls. */
export function bonusBets(settings: BetSettings): BetRule[] {
  const small = [2, 3, 4, 5, 6];
  const tall = [8, 9, 10, 11, 12];
  return [
    fire(settings),
    collection("small", "Small", small, settings.pays.small),
    collection("tall", "Tall", tall, settings.pays.tall),
    collection("all", "All", [...small, ...tall], settings.pays.all),
  ];
}
