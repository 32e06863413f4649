import { BoxmanError } from "@boxman/engine";
import type { Core } from "../core.ts";
import type { Rows, Transaction } from "../database/store.ts";
import type { PublishRequest } from "../releases/releases.ts";
import { PAGE_SIZE } from "../rooms/paging.ts";
import { haveSameNumbers } from "../seasons/same-numbers.ts";
import { startSeasonWith } from "../seasons/seasons.ts";
import { assertApproved, MAY_PUBLISH } from "./approval/approval.ts";
import { assertUnchanged, setDraftState, wrongState } from "./drafts/draft-row.ts";
import type { Drafts } from "./drafts/drafts.ts";
import { assertMayAdd } from "./drafts/edit-rules.ts";
import type { EditableRelease, EditableReleases } from "./editable-releases.ts";
import { fieldPath } from "./editing/index.ts";
import { moveOntoHotfix, withHotfix } from "./launches/hotfix.ts";
import {
  announceStop,
  auditLaunch,
  lastingReason,
  lockLaunches,
  NAMED,
  type NamedLaunch,
  PENDING,
  stopLaunch,
} from "./launches/launch-rows.ts";
import type { Notices } from "./notices.ts";
import { recordTaken } from "./upgrade/shipped.ts";
import { asObstacles, type Obstacle, type Validation } from "./validation.ts";

export interface Publication {
  readonly number: number;
  readonly release: string;
  readonly author: string | null;
  readonly note: string;
  readonly playerNote: string;
  readonly at: number;
}

/** Where a release comes from: a draft, an earlier publication, or the game of the build that is named. */
type Source = { readonly draftId: string } | { readonly rollbackTo: number } | { readonly upgrade: string };

/** What becomes of a launch when another release goes live: it goes on with a new release of its own, or it stops. */
type Fate = { readonly releaseId: string } | { readonly reason: string };

const ROLLED_BACK: Fate = { reason: "It was a rollback, which stops whatever is on its way." };
const WITH_AUTHOR = { author: { select: { name: true } } };

/** Publishes drafts, rolls back, and lists the history of publications. Every release goes live through `makeLive`. */
export class Publishing {
  private readonly core: Core;
  private readonly editables: EditableReleases;
  private readonly drafts: Drafts;
  private readonly validation: Validation;
  private readonly notices: Notices;

  constructor(core: Core, editables: EditableReleases, drafts: Drafts, validation: Validation, notices: Notices) {
    this.core = core;
    this.editables = editables;
    this.drafts = drafts;
    this.validation = validation;
    this.notices = notices;
  }

  /** Lists what is wrong with a draft's content. Its packs' reviews are read afresh, since they change without an edit. */
  async obstacles(id: string): Promise<Obstacle[]> {
    const found = await this.validation.obstacles(await this.drafts.editable(id));
    return [...(await asObstacles(() => this.assertPacksApproved(this.core.db, id))), ...found];
  }

  /** Says why publishing a draft would stop each launch, as far as can be told without validating the two together. */
  async clashesWithLaunches(id: string): Promise<Record<string, string | null>> {
    const clashes: Record<string, string | null> = {};
    for (const launch of await this.core.db.launch.findMany({ where: PENDING })) {
      const move = moveOntoHotfix(this.editables, this.drafts, launch.draftId, await this.drafts.editable(id));
      clashes[launch.id] = await move.then(() => null, lastingReason);
    }
    return clashes;
  }

  /**
   * Says whether making a release live would start a season. Runs under other shipped numbers are not comparable, so an
   * upgrade that changes any does, and so does a rollback across one.
   */
  async startsSeason(releaseId: string, from: Source): Promise<boolean> {
    const { db, releases } = this.core;
    const isUpgrade =
      "rollbackTo" in from
        ? (await db.season.count({ where: { publication: { gt: from.rollbackTo } } })) > 0
        : (await this.upgradeIn(from)) !== null;
    return isUpgrade && !haveSameNumbers(this.editables.games, await releases.live(), await releases.get(releaseId));
  }

