import { BoxmanError } from "@boxman/engine";
import type { Core } from "../core.ts";
import type { Rows, Transaction } from "../database/store.ts";
import { PAGE_SIZE } from "../rooms/paging.ts";

import type { Draft, Drafts } from "./drafts/drafts.ts";
import { assertMayAdd } from "./drafts/edit-rules.ts";
import { compiledPacks, type EditableRelease, type EditableReleases } from "./editable-releases.ts";
import { fieldPath } from "./editing/index.ts";

import { asObstacles, type Obstacle, type Validation } from "./validation.ts";

export interface Publication {
  readonly number: number;
  readonly release: string;
  readonly author: string | null;
  readonly note: string;
  readonly at: number;
}

const WITH_AUTHOR = { author: { select: { name: true } } };

/** Publishes drafts, rolls back, and lists the history of publications. */
export class Publishing {
  private readonly core: Core;
  private readonly editables: EditableReleases;
  private readonly drafts: Drafts;
  private readonly validation: Validation;

  constructor(core: Core, editables: EditableReleases, drafts: Drafts, validation: Validation) {
    this.core = core;
    this.editables = editables;
    this.drafts = drafts;
    this.validation = validation;
  }

  /** Lists what stops a draft from being published. Approvals are read afresh, since they change without an edit. */
  async obstacles(id: string): Promise<Obstacle[]> {
    const draft = await this.drafts.read(id);
    const editable = await this.drafts.editableOf(draft);
    const found = await this.validation.obstacles(editable);
    return [...(await asObstacles(() => this.assertPacksApproved(this.core.db, draft, editable))), ...found];
  }

  /** Publishes a draft. Throws if it has changed since `revision`, or if its base is no longer the live release. */
  async publish(authorId: string, id: string, revision: number, note: string): Promise<number> {
    const { db, releases, bus } = this.core;
    const draft = await this.drafts.read(id);
    const edited = new BoxmanError(
      "DRAFT_CONFLICT",
      "The draft has changed since you reviewed it. Look it over again.",
    );
    if (draft.state !== "open") throw new BoxmanError("DRAFT_CONFLICT", `"${draft.name}" is ${draft.state}.`);
    if (draft.revision !== revision) throw edited;
    const live = await releases.livePublication();
    if (draft.base !== live.releaseId) {
      throw new BoxmanError("RELEASE_CONFLICT", `Release ${live.number} has gone live. Move the draft onto it first.`);
    }
    const editable = await this.drafts.editableOf(draft);
    await this.assertPacksApproved(db, draft, editable);
    const [obstacle] = await this.validation.obstacles(editable);
    if (obstacle) {
      const { code, message, at } = obstacle;
      throw new BoxmanError(code, at ? `${at.pack}/${at.file}:${at.line} ${code}: ${message}` : message);
    }
    const release = await this.editables.store(editable);
    if (release.id === live.releaseId) throw new BoxmanError("NOTHING_TO_PUBLISH", "This draft changes nothing.");
    const number = await db.$transaction(async (tx) => {
      const data = { state: "published", revision: { increment: 1 } } as const;
      if ((await tx.draft.updateMany({ where: { id, revision, state: "open" }, data })).count === 0) throw edited;
      // Check again, because a pack may have been rejected or yanked while the draft was being validated.
      await this.assertPacksApproved(tx, draft, editable);
      return releases.publish(tx, { releaseId: release.id, after: live.number, authorId, note });
    });
    bus.publish("draft", id);
    await this.drafts.announceRelease();
    return number;
  }

  /** Makes an earlier publication's release live again. `after` is the number that the designer sees as live. */
  async rollBack(authorId: string, to: number, after: number): Promise<number> {
    const { db, releases } = this.core;
    const { release } = await this.publication(to);
    if (release === (await releases.livePublication()).releaseId) {
      throw new BoxmanError("NOTHING_TO_PUBLISH", `What is live is the same as release ${to}.`);
    }
    // Load the release first, which throws if this build can no longer play it.
    await releases.get(release);
    const note = `Roll back to release ${to}`;
    const number = await db.$transaction((tx) => releases.publish(tx, { releaseId: release, after, authorId, note }));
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

  private async assertPacksApproved(db: Transaction, draft: Draft, editable: EditableRelease): Promise<void> {
    for (const { manifest, hash } of compiledPacks(editable)) {
      if (draft.fields.has(fieldPath.pack(manifest.name)))
        await assertMayAdd({ db, builtIn: this.core.builtIn }, manifest.name, hash);
    }
  }
}

function toPublication({
  number,
  releaseId,
  author,
  note,
  createdAt,
}: Rows.Publication & { author: { name: string } | null }): Publication {
  return { number, release: releaseId, author: author?.name ?? null, note, at: createdAt.getTime() };
}
