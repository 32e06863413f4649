import { type Card, type FeatDef, isLocking, type ModeInfo } from "@boxman/engine";
import type { Earned } from "./earning.ts";
import { isDone, type RowRecord, towards, victory } from "./progress.ts";
import type { Unlocks } from "./unlocks.ts";

/** A feat, with how far one player has got. It is done when `reached` is its `goal`. */
export interface FeatView extends Pick<FeatDef, "id" | "name" | "text" | "goal"> {
  readonly icon: string | null;
  readonly reached: number;
  /** It unlocks these for this player. That leaves out what they have had from their start, and what is not in the pool. */
  readonly unlocks: readonly string[];
}

export interface CardEntry {
  readonly card: Card;
  /** It is locked while this lists any feat. */
  readonly needs: readonly string[];
  readonly record: RowRecord | null;
}

export interface ModeEntry {
  readonly mode: ModeInfo;
  /** It is locked while this says what the player must do first. */
  readonly obstacle: string | null;
  readonly needs: readonly string[];
  /** The names of the cores that a stake offers the player. It is null where all are offered. */
  readonly cores: readonly string[] | null;
  readonly record: RowRecord | null;
}

export interface CollectionView {
  readonly cards: readonly CardEntry[];
  readonly modes: readonly ModeEntry[];
  readonly feats: readonly FeatView[];
}

export interface EarnedView {
  /** The feats that the run completed, and what they unlocked. */
  readonly feats: readonly FeatView[];
  readonly cards: readonly Card[];
  readonly modes: readonly ModeInfo[];
  /** The highest stake that the run's win opened to its core. */
  readonly stake: { readonly mode: ModeInfo; readonly core: string } | null;
  /** The feats that are nearest to being done, of those that unlock something. */
  readonly next: readonly FeatView[];
}

const NEXT_FEATS = 2;

function modesOf({ release, game }: Unlocks): ModeInfo[] {
  return release.modes().filter((mode) => mode.game === game && !mode.event);
}

function locksPool({ game, content }: Unlocks): boolean {
  return isLocking(game, content.profile);
}

function featView(unlocks: Unlocks, feat: FeatDef): FeatView {
  const { id, name, text, goal, icon = null } = feat;
  const isLockable = (row: string): boolean =>
    (locksPool(unlocks) && unlocks.content.products.get(row)?.enabled) ||
    modesOf(unlocks).some((mode) => mode.id === row && unlocks.locksMode(mode));
  const rows = feat.unlocks.filter((row) => unlocks.mustEarn(row) && isLockable(row));
  return { id, name, text, icon, goal, reached: towards(feat, unlocks.progress), unlocks: rows };
}

export function modeEntries(unlocks: Unlocks): ModeEntry[] {
  const { content, progress } = unlocks;
  return modesOf(unlocks).map((mode) => {
    const locks = unlocks.locksMode(mode);
    return {
      mode,
      obstacle: unlocks.obstacle(mode),
      needs: locks ? unlocks.needs(mode.id).map(({ id }) => id) : [],
      cores: locks && mode.stake ? unlocks.coresAt(mode).map((id) => content.product(id).def.name) : null,
      record: progress.records[mode.id] ?? null,
    };
  });
}

export function collectionView(unlocks: Unlocks): CollectionView {
  const { content, progress } = unlocks;
  const rules = [...content.rules.values()].flatMap(({ enabled, product }) => (enabled ? product : []));
  return {
    cards: [...content.enabled, ...rules].map(({ id, card }) => ({
      card,
      needs: locksPool(unlocks) ? unlocks.needs(id).map((feat) => feat.id) : [],
      record: progress.records[id] ?? null,
    })),
    modes: modeEntries(unlocks),
    feats: content.feats.map((feat) => featView(unlocks, feat)),
  };
}

export function earnedView(unlocks: Unlocks, earned: readonly Earned[]): EarnedView {
  const { content, progress } = unlocks;
  const done = earned.flatMap((each) => each.done);
  const feats = content.feats.filter(({ id }) => done.includes(id)).map((feat) => featView(unlocks, feat));
  const rows = new Set(feats.flatMap((feat) => feat.unlocks).filter((id) => unlocks.needs(id).length === 0));
  const victories = earned.flatMap((each) => each.victories);
  const stakes = modesOf(unlocks)
    .filter((mode) => mode.stake && unlocks.locksMode(mode) && !unlocks.obstacle(mode))
    .flatMap((mode) => {
      const core = unlocks.coresAt(mode).find((id) => victories.includes(victory(id, mode.lineage.at(-2) as string)));
      return core ? { mode, core: content.product(core).def.name } : [];
    });
  const next = content.feats
    .filter((feat) => !isDone(feat, progress))
    .map((feat) => featView(unlocks, feat))
    .filter((feat) => feat.unlocks.length > 0)
    .toSorted((a, b) => b.reached / b.goal - a.reached / a.goal);
  return {
    feats,
    cards: [...rows].flatMap((id) => content.products.get(id)?.card ?? []),
    modes: modesOf(unlocks).filter(({ id }) => rows.has(id)),
    stake: stakes.toSorted((a, b) => Number(a.mode.stake) - Number(b.mode.stake)).at(-1) ?? null,
    next: next.slice(0, NEXT_FEATS),
  };
}