  /** Publishes a draft. Throws if it has changed since `revision`, or if its base is no longer the live release. */
  async publish(authorId: string, id: string, revision: number, note: string, playerNote = ""): Promise<number> {
    const { releaseId, after } = await this.prepare(id, revision);
    return this.makeLive({ releaseId, after, authorId, note, playerNote }, { draftId: id }, async (tx) => {
      await this.takeDraft(tx, id, revision, "published");
      await this.assertCleared(tx, authorId, id);
    });
  }

  /** Makes an earlier publication's release live again. `after` is the number that the designer sees as live. */
  async rollBack(authorId: string, to: number, after: number): Promise<number> {
    const { releases } = this.core;
    const { release } = await this.publication(to);
    if (release === (await releases.livePublication()).releaseId) {
      throw new BoxmanError("NOTHING_TO_PUBLISH", `What is live is the same as release ${to}.`);
    }
    // Load the release first, which throws if this build can no longer play it.
    await releases.get(release);
    const request = { releaseId: release, after, authorId, note: `Roll back to release ${to}` };
    return this.makeLive(request, { rollbackTo: to }, (tx) => assertMayPublish(tx, authorId));
  }

  /** Validates an open draft, and stores the release that it would publish after the publication numbered `after`. */
  async prepare(id: string, revision: number): Promise<{ baseId: string; releaseId: string; after: number }> {
    const { db } = this.core;
    const draft = await this.drafts.read(id);
    if (draft.state !== "open") throw wrongState(draft);
    assertUnchanged(draft, revision);
    const { number: after } = await this.assertLive(db, draft.base);
    await this.assertPacksApproved(db, id);
    await assertApproved(db, id);
    return { baseId: draft.base, releaseId: await this.storeValid(await this.drafts.editableOf(draft)), after };
  }

  /** Closes a draft to edits. Throws unless it is open, and still at the revision that was prepared. */
  async takeDraft(tx: Transaction, id: string, revision: number, state: Rows.DraftState): Promise<void> {
    const draft = await setDraftState(tx, id, state);
    if (draft.state !== "open") throw wrongState(draft);
    assertUnchanged(draft, revision);
  }

  /** Returns the live publication, and throws unless it is of a draft's base. */
  async assertLive(tx: Transaction, baseId: string): Promise<Rows.Publication> {
    const live = await this.core.releases.livePublication(tx);
    if (live.releaseId === baseId) return live;
    throw new BoxmanError("RELEASE_CONFLICT", `Release ${live.number} has gone live. Move the draft onto it first.`);
  }

  /** Checks all that can change while a draft does not. Call it in the transaction that sends the draft out. */
  async assertCleared(tx: Transaction, actorId: string | null, draftId: string): Promise<void> {
    await assertMayPublish(tx, actorId);
    await assertApproved(tx, draftId);
    await this.assertPacksApproved(tx, draftId);
  }

  /**
   * Makes a release live, if `check` does not throw. In the same transaction each schedule and rollout takes this
   * release's changes if it can, and otherwise stops. A rollback stops them all.
   */
  async makeLive(request: PublishRequest, from: Source, check: (tx: Transaction) => Promise<void>): Promise<number> {
    const { db, bus, releases } = this.core;
    const others = { ...PENDING, draftId: { not: "draftId" in from ? from.draftId : "" } };
    const fates = new Map<string, Fate>();
    for (const launch of await db.launch.findMany({ where: others })) {
      fates.set(launch.id, "rollbackTo" in from ? ROLLED_BACK : await this.fateOf(launch, request.releaseId));
    }
    const [upgrade, startsSeason] = [await this.upgradeIn(from), await this.startsSeason(request.releaseId, from)];
    const stopped: [NamedLaunch, string][] = [];
    const number = await db.$transaction(async (tx) => {
      await lockLaunches(tx);
      const launches = await tx.launch.findMany({ where: others, include: NAMED });
      // If a launch has been made meanwhile, start again.
      if (launches.some(({ id }) => !fates.has(id))) return undefined;
      await check(tx);
      const number = await releases.publish(tx, request);
      if (upgrade !== null) await recordTaken(tx, upgrade);
      if (startsSeason) await startSeasonWith(tx, request.authorId, number);
      for (const launch of launches) {
        const fate = fates.get(launch.id) as Fate;
        if ("reason" in fate) stopped.push([launch, `Release ${number} went live. ${fate.reason}`]);
        else {
          await tx.launch.update({ where: { id: launch.id }, data: { baseId: request.releaseId, ...fate } });
          await auditLaunch(tx, request.authorId, "carry", launch, { ...fate, onto: number });
        }
      }
      for (const [launch, reason] of stopped) await stopLaunch(tx, request.authorId, launch, reason);
      return number;
    });
    if (number === undefined) return this.makeLive(request, from, check);
    if ("draftId" in from) bus.publish("draft", from.draftId);
    for (const [launch, reason] of stopped) announceStop(this.notices, launch, reason);
    await this.drafts.announceRelease();
    return number;
  }

