import { BoxmanError } from "@boxman/engine";
import { audit } from "../../accounts/audit.ts";
import type { Core } from "../../core.ts";
import type { Rows, Transaction } from "../../database/store.ts";
import { assertUnchanged, lockDraft, markDraft, noSuchDraft, wrongState } from "../drafts/draft-row.ts";
import { fieldAt } from "../editing/index.ts";
import { lockLaunches } from "../launches/launch-rows.ts";
import type { Notices } from "../notices.ts";
import {
  APPROVAL_SETTING,
  type Approval,
  addToReview,
  approvalOf,
  approvalRequired,
  clearApprovals,
  writersOf,
} from "./approval.ts";

export interface ReviewEntry extends Pick<Rows.DraftComment, "number" | "kind" | "path" | "text"> {
  readonly author: string | null;
  readonly at: number;
}

export interface DraftReviewState extends Approval {
  readonly requested: boolean;
  /** Whether the viewer is the only one who has edited the draft, and so has nothing to approve. */
  readonly ownWork: boolean;
  /** The latest entries, oldest first. */
  readonly entries: readonly ReviewEntry[];
}

const MOST_COMMENTS = 500;
const ENTRIES_SHOWN = 1000;

/** Keeps the comments on drafts, the requests for review and the answers to them. */
export class DraftReviews {
  private readonly core: Core;
  private readonly notices: Notices;

  constructor(core: Core, notices: Notices) {
    this.core = core;
    this.notices = notices;
  }

  async get(viewerId: string, draftId: string): Promise<DraftReviewState> {
    const { db } = this.core;
    const draft = await db.draft.findUnique({ where: { id: draftId } });
    if (!draft) throw noSuchDraft();
    const rows = await db.draftComment.findMany({
      where: { draftId },
      orderBy: { number: "desc" },
      take: ENTRIES_SHOWN,
      include: { author: { select: { name: true } } },
    });
    const entries = rows.toReversed().map(({ number, kind, path, text, author, createdAt }) => ({
      number,
      kind,
      path,
      text,
      author: author?.name ?? null,
      at: createdAt.getTime(),
    }));
    const [approval, ownWork] = [await approvalOf(db, draftId), await wroteAlone(db, draftId, viewerId)];
    return { ...approval, requested: draft.reviewRequestedAt !== null, ownWork, entries };
  }

  /** Comments on one field of a draft, or on the whole of it. */
  async comment(actorId: string, draftId: string, text: string, path?: string): Promise<void> {
    if (path !== undefined && !fieldAt(path)) {
      throw new BoxmanError("INVALID_REQUEST", `${JSON.stringify(path)} is not the path of a field.`);
    }
    await this.change(draftId, async (tx, draft) => {
      if ((await tx.draftComment.count({ where: { draftId, kind: "comment" } })) >= MOST_COMMENTS) {
        throw new BoxmanError("TOO_MANY_COMMENTS", `A draft may have ${MOST_COMMENTS} comments at most.`);
      }
      await addToReview(tx, draft, actorId, { kind: "comment", text, path });
    });
  }

  /** Asks for a review. Asking again before there is an answer does nothing. */
  async request(actorId: string, draftId: string, text: string): Promise<void> {
    const name = await this.change(draftId, async (tx, draft) => {
      assertReviewable(draft);
      if (draft.reviewRequestedAt) return undefined;
      await markDraft(tx, draft, { reviewRequestedAt: new Date() });
      await addToReview(tx, draft, actorId, { kind: "requested", text });
      return draft.name;
    });
    if (name !== undefined) this.notices.emit("review", { draft: draftId, name, by: actorId });
  }

  /** Approves the revision that the reviewer has seen. Approving it again does nothing. */
  async approve(userId: string, draftId: string, revision: number, text: string): Promise<void> {
    await this.change(draftId, async (tx, draft) => {
      assertReviewable(draft);
      assertUnchanged(draft, revision);
      if (await wroteAlone(tx, draftId, userId)) {
        throw new BoxmanError("FORBIDDEN_OWN_DRAFT", "You wrote all of this draft, so someone else must approve it.");
      }
      const where = { draftId_userId: { draftId, userId } };
      if ((await tx.draftPerson.findUnique({ where }))?.approves) return;
      await tx.draftPerson.upsert({ where, create: { draftId, userId, approves: true }, update: { approves: true } });
      await addToReview(tx, draft, userId, { kind: "approved", text });
      if ((await approvalOf(tx, draftId)).given) await markDraft(tx, draft, { reviewRequestedAt: null });
    });
  }

  /** Answers a request with what must change, and withdraws every approval. */
  async sendBack(actorId: string, draftId: string, text: string): Promise<void> {
    await this.change(draftId, async (tx, draft) => {
      if (draft.state !== "open") throw wrongState(draft);
      await clearApprovals(tx, draftId);
      await markDraft(tx, draft, { reviewRequestedAt: null });
      await addToReview(tx, draft, actorId, { kind: "sentBack", text });
    });
  }

  async setRequired(actorId: string, required: boolean): Promise<void> {
    await this.core.db.$transaction(async (tx) => {
      await lockLaunches(tx);
      if ((await approvalRequired(tx)) === required) return;
      const [key, value] = [APPROVAL_SETTING, String(required)];
      await tx.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
      await audit(tx, actorId, required ? "release.require-approval" : "release.waive-approval", "Every draft");
    });
  }

  private async change<T>(draftId: string, work: (tx: Transaction, draft: Rows.Draft) => Promise<T>): Promise<T> {
    const done = await this.core.db.$transaction(async (tx) => work(tx, await lockDraft(tx, draftId)));
    this.core.bus.publish("draft", draftId);
    return done;
  }
}

/** A draft that is scheduled or staged can still be approved, in case approval has been required since. */
function assertReviewable(draft: Rows.Draft): void {
  if (draft.state === "published" || draft.state === "discarded") throw wrongState(draft);
}

async function wroteAlone(tx: Transaction, draftId: string, userId: string): Promise<boolean> {
  const writers = await writersOf(tx, draftId);
  return writers.size === 1 && writers.has(userId);
}
