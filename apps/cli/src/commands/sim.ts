import { statSync } from "node:fs";
import { PROFILES } from "@boxman/catalog";
import { BoxmanError, type Json, joinRows, newSeed, parseJson } from "@boxman/engine";
import { readFaces } from "@boxman/engine/kit";
import { type Arm, kitOf, simulateSkills, simulateStrategy, type Variant } from "@boxman/lab";
import { withBot } from "../own-bot.ts";
import { readText } from "../read-text.ts";
import { columns } from "../reports/figures.ts";
import { type FormatOptions, print } from "../reports/print.ts";
import { runsRows, runsText } from "../reports/runs.ts";
import { strategyRows, strategyText } from "../reports/strategy.ts";
import { HOST, productIds, type VariantOptions, variantOf } from "../variant.ts";
import { withLab } from "../with-lab.ts";

export interface SimOptions extends VariantOptions, FormatOptions {
  readonly game: string;
  readonly rules?: string;
  readonly chip?: readonly string[];
  readonly seed?: string;
  readonly threads?: number;
  readonly strategy?: string;
  readonly dice?: string;
  readonly rolls: number;
  readonly bankroll?: number;
  readonly sessions?: number;
  readonly runs?: number;
  readonly bot?: string;
  readonly against?: string;
  readonly list?: boolean;
}

/** Below this many rolls, starting threads takes more time than it saves. */
const ROLLS_WORTH_THREADS = 5_000_000;
const RUNS_WORTH_THREADS = 100;
const LARGEST_STRATEGY_MIB = 1;

async function strategyOf(name: string): Promise<Json> {
  if (!/[./\\]/.test(name)) return name;
  const text = await readText(name, LARGEST_STRATEGY_MIB);
  return parseJson(text, (reason) => new BoxmanError("INVALID_STRATEGY", `${name} ${reason}.`)) as Json;
}

async function simStrategy(options: SimOptions, name: string, seed: string): Promise<void> {
  const { game, rules, rolls, bankroll } = options;
  const faces = readFaces(options.dice);
  const variant = await variantOf(options);
  const products = productIds(variant, game, options.chip);
  const sessions = options.sessions ?? Math.max(20, Math.min(10_000, Math.floor(20_000_000 / rolls)));
  const limited = bankroll === undefined ? undefined : { bankroll, sessions };
  const request = { game, rules, variant, products, faces, strategy: await strategyOf(name), seed, rolls, limited };
  const work = rolls * (limited?.sessions ?? 1) * (products.length > 0 ? 10 : 1);
  const threads = options.threads ?? (work < ROLLS_WORTH_THREADS ? 1 : undefined);
  const report = await withLab(threads, (lab, watch) => simulateStrategy(lab, request, watch));
  await print(options, { ...report, seed }, strategyText, strategyRows);
}

/** Returns the options for the other side. `--against` names a pack, which replaces `--pack`, a profile or a mode. */
function otherOptions(options: SimOptions, against: string, { packs }: Variant): VariantOptions {
  const isPack = /\.(zip|tgz|tar\.gz)$/i.test(against) || statSync(against, { throwIfNoEntry: false })?.isDirectory();
  if (isPack) return { ...options, pack: [against], set: [] };
  if (against === "built-in") return { ...options, pack: [], set: [] };
  const isMode =
    !Object.hasOwn(PROFILES, against) && joinRows(packs).modes.some(({ id }) => `/${id}`.endsWith(`/${against}`));
  return { ...options, profile: isMode ? undefined : against, mode: isMode ? against : undefined, set: [] };
}

async function simRuns(options: SimOptions, runs: number, seed: string, bot: Arm["bot"]): Promise<void> {
  const { game, rules } = options;
  const variant = await variantOf(options);
  const arm: Arm = { ...variant, bot, grant: productIds(variant, game, options.chip) };
  const against =
    options.against === undefined
      ? undefined
      : { ...(await variantOf(otherOptions(options, options.against, variant))), bot };
  const threads = options.threads ?? (runs < RUNS_WORTH_THREADS ? 1 : undefined);
  const report = await withLab(threads, (lab, watch) =>
    simulateSkills(lab, { game, rules, runs, seed, arm, against }, watch),
  );
  await print(options, { ...report, seed }, (range) => runsText(range, kitOf(HOST, game).authoring.stage), runsRows);
}

function list(options: SimOptions): Promise<void> {
  const { wagers, bots } = kitOf(HOST, options.game);
  const rows = [
    ...Object.entries(wagers?.strategies ?? {}).map(([name, about]) => ({ option: "--strategy", name, about })),
    ...Object.entries(bots).map(([name, { about }]) => ({ option: "--bot", name, about })),
  ];
  return print(
    options,
    rows,
    (all) => columns(all.map(Object.values)),
    (all) => all,
  );
}

export function sim(options: SimOptions): Promise<void> {
  const { strategy, runs, seed = newSeed().slice(0, 12) } = options;
  if (options.list) return list(options);
  if (options.sessions !== undefined && options.bankroll === undefined) {
    throw new BoxmanError("WRONG_USE", "--sessions needs --bankroll.");
  }
  if (strategy !== undefined) return simStrategy(options, strategy, seed);
  if (runs !== undefined) return withBot(options, (bot) => simRuns(options, runs, seed, bot));
  throw new BoxmanError("WRONG_USE", "Give --strategy NAME or --runs N. --list shows the strategies and bots.");
}
