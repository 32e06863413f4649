import type { Simulation } from "@boxman/lab";
import { amount, bar, columns, points, quantiles, share, withInterval } from "./figures.ts";

function summary({
  runs,
  bot,
  wins,
  stage,
  endings,
  winningPlays,
  score,
  benched,
  against,
  difference,
}: Simulation): string {
  const hundredths = (value: number): string => amount(value, 2);
  const list = (counts: Readonly<Record<string, number>>): string =>
    Object.entries(counts)
      .map(([name, count]) => `${name.replaceAll("_", " ")} ${share(count / runs)}`)
      .join(", ");
  return columns([
    ["Runs", `${amount(runs)}, by the ${bot} bot`],
    ["Win rate", withInterval(wins, share)],
    ["Stage reached", withInterval(stage, hundredths)],
    ["Endings", list(endings)],
    ...(winningPlays ? [["Length of a win", quantiles(winningPlays)]] : []),
    ...(score ? [["Score", quantiles(score)]] : []),
    ...(Object.keys(benched).length > 0 ? [["Faulted and benched", list(benched)]] : []),
    ...(against && difference
      ? [
          ["The other's win rate", withInterval(against.wins, share)],
          ["Difference in points", withInterval(difference.winRate, points)],
          ["Difference in stage", withInterval(difference.stage, hundredths)],
        ]
      : []),
  ]);
}

export function runsText(simulation: Simulation): string {
  const { survival, products } = simulation;
  const reached = survival.map(({ stage, value }) => [String(stage), share(value), bar(value)]);
  const rows = products
    .toSorted((a, b) => (b.lift?.low ?? -1) - (a.lift?.low ?? -1))
    .map(({ id, offerRate, pickRate, lift }) => [
      id,
      share(offerRate),
      share(pickRate),
      lift ? withInterval(lift, points) : "",
    ]);
  return [
    summary(simulation),
    `Runs that reached each stage\n${columns(reached, [0, 1])}`,
    ...(rows.length > 0 ? [columns([["Product", "Offered", "Picked", "Lift, in points"], ...rows], [1, 2])] : []),
    "Intervals are 95%.",
  ].join("\n\n");
}

export function runsRows({ wins, stage, survival, products, against, difference }: Simulation): object[] {
  const row = (figure: string, subject: string | number, estimate: object): object => ({
    figure,
    subject,
    ...estimate,
  });
  return [
    row("winRate", "", wins),
    row("stage", "", stage),
    ...(against ? [row("winRate", "against", against.wins), row("stage", "against", against.stage)] : []),
    ...Object.entries(difference ?? {}).map(([figure, estimate]) => row(figure, "difference", estimate)),
    ...survival.map(({ stage: subject, ...estimate }) => row("survival", subject, estimate)),
    ...products.flatMap(({ id, offerRate, pickRate, lift }) => [
      row("offerRate", id, { value: offerRate }),
      row("pickRate", id, { value: pickRate }),
      ...(lift ? [row("lift", id, lift)] : []),
    ]),
  ];
}
