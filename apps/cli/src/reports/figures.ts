import type { Estimate, Spread } from "@boxman/lab";
import pc from "picocolors";
import { widthOf } from "../terminal/wrap.ts";

export function amount(value: number, digits = 0): string {
  return value.toLocaleString("en", { maximumFractionDigits: digits, signDisplay: "negative" });
}

export function share(value: number, digits = 1): string {
  return `${(value * 100).toFixed(digits)}%`;
}

export function points(value: number): string {
  return `${value > 0 ? "+" : ""}${(value * 100).toFixed(1)}`;
}

export function withInterval({ value, low, high }: Estimate, show: (value: number) => string): string {
  return Number.isFinite(low) ? `${show(value)} ${pc.dim(`(${show(low)} to ${show(high)})`)}` : show(value);
}

/** Lays rows out in columns, with those listed in `right` aligned right. */
export function columns(rows: readonly (readonly string[])[], right: readonly number[] = []): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 0),
  );
  const pad = (cell: string, column: number): string => {
    const gap = " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
    if (right.includes(column)) return gap + cell;
    return column === widths.length - 1 ? cell : cell + gap;
  };
  return rows.map((row) => row.map(pad).join("  ")).join("\n");
}

export function bar(part: number): string {
  const eighths = Math.round(part * 32 * 8);
  return pc.green("█".repeat(eighths >> 3) + " ▏▎▍▌▋▊▉".charAt(eighths % 8).trim());
}

export function histogram({ histogram: bins }: Spread): string {
  const tallest = Math.max(...bins.map((bin) => bin.share));
  return columns(
    bins.map((bin) => [amount(bin.from), "to", amount(bin.to), share(bin.share), bar(bin.share / tallest)]),
    [0, 2, 3],
  );
}

export function quantiles({ p5, p25, median, p75, p95 }: Spread): string {
  return `median ${amount(median)}; half from ${amount(p25)} to ${amount(p75)}; nine in ten from ${amount(p5)} to ${amount(p95)}`;
}

const CHART_ROWS = 8;

export function lineChart(values: readonly number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rowOf = (value: number): number => Math.round(((high - value) / (high - low || 1)) * (CHART_ROWS - 1));
  const rows = Array.from({ length: CHART_ROWS }, (_, row) => [
    amount(high - ((high - low) * row) / (CHART_ROWS - 1)),
    `┤${pc.green(values.map((value) => (rowOf(value) === row ? "•" : " ")).join(values.length < 36 ? " " : ""))}`,
  ]);
  return columns(rows, [0]);
}
