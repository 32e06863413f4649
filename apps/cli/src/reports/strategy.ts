import type { StrategyReport } from "@boxman/lab";
import { plain } from "../plain.ts";
import { amount, columns, histogram, lineChart, quantiles, share, withInterval } from "./figures.ts";

const STOP_LABELS: Readonly<Record<string, string>> = {
  stopWin: "Reached the stop-win",
  stopLoss: "Reached the stop-loss",
  shooters: "Saw every shooter",
};

export function strategyText(report: StrategyReport): string {
  const { rolls, net, wagered, rollsPerSecond, netPerRoll, edge, curve, notes, limited } = report;
  const spread = limited?.finalBankroll;
  const figures = columns([
    ["Rolls", `${amount(rolls)}, at ${amount(rollsPerSecond)} a second`],
    ["Wagered", amount(wagered)],
    ["Net", amount(net)],
    ["Net per roll", withInterval(netPerRoll, (value) => amount(value, 4))],
    ["House edge", withInterval(edge, (value) => share(value, 3))],
    ...(limited
      ? [
          ["Sessions", `${amount(limited.sessions)}, of ${amount(rolls / limited.sessions)} rolls on average`],
          ...Object.entries(limited.stops).map(([stop, part]) => [
            STOP_LABELS[stop] ?? stop,
            withInterval(part, share),
          ]),
          ["Risk of ruin", withInterval(limited.riskOfRuin, share)],
        ]
      : []),
    ...(spread ? [["Final bankroll", quantiles(spread)]] : []),
  ]);
  const charts = [
    ...(curve.length >= 8
      ? [`Net result as the rolls went by\n${lineChart([0, ...curve.map((point) => point.net)])}`]
      : []),
    ...(spread ? [`Final bankroll\n${histogram(spread)}`] : []),
  ];
  return [figures, ...notes.map(plain), ...charts, "Intervals are 95%."].join("\n\n");
}

export function strategyRows(report: StrategyReport): object[] {
  const { rolls, net, wagered, rollsPerSecond, netPerRoll, edge, notes, limited } = report;
  const { histogram: _, ...bankroll } = limited?.finalBankroll ?? {};
  const estimates = Object.entries({
    netPerRoll,
    edge,
    ...(limited && { riskOfRuin: limited.riskOfRuin, ...limited.stops }),
  });
  return [
    ...estimates.map(([figure, estimate]) => ({ figure, ...estimate })),
    ...Object.entries({ rolls, net, wagered, rollsPerSecond }).map(([figure, value]) => ({ figure, value })),
    ...Object.entries(bankroll).map(([quantile, value]) => ({ figure: `finalBankroll.${quantile}`, value })),
    ...notes.map((value) => ({ figure: "note", value })),
  ];
}
