import { join } from "node:path";
import { isRecord } from "@boxman/engine";
import type { PackProblem, PackSource, SavedPack } from "@boxman/packs";
import type { CheckReport } from "@boxman/packs/checker";
import colours from "picocolors";
import { plain } from "../plain.ts";

const LONGEST_VALUE = 400;
const MOST_WARNINGS = 100;

type SavedPaths = SavedPack["savedAs"];

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function problemLines(
  folder: string,
  problem: PackProblem,
  source: PackSource,
  savedAs: SavedPaths,
  heading = colours.red(problem.code),
): string[] {
  const { message, file, line, column, input = {}, scenario } = problem;
  const place = [join(folder, Object.hasOwn(savedAs, file) ? (savedAs[file] as string) : file), line, column]
    .filter(Boolean)
    .join(":");
  const telling = Object.entries(input).filter(([, value]) =>
    isRecord(value) ? Object.keys(value).length > 0 : value !== null,
  );
  // Quote no source for line 1, which stands for the whole file, or for a scenario, whose message quotes the step.
  const quoted = line > 1 && !file.endsWith(".jsonl") && source[file]?.split(/\r\n?|\n/)[line - 1]?.trim();
  const detail = (label: string, text: string): string => colours.dim(`    ${label.padEnd(9)}${plain(text)}`);
  return [
    `${colours.bold(plain(place))} ${heading}`,
    `  ${plain(message).replaceAll("\n", "\n  ")}`,
    ...(quoted ? [detail(`line ${line}`, quoted.slice(0, LONGEST_VALUE))] : []),
    ...telling.map(([name, value]) => detail(name, JSON.stringify(value).slice(0, LONGEST_VALUE))),
    ...(scenario ? [detail("scenario", JSON.stringify(scenario))] : []),
    "",
  ];
}

function warningLines(folder: string, { warnings, source, savedAs }: SavedPack): string[] {
  const lines = warnings
    .slice(0, MOST_WARNINGS)
    .flatMap((each) => problemLines(folder, each, source, savedAs, colours.yellow(`warning ${each.code}`)));
  const more = warnings.length - MOST_WARNINGS;
  return more > 0 ? [...lines, `And ${counted(more, "more warning")}, which check --json lists.`] : lines;
}

/** Prints a pack's warnings on standard error, for the commands whose output is something other than a report. */
export function printWarnings(folder: string, saved: SavedPack): void {
  if (saved.warnings.length > 0) console.error(warningLines(folder, saved).join("\n"));
}

export function reportText(folder: string, report: CheckReport, source: PackSource, savedAs: SavedPaths = {}): string {
  const { problems, warnings } = report;
  return [
    ...warningLines(folder, { warnings, source, savedAs }),
    ...problems.flatMap((problem) => problemLines(folder, problem, source, savedAs)),
    verdict(report) + (warnings.length > 0 ? colours.yellow(`, ${counted(warnings.length, "warning")}`) : ""),
  ].join("\n");
}

function verdict({ problems, pack, scenarios }: CheckReport): string {
  if (problems.length > 0 || !pack) return colours.red(`✗ ${counted(problems.length, "problem")}`);
  const { manifest, products, rules, modes, feats } = pack;
  const parts = [
    counted(products.length, "product"),
    counted(rules.length, "rule"),
    ...(modes ? [counted(modes.length, "mode")] : []),
    ...(feats ? [counted(feats.length, "feat")] : []),
    counted(scenarios, "scenario"),
  ];
  return `${colours.green("✓")} ${manifest.name} ${manifest.version}: ${parts.join(", ")}`;
}
