import { BoxmanError, type Content, type FeatDef, isLocking, type ModeInfo } from "@boxman/engine";
import type { Store } from "../database/store.ts";
import { DEFAULT_PROFILE, type Release } from "../releases/release.ts";
import type { Releases } from "../releases/releases.ts";
import { isDone, NO_PROGRESS, type Progress, readProgress, victory } from "./progress.ts";

interface Storage {
  readonly store: Store;
  readonly releases: Releases;
}

/** What one player has unlocked of one game in a release. */
export class Unlocks {
  readonly game: string;
  readonly release: Release;
  /** The game under the usual profile, which is what a collection shows. */
  readonly content: Content;
  readonly progress: Progress;
  private readonly kept: ReadonlySet<string>;

  private constructor(release: Release, game: string, progress: Progress, kept: ReadonlySet<string>) {
    this.game = game;
    this.release = release;
    this.content = release.controller(game, DEFAULT_PROFILE).content;
    this.progress = progress;
    this.kept = kept;
  }

  /** Someone with no account has what a new one would. */
  static async of(
    storage: Storage,
    release: Release,
    game: string,
    userId: string | null | undefined,
  ): Promise<Unlocks> {
    const select = { createdAt: true, playingSince: true, progress: { where: { game } } } as const;
    const user = userId ? await storage.store.db.user.findUnique({ where: { id: userId }, select }) : null;
    if (!user) return new Unlocks(release, game, NO_PROGRESS, new Set());
    const kept = await freeAt(storage, game, user.playingSince ?? user.createdAt);
    return new Unlocks(release, game, readProgress(user.progress[0]?.content), kept);
  }

  /** Says whether the player needs feats for a product or a mode, or has had it from their start. */
  mustEarn(id: string): boolean {
    return !this.kept.has(id);
  }

  /** Lists the feats that the player has still to do for a product or a mode, where the profile locks it. */
  needs(id: string): FeatDef[] {
    if (!this.mustEarn(id)) return [];
    return this.content.feats.filter((feat) => feat.unlocks.includes(id) && !isDone(feat, this.progress));
  }

  /** A mode is locked by the profile that it is made from, whatever it sets for its own pool. */
  locksMode({ profile, event }: ModeInfo): boolean {
    return !event && isLocking(this.game, this.release.profiles[profile] ?? {});
  }

  /** Lists the cores that the player may take at a stake: those which they have, and which have won the one below. */
  coresAt({ lineage }: ModeInfo): string[] {
    const hasWon = (id: string): boolean => this.progress.victories.includes(victory(id, lineage.at(-2) as string));
    return [...this.content.products.keys()].filter((id) => hasWon(id) && this.needs(id).length === 0);
  }

  /** Says what the player must do before they can play a mode, if anything. */
  obstacle(mode: ModeInfo): string | null {
    if (!this.locksMode(mode)) return null;
    const feats = this.needs(mode.id);
    if (feats.length > 0) return feats.map(({ text }) => text).join(" ");
    if (!mode.stake || this.coresAt(mode).length > 0) return null;
    const below = this.release.modes().find(({ id }) => id === mode.lineage.at(-2));
    return `Win ${below?.stake ? `stake ${below.stake}` : (below?.name ?? `a ${mode.profile} run`)} with one of your cores.`;
  }

  /** Lists what a table that the player hosts may not offer. Throws if they cannot play its mode yet. */
  lockedAt({ mode, profile, enabled }: Content): string[] {
    const obstacle = mode && this.obstacle(mode);
    if (obstacle) throw new BoxmanError("MODE_LOCKED", `${mode.name} is locked. ${obstacle}`);
    const locksPool = !mode?.event && isLocking(this.game, profile);
    const cores = mode?.stake && this.locksMode(mode) ? this.coresAt(mode) : undefined;
    return enabled
      .filter(({ id, def }) =>
        cores && def.kind === "core" ? !cores.includes(id) : locksPool && this.needs(id).length > 0,
      )
      .map(({ id }) => id);
  }
}

/**
 * Lists the products and modes that anyone could play at some moment. A player keeps those of the moment when they began,
 * so neither an upgrade nor a designer's new feat takes anything from them.
 */
async function freeAt({ store: { db }, releases }: Storage, game: string, moment: Date): Promise<Set<string>> {
  const select = { releaseId: true };
  const { releaseId } =
    (await db.publication.findFirst({ where: { createdAt: { lte: moment } }, orderBy: { number: "desc" }, select })) ??
    (await db.publication.findFirstOrThrow({ orderBy: { number: "asc" }, select }));
  const { catalog, profiles } = await releases.get(releaseId);
  const { products, modes = [], feats = [] } = catalog;
  const free = new Set([...products.map(({ def }) => def.id), ...modes.map(({ id }) => id)]);
  if (Object.values(profiles).some((profile) => isLocking(game, profile))) {
    for (const id of feats.flatMap(({ unlocks }) => unlocks)) free.delete(id);
  }
  return free;
}
