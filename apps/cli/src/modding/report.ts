import { join } from "node:path";
import { isRecord } from "@boxman/engine";
import type { PackProblem, PackSource } from "@boxman/packs";
import type { CheckReport } from "@boxman/packs/checker";
import colours from "picocolors";

const LONGEST_VALUE = 400;

/** Replaces control characters, so that a pack's text cannot send escape sequences to the terminal. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function problemLines(folder: string, problem: PackProblem, source: PackSource): string[] {
  const { code, message, file, line, column, input = {}, scenario } = problem;
  const place = [join(folder, file), line, column].filter(Boolean).join(":");
  const telling = Object.entries(input).filter(([, value]) =>
    isRecord(value) ? Object.keys(value).length > 0 : value !== null,
  );
  // Quote no source for line 1, which stands for the whole file, or for a scenario, whose message quotes the step.
  const quoted = line > 1 && !file.endsWith(".jsonl") && source[file]?.split(/\r\n?|\n/)[line - 1]?.trim();
  const detail = (label: string, text: string): string => colours.dim(`    ${label.padEnd(9)}${plain(text)}`);
  return [
    `${colours.bold(plain(place))} ${colours.red(code)}`,
    `  ${plain(message).replaceAll("\n", "\n  ")}`,
    ...(quoted ? [detail(`line ${line}`, quoted.slice(0, LONGEST_VALUE))] : []),
    ...telling.map(([name, value]) => detail(name, JSON.stringify(value).slice(0, LONGEST_VALUE))),
    ...(scenario ? [detail("scenario", JSON.stringify(scenario))] : []),
    "",
  ];
}

export function reportText(folder: string, { problems, pack, scenarios }: CheckReport, source: PackSource): string {
  if (problems.length > 0 || !pack) {
    const lines = problems.flatMap((problem) => problemLines(folder, problem, source));
    return [...lines, colours.red(`✗ ${counted(problems.length, "problem")}`)].join("\n");
  }
  const { manifest, products, rules } = pack;
  const parts = [counted(products.length, "product"), counted(rules.length, "rule"), counted(scenarios, "scenario")];
  return `${colours.green("✓")} ${manifest.name} ${manifest.version}: ${parts.join(", ")}`;
}
