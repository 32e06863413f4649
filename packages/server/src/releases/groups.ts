import { createHash } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import type { Caller } from "../accounts/caller.ts";
import type { Database, Rows } from "../database/store.ts";
import type { Release } from "./release.ts";
import type { Releases } from "./releases.ts";

/** Where a player stands in a rollout. */
export type Group = Pick<Rows.RolloutTable, "launchId" | "player" | "staged" | "share">;

/** The release that a visitor's new table gets. `rollout` is there if the table counts in one. */
export interface Placement {
  readonly release: Release;
  readonly rollout?: Group;
}

/**
 * Gives a player a place from 0 to 100, which is staged while it is under the share, so raising a share only adds
 * players. The place depends on the draft, so each draft picks other players, and the same ones if it is staged again.
 */
export function groupOf(launch: Pick<Rows.Launch, "id" | "draftId" | "share">, userId: string): Group {
  const hash = createHash("sha256").update(`${launch.draftId} ${userId}`).digest();
  const place = (hash.readUInt32BE() / 2 ** 32) * 100;
  return {
    launchId: launch.id,
    player: hash.toString("hex", 4, 16),
    staged: place < launch.share,
    share: launch.share,
  };
}

/** Decides who plays the live release, and who plays the staged one. */
export class Groups {
  private readonly db: Database;
  private readonly releases: Releases;

  constructor(db: Database, releases: Releases) {
    this.db = db;
    this.releases = releases;
  }

  async placement(caller: Pick<Caller, "identify">): Promise<Placement> {
    const found = await this.find(caller);
    if (!found) return { release: await this.releases.live() };
    return { release: await this.releases.get(found.releaseId), rollout: found.group };
  }

  /** Returns the id of the launch whose staged group a caller is in, if there is one. */
  async stagedLaunch(caller: Pick<Caller, "identify">): Promise<string | undefined> {
    const found = await this.find(caller);
    return found?.group.staged ? found.group.launchId : undefined;
  }

  /** Lists the releases that new tables get: the live one, and then the staged one if there is one. */
  async inPlay(): Promise<Release[]> {
    const launch = await this.db.launch.findFirst({ where: { state: "staged" }, select: { releaseId: true } });
    return [await this.releases.live(), ...(launch ? [await this.releases.get(launch.releaseId)] : [])];
  }

  /** A caller with no account is in neither group, because nothing would keep them in one. */
  private async find({ identify }: Pick<Caller, "identify">): Promise<{ group: Group; releaseId: string } | undefined> {
    const launch = await this.db.launch.findFirst({
      where: { state: "staged" },
      select: { id: true, draftId: true, share: true, baseId: true, releaseId: true },
    });
    const user = launch && (await identify().catch(asStranger));
    if (!launch || !user) return undefined;
    const account = await this.db.user.findUnique({ where: { id: user.id }, select: { guestId: true } });
    const group = groupOf(launch, account?.guestId ?? user.id);
    return { group, releaseId: group.staged ? launch.releaseId : launch.baseId };
  }
}

/** A banned visitor, or one with a wrong key, may still read what is public. Opening a table refuses them by itself. */
export function asStranger(error: unknown): null {
  if (error instanceof BoxmanError && ["BANNED", "UNAUTHENTICATED"].includes(error.code)) return null;
  throw error;
}
