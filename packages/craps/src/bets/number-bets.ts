import { type BetId, BOX_NUMBERS, CRAPLESS_NUMBERS } from "./bet-id.ts";
import { type BetRule, race } from "./bet-rule.ts";
import { LOSS, win } from "./outcome.ts";
import { type BetSettings, formatRatio, forNumber, type Ratio } from "./pay-tables.ts";

function beforeSeven(id: BetId, name: string, number: number, pays: Ratio): BetRule {
  return {
    id,
    name: `${name} ${number}`,
    pays: formatRatio(pays),
    about: `Wins if the ${number} rolls before a 7.`,
    made: "always",
    stance: "right",
    decide: (_point, { total }) => race(total, number, 7, win(pays), LOSS),
  };
}

/** Returns the place, buy, lay, hardway and big bets. Each is decided by whether its number rolls before a 7. */
export function numberBets({ pays, crapless, commission }: BetSettings): BetRule[] {
  const numbers = crapless ? CRAPLESS_NUMBERS : BOX_NUMBERS;
  const less = (ratio: Ratio, of: string): string =>
    `${formatRatio(ratio)}, less ${commission.rate}% of the ${of}${commission.upFront ? " up front" : ""}`;
  const staysUpAndOff = { comeOut: "off", staysUp: true } as const;
  return [
    ...numbers.map((number) => ({
      ...beforeSeven(`place-${number}`, "Place", number, forNumber(pays.place, number)),
      ...staysUpAndOff,
    })),
    ...numbers.map((number) => ({
      ...beforeSeven(`buy-${number}`, "Buy", number, forNumber(pays.buy, number)),
      ...staysUpAndOff,
      pays: less(forNumber(pays.buy, number), "stake"),
      commissionOn: { win: 1, stake: 1 },
    })),
    ...BOX_NUMBERS.map((number): BetRule => {
      const ratio = forNumber(pays.lay, number);
      return {
        id: `lay-${number}`,
        name: `Lay ${number}`,
        pays: less(ratio, "winnings"),
        about: `Wins if a 7 rolls before the ${number}.`,
        made: "always",
        stance: "wrong",
        comeOut: "on",
        commissionOn: ratio,
        decide: (_point, { total }) => race(total, 7, number, win(ratio), LOSS),
      };
    }),
    ...([4, 6, 8, 10] as const).map((number): BetRule => {
      const ratio = { win: forNumber(pays.hard, number), stake: 1 };
      return {
        ...beforeSeven(`hard-${number}`, "Hard", number, ratio),
        ...staysUpAndOff,
        about: `Wins if ${number / 2} and ${number / 2} roll before any other ${number}, or a 7.`,
        centre: true,
        decide: (_point, { dice, total }) => race(total, number, 7, dice[0] === dice[1] ? win(ratio) : LOSS, LOSS),
      };
    }),
    ...([6, 8] as const).map((number) => beforeSeven(`big-${number}`, "Big", number, pays.big)),
  ];
}
