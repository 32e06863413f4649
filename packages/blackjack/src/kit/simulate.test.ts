import { expect, test } from "vitest";
import { basicPlay } from "../../test/basic-chart.ts";
import { controllerWith } from "../../test/seat.ts";
import { blackjackSettings } from "../knobs.ts";
import { classicTerms } from "../round/terms.ts";
import { FlatBettor } from "./rounds.ts";
import { plainRounds } from "./simulate.ts";
import { SolvedStrategy } from "./solved-strategy.ts";

const sum = (rounds, playRound) => Array.from({ length: rounds }, playRound).reduce((net, gain) => net + gain);
const edgeUnder = (profile, rounds) =>
  -sum(rounds, plainRounds(blackjackSettings(profile), "edge", 100)) / 100 / rounds;

test.each([
  [{}],
  [{ "play.doubleMultiplier": 3, "play.insurancePays": 3, "play.dealerHitsSoft": true, "play.resplitAces": true }],
])("under %j, the simulator and a real table of the same seed come to the same money", (rules) => {
  const controller = controllerWith(rules);
  const bettor = new FlatBettor(controller, 100);
  bettor.sit({ products: [] }, "both");
  expect(sum(2000, () => bettor.playRound())).toBe(sum(2000, plainRounds(controller.rules.settings, "both", 100)));
});

test("basic strategy meets the published edge of 0.376% within the interval of a million rounds", () => {
  expect(Math.abs(edgeUnder({}, 1_000_000) - 0.00376)).toBeLessThan(0.0023);
});

test("on the same cards, paying naturals 6 to 5 costs the published 1.36%", () => {
  const edgeAt = (pays) => edgeUnder({ "blackjack.play.naturalPays": pays }, 200_000);
  expect(edgeAt(1.2) - edgeAt(1.5)).toBeCloseTo(0.0136, 3);
});

const cardOf = (value) => `${value === 11 ? "A" : value}S`;

/** Lists the two-card hands that the solved strategy plays otherwise than the usual chart for eight decks. */
function departures(profile) {
  const terms = classicTerms(blackjackSettings(profile).play);
  const strategy = new SolvedStrategy(terms);
  const values = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
  const hands = values.flatMap((first) => values.filter((second) => second <= first).map((second) => [first, second]));
  return hands.flatMap(([first, second]) =>
    values.flatMap((upcard) => {
      const reading = { total: second === 11 ? 12 : first + second, soft: first === 11, limit: 21 };
      const may = { hit: true, double: true, split: first === second, surrender: true };
      const play = strategy.play({
        reading,
        first: cardOf(first),
        may,
        seen: { upcard: cardOf(upcard) },
        rates: terms,
      });
      const same = reading.total === 21 || play === basicPlay(reading.total, reading.soft, first, upcard, may);
      return same ? [] : `${first}+${second} on ${upcard}: ${play}`;
    }),
  );
}

test("the solved strategy is the usual chart but for two close doubles, and follows the rules when they change", () => {
  expect(departures({})).toEqual(["11+2 on 5: HIT", "11+4 on 4: HIT"]);
  expect(departures({ "blackjack.play.dealerHitsSoft": true })).toEqual(
    expect.arrayContaining([
      "6+5 on 11: DOUBLE",
      "10+5 on 11: SURRENDER",
      "10+7 on 11: SURRENDER",
      "11+8 on 6: DOUBLE",
    ]),
  );
});

test("the solved strategy is bolder when a win pays more, and uses the cards that the player has seen", () => {
  const terms = classicTerms(blackjackSettings({}).play);
  const may = { hit: true, double: true, split: false, surrender: false };
  const play = (total, seen, odds?) =>
    new SolvedStrategy(terms).play(
      { reading: { total, soft: false, limit: 21 }, first: "2S", may, seen, rates: terms },
      odds,
    );
  expect([play(9, { upcard: "8S" }), play(9, { upcard: "8S" }, 4)]).toEqual(["HIT", "DOUBLE"]);
  expect(play(16, { upcard: "KS", next: "5S" })).toBe("DOUBLE");
  expect(play(18, { upcard: "KS", hole: "9S" })).toBe("HIT");
});
