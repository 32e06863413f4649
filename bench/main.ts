import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Figure, Measure } from "./suite.ts";

const suites = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
const asked = process.argv.slice(2);

const inFigures = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function line({ name, value, unit, atLeast, atMost }: Figure): string {
  const missed = !(value >= (atLeast ?? value) && value <= (atMost ?? value));
  if (missed) process.exitCode = 1;
  const bound = [
    ...(atLeast === undefined ? [] : [`at least ${inFigures(atLeast)}`]),
    ...(atMost === undefined ? [] : [`at most ${inFigures(atMost)}`]),
  ].join(", ");
  const shown = inFigures(value);
  return `  ${name.padEnd(60)}${shown.padStart(13)} ${unit.padEnd(12)}${bound}${missed ? "  MISSED" : ""}`;
}

const [only] = asked;
if (asked.some((name) => !suites.includes(name))) {
  console.error(`The suites are: ${suites.join(", ")}`);
  process.exitCode = 2;
} else if (only && asked.length === 1) {
  const { measure } = (await import(`./suites/${only}.ts`)) as { measure: Measure };
  console.log([only, ...(await measure()).map(line)].join("\n"));
} else {
  // A process each, so that no suite runs on code that another has trained the compiler for.
  for (const name of asked.length > 0 ? asked : suites) {
    try {
      execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), name], { stdio: "inherit" });
    } catch {
      process.exitCode = 1;
    }
  }
}
