import { writeFile } from "node:fs/promises";
import { BoxmanError, profileChanges } from "@boxman/engine";
import {
  type Arm,
  type SearchReport,
  searchPairs,
  type TuneReport,
  type TuneRequest,
  tune as tuneProfile,
} from "@boxman/lab";
import { EXIT } from "../exit.ts";
import { type LabOptions, type LabRequest, labRequest } from "../lab-request.ts";
import { withBot } from "../own-bot.ts";
import { amount, columns, share, withInterval } from "../reports/figures.ts";
import { printSeeded } from "../reports/print.ts";
import { isPackMode, keysIn, productIds } from "../variant.ts";
import { withLab } from "../with-lab.ts";
import { exploits } from "./exploits.ts";

export interface TuneOptions extends LabOptions {
  readonly bot?: string;
  readonly runs?: number;
  readonly winRate?: number;
  readonly knob?: readonly string[];
  readonly out?: string;
  readonly exploits?: boolean;
  readonly tries?: number;
  readonly pairs?: boolean;
  readonly among?: readonly string[];
  readonly with?: string;
}

function knobOf(text: string): TuneRequest["knobs"][number] {
  const [, key, min, max] = /^([^=]+)(?:=(-?[\d.]+?)\.\.(-?[\d.]+))?$/.exec(text) ?? [];
  if (!key) throw new BoxmanError("INVALID_RANGE", `--knob takes KEY or KEY=MIN..MAX, not "${text}".`);
  return min === undefined ? { key } : { key, min: Number(min), max: Number(max) };
}

function tuneText({ target, trials: attempts, changes, confirmed, advice }: TuneReport): string {
  const listed = (profile: object): string =>
    Object.entries(profile)
      .map(([key, value]) => `${key}=${value}`)
      .join(" ") || "no change";
  return [
    columns([["Win rate", "Tried"], ...attempts.map((each) => [share(each.wins.value), listed(each.changes)])], [0]),
    "",
    `Proposal: ${listed(changes)}`,
    `On fresh seeds: ${confirmed && withInterval(confirmed, share)}, for a target of ${share(target)}.`,
    ...(advice ? [advice] : []),
  ].join("\n");
}

function searchText({ candidates, runsPlayed, wins, pairs }: SearchReport): string {
  const stages = (value: number): string => amount(value, 2);
  const rows = pairs.map(({ products, gain, wins: together, winsApart, orderGain }) => [
    products.join(" + "),
    share(together.value),
    winsApart.map((rate) => share(rate)).join(", "),
    orderGain ? stages(orderGain.value) : "",
    withInterval(gain, stages),
  ]);
  const table = columns(
    [["In slot order", "Wins", "Apart", "By order", "Stages gained over the parts"], ...rows],
    [1, 3],
  );
  return `${table}\n\n${amount(candidates)} pairs in ${amount(runsPlayed)} runs. With nothing granted the bot wins ${share(wins.value)}.`;
}

export async function tune(options: TuneOptions): Promise<void> {
  const asked = await labRequest(options);
  return withBot({ ...options, ...asked }, (bot) => tuneWith(options, asked, bot));
}

async function tuneWith(options: TuneOptions, asked: LabRequest, bot: Arm["bot"]): Promise<void> {
  const { runs, threads, winRate, knob = [] } = options;
  const { game, variant, seed } = asked;
  const shared = { ...asked, bot, runs };
  if (options.exploits) return exploits({ ...shared, tries: options.tries }, options);
  if (options.pairs) {
    const among = options.among && productIds(variant, game, options.among);
    const [anchor] = productIds(variant, game, options.with === undefined ? [] : [options.with]);
    const found = await withLab(threads, (lab, watch) => searchPairs(lab, { ...shared, among, with: anchor }, watch));
    const asRows = ({ pairs }: SearchReport): object[] =>
      pairs.map(({ products: [first, second], gain, wins }) => ({ first, second, winRate: wins.value, ...gain }));
    return printSeeded(options, found, seed, searchText, asRows);
  }
  if (winRate === undefined || knob.length === 0)
    throw new BoxmanError("WRONG_USE", "Give --win-rate and at least one --knob, or --pairs, or --exploits.");
  const knobs = knob.map(knobOf);
  const report = await withLab(threads, (lab, watch) => tuneProfile(lab, { ...shared, winRate, knobs }, watch));
  await printSeeded(options, report, seed, tuneText, ({ changes }) =>
    Object.entries(changes).map(([key, value]) => ({ key, value })),
  );
  if (!report.hit) process.exitCode = EXIT.failed;
  if (options.out === undefined) return;
  // For a mode, write only what goes into its `changes`.
  const proposed = isPackMode(options.mode)
    ? report.changes
    : profileChanges(keysIn(variant.packs), { ...variant.profile, ...report.changes });
  await writeFile(options.out, `${JSON.stringify(proposed, null, 2)}\n`);
}
