import { setTimeout } from "node:timers/promises";
import { DEFAULT_REGISTRY, GAMES, PROFILES } from "@boxman/catalog";
import { type Action, type GameController, type Move, type PlayerView, type Profile, Stream } from "@boxman/engine";
import { botSeat, botStart } from "@boxman/engine/kit";
import type { Locator, Page } from "playwright-core";
import { HAS_FIXED_PROFILES } from "../apps/cli/test/boxman-path.ts";
import { FIXED_PROFILES } from "../catalog/tests/fixed-profiles.ts";
import type { Site } from "./harness.ts";
import { PLAYER, type RestTable, restTable } from "./rest-table.ts";

/** Picks the next action from what a player is shown. */
export type Policy<View> = (shown: PlayerView<View>) => Action | undefined;

export interface Script<View> {
  readonly seed: string;
  /** Each action, with what was shown before it. */
  readonly steps: readonly { readonly action: Action; readonly shown: PlayerView<View> }[];
  readonly end: PlayerView<View>;
}

export function enabled(moves: readonly Move[], type: string, fields: object = {}): Move | undefined {
  const wanted = Object.entries(fields);
  return moves.find(
    (move) => move.enabled && move.action.type === type && wanted.every(([name, value]) => move.action[name] === value),
  );
}

/** What a table plays at a site from `Site.start`. */
const STANDARD = (HAS_FIXED_PROFILES ? FIXED_PROFILES : PROFILES).standard;

export function controllerOf(gameId: string, profile: Profile | undefined = STANDARD): GameController {
  const game = GAMES.find((kit) => kit.game.id === gameId)?.game;
  if (!game) throw new Error(`There is no game ${gameId}.`);
  return game.controller(DEFAULT_REGISTRY, profile);
}

/**
 * Plays seeds on the engine until a policy gets where it is wanted within some number of actions. The browser then
 * plays the same actions, so a test stays short and thorough however the game is tuned.
 */
export function findScript<View>(
  gameId: string,
  policy: Policy<View>,
  longest: number,
  wanted: (script: Script<View>) => boolean,
  profile?: Profile,
): Script<View> {
  const controller = controllerOf(gameId, profile);
  for (let attempt = 0; attempt < 5000; attempt++) {
    const seed = `seed-${attempt}`;
    const steps: Script<View>["steps"][number][] = [];
    let played = controller.open({ seed, ranked: false }, PLAYER, "run");
    while (played.ok && steps.length <= longest) {
      const shown = controller.view(played.state, PLAYER) as PlayerView<View>;
      if (wanted({ seed, steps, end: shown })) return { seed, steps, end: shown };
      const action = shown.over ? undefined : policy(shown);
      if (!action) break;
      steps.push({ action, shown });
      played = controller.act(played.state, PLAYER, action);
    }
  }
  throw new Error(`No seed gets there in ${longest} actions.`);
}

/** Opens a run over REST, and plays a script's actions on it. */
export async function playScript<View>(site: Site, game: string, { seed, steps }: Script<View>): Promise<RestTable> {
  const table = await restTable(site, { game, mode: "run", seed });
  for (const { action } of steps) await table.act(action);
  return table;
}

/** A whole run that takes every one of some types of action. */
export function findRun<View>(
  gameId: string,
  policy: Policy<View>,
  types: readonly string[],
  longest: number,
): Script<View> {
  return findScript(
    gameId,
    policy,
    longest,
    ({ steps, end }) => end.over && types.every((type) => steps.some(({ action }) => action.type === type)),
  );
}

/** The actions of a run that a game's quick bot wins, in more than some number of them. */
export function findWin(gameId: string, longerThan: number): { seed: string; actions: Action[] } {
  const controller = controllerOf(gameId);
  const quick = GAMES.find((kit) => kit.game.id === gameId)?.bots.quick;
  for (let attempt = 0; quick && attempt < 200; attempt++) {
    const seed = `win-${attempt}`;
    const bot = quick.sit(botStart(controller, new Stream(seed, "bot")));
    const actions: Action[] = [];
    let played = controller.open({ seed, ranked: false }, PLAYER, "run");
    while (played.ok && !controller.status(played.state).run?.ended) {
      const { state } = played;
      const action = bot.next(botSeat(controller, PLAYER, () => state));
      actions.push(action);
      played = controller.act(state, PLAYER, action);
    }
    if (played.ok && controller.status(played.state).run?.won && actions.length > longerThan) return { seed, actions };
  }
  throw new Error(`No run is won in more than ${longerThan} actions.`);
}

interface NewTable {
  readonly game?: string;
  readonly seed?: string;
  readonly listed?: boolean;
  readonly button?: "Start a run" | "Free play";
}

/** Opens a table from the front page, as `PLAYER`. */
export async function openTable(
  page: Page,
  { game = "Craps", seed = "", listed = false, button = "Start a run" }: NewTable,
): Promise<void> {
  await page.getByRole("radio", { name: game }).check();
  await page.getByText("Difficulty and more", { exact: true }).click();
  await page.getByLabel("Your name").fill(PLAYER);
  await page.getByLabel("Seed").fill(seed);
  await page.getByLabel("List the table").setChecked(listed);
  await page.getByRole("button", { name: button }).click();
  await page.locator("[data-seq]").waitFor();
}

/** Sets some of the table's preferences for every page that is loaded from now on. */
export async function prefer(page: Page, preferences: object): Promise<void> {
  const stored = JSON.stringify(JSON.stringify(preferences));
  await page.addInitScript(`localStorage["boxman:preferences"] ??= ${stored}`);
}

/** The number of actions that the page shows the result of. */
export async function seqOf(page: Page): Promise<number> {
  return Number(await page.locator("[data-seq]").getAttribute("data-seq"));
}

export async function reach(page: Page, seq: number): Promise<void> {
  await page.waitForFunction(
    (least) => Number(document.querySelector<HTMLElement>("[data-seq]")?.dataset.seq) >= least,
    seq,
  );
}

/** Does something that sends one action, and waits for the page to show its result. */
export async function acting(page: Page, press: () => Promise<unknown>): Promise<void> {
  const before = await seqOf(page);
  await press();
  await reach(page, before + 1);
}

/** Waits until the server has answered every action that the page has sent. */
export async function answered(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    Object.entries(sessionStorage).every(([key, waiting]) => !key.startsWith("boxman:outbox:") || waiting === "[]"),
  );
}

/** The control for an action, whatever amount it has by default. */
export function controlFor(page: Page, { amount: _, ...action }: Action): Locator {
  const holding = (text: string): string => `[data-move*=${JSON.stringify(text)}]`;
  const fields = Object.entries(action).map(([name, value]) => JSON.stringify({ [name]: value }).slice(1, -1));
  return page.locator(fields.map((field) => `:is(${holding(`${field},`)}, ${holding(`${field}}`)})`).join("")).last();
}

/** The table takes two taps in one place for a double tap, unless they are this far apart. */
const TAP_GAP_MS = 350;
const lastTaps = new WeakMap<Page, number>();

/** Taps as a person would, never so soon after the last tap that the two make a double tap. */
export async function tap(control: Locator): Promise<void> {
  await setTimeout(Math.max(0, (lastTaps.get(control.page()) ?? 0) + TAP_GAP_MS - Date.now()));
  await control.tap();
  lastTaps.set(control.page(), Date.now());
}

/** Clicks, or on a phone taps. */
export function press(page: Page, control: Locator): Promise<void> {
  return (page.viewportSize()?.width ?? 0) < 500 ? tap(control) : control.click();
}
