import { statSync } from "node:fs";
import { PROFILES } from "@boxman/catalog";
import { BoxmanError, type Json, joinRows } from "@boxman/engine";
import { readFaces } from "@boxman/engine/kit";
import { type Arm, kitOf, simulateSkills, simulateStrategy, type Variant } from "@boxman/lab";
import { parseJsonFile } from "@boxman/packs";
import { type LabOptions, type LabRequest, labRequest } from "../lab-request.ts";
import { withBot } from "../own-bot.ts";
import { readText } from "../read-text.ts";
import { columns } from "../reports/figures.ts";
import { print, printSeeded } from "../reports/print.ts";
import { runsRows, runsText } from "../reports/runs.ts";
import { strategyRows, strategyText } from "../reports/strategy.ts";
import { HOST, ownPacks, productIds, type VariantOptions, variantOf } from "../variant.ts";
import { withLab } from "../with-lab.ts";

export interface SimOptions extends LabOptions {
  readonly chip?: readonly string[];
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
  return parseJsonFile(await readText(name, LARGEST_STRATEGY_MIB), name, "INVALID_STRATEGY") as Json;
}

async function simStrategy(options: SimOptions, asked: LabRequest, name: string): Promise<void> {
  const { rolls, bankroll } = options;
  const faces = readFaces(options.dice);
  const products = productIds(asked.variant, asked.game, options.chip);
  const sessions = options.sessions ?? Math.max(20, Math.min(10_000, Math.floor(20_000_000 / rolls)));
  const limited = bankroll === undefined ? undefined : { bankroll, sessions };
  const request = { ...asked, products, faces, strategy: await strategyOf(name), rolls, limited };
  const work = rolls * (limited?.sessions ?? 1) * (products.length > 0 ? 10 : 1);
  const threads = options.threads ?? (work < ROLLS_WORTH_THREADS ? 1 : undefined);
  const report = await withLab(threads, (lab, watch) => simulateStrategy(lab, request, watch));
  await printSeeded(options, report, asked.seed, strategyText, strategyRows);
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

async function simRuns(options: SimOptions, asked: LabRequest, runs: number, bot: Arm["bot"]): Promise<void> {
  const { game, rules, variant, seed } = asked;
  const arm: Arm = { ...variant, bot, grant: productIds(variant, game, options.chip) };
  const against =
    options.against === undefined
      ? undefined
      : { ...(await variantOf(otherOptions(options, options.against, variant))), bot };
  const threads = options.threads ?? (runs < RUNS_WORTH_THREADS ? 1 : undefined);
  const report = await withLab(threads, (lab, watch) =>
    simulateSkills(lab, { game, rules, runs, seed, arm, against }, watch),
  );
  const own = ownPacks(variant).map(({ manifest }) => manifest.name);
  await printSeeded(
    options,
    report,
    seed,
    (range) => runsText(range, kitOf(HOST, game).authoring.stage, own),
    runsRows,
  );
}

function list(options: SimOptions, game: string): Promise<void> {
  const { wagers, bots } = kitOf(HOST, game);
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

export async function sim(options: SimOptions): Promise<void> {
  const { strategy, runs } = options;
  const asked = await labRequest(options);
  if (options.list) return list(options, asked.game);
  if (options.sessions !== undefined && options.bankroll === undefined) {
    throw new BoxmanError("WRONG_USE", "--sessions needs --bankroll.");
  }
  if (strategy !== undefined) return simStrategy(options, asked, strategy);
  if (runs !== undefined) return withBot({ ...options, ...asked }, (bot) => simRuns(options, asked, runs, bot));
  throw new BoxmanError("WRONG_USE", "Give --strategy NAME or --runs N. --list shows the strategies and bots.");
}
