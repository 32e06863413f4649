import type { StrategyReport } from "@boxman/lab";
import { amount, columns, histogram, lineChart, quantiles, share, withInterval } from "./figures.ts";

export function strategyText({
  rolls,
  net,
  wagered,
  rollsPerSecond,
  netPerRoll,
  edge,
  curve,
  limited,
}: StrategyReport): string {
  const spread = limited?.finalBankroll;
  const figures = columns([
    ["Rolls", `${amount(rolls)}, at ${amount(rollsPerSecond)} a second`],
    ["Wagered", amount(wagered)],
    ["Net", amount(net)],
    ["Net per roll", withInterval(netPerRoll, (value) => amount(value, 4))],
    ["House edge", withInterval(edge, (value) => share(value, 3))],
    ...(limited
      ? [
          ["Sessions", amount(limited.sessions)],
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
  return [figures, ...charts, "Intervals are 95%."].join("\n\n");
}

export function strategyRows({
  rolls,
  net,
  wagered,
  rollsPerSecond,
  netPerRoll,
  edge,
  limited,
}: StrategyReport): object[] {
  const { histogram: _, ...bankroll } = limited?.finalBankroll ?? {};
  const estimates = Object.entries({ netPerRoll, edge, ...(limited && { riskOfRuin: limited.riskOfRuin }) });
  return [
    ...estimates.map(([figure, estimate]) => ({ figure, ...estimate })),
    ...Object.entries({ rolls, net, wagered, rollsPerSecond }).map(([figure, value]) => ({ figure, value })),
    ...Object.entries(bankroll).map(([quantile, value]) => ({ figure: `finalBankroll.${quantile}`, value })),
  ];
}
