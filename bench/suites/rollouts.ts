import { alarmsIn, findsEasier, type Trial } from "../../packages/server/test/rollout-trial.ts";
import { type Figure, type Measure, median } from "../suite.ts";

function falseAlarms(name: string, times: number, trial: Omit<Trial, "effect">): Figure {
  const alarms = alarmsIn(times, { ...trial, effect: 0 });
  return { name: `False alarms: ${name}`, value: (100 * alarms.length) / times, unit: `% of ${times}`, atMost: 5 };
}

function power(share: number, players: number): Figure[] {
  const times = 200;
  const found = alarmsIn(times, { steps: [[share, players]], effect: 0.1, lookEvery: 100 }).filter(findsEasier);
  const name = `Ten points, at a share of ${share}%`;
  return [
    {
      name: `${name}: found within ${players} players`,
      value: (100 * found.length) / times,
      unit: `% of ${times}`,
      atLeast: 95,
    },
    { name: `${name}: median to find it`, value: median(found.map((alarm) => alarm.players)), unit: "players" },
  ];
}

export const measure: Measure = async () => [
  falseAlarms("1,000 players, a look after each", 200, { steps: [[50, 1000]], lookEvery: 1 }),
  falseAlarms("6,000 players in three steps, 120 looks", 1000, {
    steps: [
      [10, 3000],
      [25, 2000],
      [50, 1000],
    ],
    lookEvery: 50,
  }),
  ...power(10, 40_000),
  ...power(50, 15_000),
];
