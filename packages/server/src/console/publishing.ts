import { BoxmanError } from "@boxman/engine";
import type { Core } from "../core.ts";
import type { Rows, Transaction } from "../database/store.ts";
import type { PublishRequest } from "../releases/releases.ts";
import { PAGE_SIZE } from "../rooms/paging.ts";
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
import { asObstacles, type Obstacle, type Validation } from "./validation.ts";

export interface Publication {
  readonly number: number;
  readonly release: string;
  readonly author: string | null;
  readonly note: string;
  readonly playerNote: string;
  readonly at: number;
}

/** What becomes of a rollout when another release goes live: it goes on as a new staged release, or it stops. */
type Fate = { readonly releaseId: string } | { readonly reason: string };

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

  /** Says why publishing a draft would stop the rollout, as far as can be told without validating the two together. */
  async clashWithRollout(id: string): Promise<string | null> {
    const staged = await this.core.db.launch.findFirst({ where: { state: "staged" } });
    if (!staged) return null;
    const hotfix = await this.drafts.editable(id);
    return moveOntoHotfix(this.editables, this.drafts, staged.draftId, hotfix).then(() => null, lastingReason);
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
    return this.makeLive(request, "rollback", (tx) => assertMayPublish(tx, authorId));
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
   * Makes a release live, if `check` does not throw. In the same transaction every schedule stops, since it would undo
   * this release, and a rollout takes this release's changes if it can. A rollback stops the rollout too.
   */
  async makeLive(
    request: PublishRequest,
    from: { readonly draftId: string } | "rollback",
    check: (tx: Transaction) => Promise<void>,
  ): Promise<number> {
    const { db, bus, releases } = this.core;
    const others = { ...PENDING, draftId: { not: from === "rollback" ? "" : from.draftId } };
    const findRollout = (tx: Transaction) => tx.launch.findFirst({ where: { ...others, state: "staged" } });
    const rollout = await findRollout(db);
    const fate: Fate =
      rollout && from !== "rollback"
        ? await this.fateOf(rollout, request.releaseId)
        : { reason: "A rollback is for every player." };
    const stopped: [NamedLaunch, string][] = [];
    const number = await db.$transaction(async (tx) => {
      await lockLaunches(tx);
      // If a rollout has begun or ended meanwhile, start again.
      if ((await findRollout(tx))?.id !== rollout?.id) return undefined;
      await check(tx);
      const number = await releases.publish(tx, request);
      for (const launch of await tx.launch.findMany({ where: others, include: NAMED })) {
        const own = launch.state === "staged" ? fate : { reason: "Going ahead would have undone it." };
        if ("reason" in own) stopped.push([launch, `Release ${number} went live. ${own.reason}`]);
        else {
          await tx.launch.update({ where: { id: launch.id }, data: { baseId: request.releaseId, ...own } });
          await auditLaunch(tx, request.authorId, "carry", launch, { ...own, onto: number });
        }
      }
      for (const [launch, reason] of stopped) await stopLaunch(tx, request.authorId, launch, reason);
      return number;
    });
    if (number === undefined) return this.makeLive(request, from, check);
    if (from !== "rollback") bus.publish("draft", from.draftId);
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