  async history(before?: number): Promise<{ publications: Publication[]; next: number | null }> {
    const rows = await this.core.db.publication.findMany({
      where: { number: { lt: before } },
      orderBy: { number: "desc" },
      take: PAGE_SIZE,
      include: WITH_AUTHOR,
    });
    const last = rows.at(-1)?.number ?? 1;
    return { publications: rows.map(toPublication), next: last > 1 ? last : null };
  }

  async publication(number: number): Promise<Publication> {
    const row = await this.core.db.publication.findUnique({ where: { number }, include: WITH_AUTHOR });
    if (!row) throw new BoxmanError("NO_SUCH_RELEASE", `There is no release ${number}.`);
    return toPublication(row);
  }

  /** Returns the build whose game a release brings, or null if it is not an upgrade. */
  private async upgradeIn(from: Source): Promise<string | null> {
    if (!("draftId" in from)) return "upgrade" in from ? from.upgrade : null;
    return (await this.core.db.draft.findUnique({ where: { id: from.draftId } }))?.upgrade ?? null;
  }

  private async fateOf({ draftId }: Rows.Launch, hotfixId: string): Promise<Fate> {
    const { editables, drafts } = this;
    try {
      const move = await moveOntoHotfix(editables, drafts, draftId, await editables.released(hotfixId));
      return { releaseId: await this.storeValid(await withHotfix(editables, move)) };
    } catch (error) {
      return { reason: `The two do not go together. ${lastingReason(error)}` };
    }
  }

  /** Returns the id of the stored release. Throws if it does not pass the validator, or is the same as its base. */
  private async storeValid(editable: EditableRelease): Promise<string> {
    const [obstacle] = await this.validation.obstacles(editable);
    if (obstacle) {
      const { code, message, at } = obstacle;
      throw new BoxmanError(code, at ? `${at.pack}/${at.file}:${at.line} ${code}: ${message}` : message);
    }
    const { id } = await this.editables.store(editable);
    if (id === editable.base) throw new BoxmanError("NOTHING_TO_PUBLISH", "This draft changes nothing.");
    return id;
  }

  private async assertPacksApproved(db: Transaction, draftId: string): Promise<void> {
    const prefix = fieldPath.pack("");
    const added = await db.draftField.findMany({ where: { draftId, reverted: false, path: { startsWith: prefix } } });
    for (const { path, value } of added) {
      await assertMayAdd({ db, builtIn: this.core.builtIn }, path.slice(prefix.length), JSON.parse(value));
    }
  }
}

/** Reads the role again, because a schedule fires long after the request that made it. */
async function assertMayPublish(tx: Transaction, id: string | null): Promise<void> {
  if (id !== null && (await tx.user.count({ where: { id, ...MAY_PUBLISH } })) > 0) return;
  throw new BoxmanError("FORBIDDEN", "Whoever publishes it must be a designer or an admin, and not be banned.");
}

function toPublication(row: Rows.Publication & { author: { name: string } | null }): Publication {
  const { number, releaseId: release, author, note, playerNote, createdAt } = row;
  return { number, release, author: author?.name ?? null, note, playerNote: playerNote ?? "", at: createdAt.getTime() };
}
