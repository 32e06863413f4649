import { BoxmanError } from "@boxman/engine";
import { audit } from "../../accounts/audit.ts";
import type { Rows, Transaction } from "../../database/store.ts";

export interface Approval {
  /** Whether an admin requires it of every draft. */
  readonly required: boolean;
  /** Whether every change has been approved by someone who did not make it. */
  readonly given: boolean;
  readonly approvers: readonly { readonly id: string; readonly name: string }[];
}

/** The setting that holds "true" while approval is required. */
export const APPROVAL_SETTING = "require-approval";

/** This filter matches the users who may approve and publish. */
export const MAY_PUBLISH = { role: { in: ["designer", "admin"] }, bannedAt: null } satisfies Rows.Prisma.UserWhereInput;

export async function approvalRequired(tx: Transaction): Promise<boolean> {
  return (await tx.setting.count({ where: { key: APPROVAL_SETTING, value: "true" } })) > 0;
}

/**
 * One approval is enough if it is from someone who has not edited the draft. Two always are, because each covers the
 * other's edits. An approval counts only while whoever gave it may still publish.
 */
export async function approvalOf(tx: Transaction, draftId: string): Promise<Approval> {
  const approvers = await tx.user.findMany({
    where: { ...MAY_PUBLISH, draftParts: { some: { draftId, approves: true } } },
    select: { id: true, name: true },
    orderBy: { name: "asc" },
  });
  const [first, second] = approvers;
  const given = second !== undefined || (first !== undefined && !(await writersOf(tx, draftId)).has(first.id));
  return { required: await approvalRequired(tx), given, approvers };
}

/** Returns the ids of all who have edited a draft. A draft from before reviews has only its fields' last editors. */
export async function writersOf(tx: Transaction, draftId: string): Promise<Set<string | null>> {
  const people = await tx.draftPerson.findMany({ where: { draftId, edited: true }, select: { userId: true } });
  const ofFields = await tx.draftField.groupBy({ by: ["editorId"], where: { draftId, reverted: false } });
  return new Set([...people.map(({ userId }) => userId), ...ofFields.map(({ editorId }) => editorId)]);
}

export async function assertApproved(tx: Transaction, draftId: string): Promise<void> {
  const { required, given } = await approvalOf(tx, draftId);
  if (!required || given) return;
  throw new BoxmanError("APPROVAL_REQUIRED", "The draft needs the approval of a designer who did not write it.");
}

export async function recordWriter(tx: Transaction, draftId: string, userId: string): Promise<void> {
  const where = { draftId_userId: { draftId, userId } };
  await tx.draftPerson.upsert({ where, create: { draftId, userId, edited: true }, update: { edited: true } });
}

/** Call this whenever what a draft would publish changes. The draft's row must be locked. */
export async function withdrawApprovals(tx: Transaction, draft: Rows.Draft, actorId: string): Promise<void> {
  if (await clearApprovals(tx, draft.id)) await addToReview(tx, draft, actorId, { kind: "withdrawn", text: "" });
}

/** Returns whether there were any. */
export async function clearApprovals(tx: Transaction, draftId: string): Promise<boolean> {
  return (await tx.draftPerson.updateMany({ where: { draftId, approves: true }, data: { approves: false } })).count > 0;
}

const AUDITED_AS: Readonly<Record<Rows.CommentKind, string>> = {
  comment: "draft.comment",
  requested: "draft.request-review",
  approved: "draft.approve",
  sentBack: "draft.send-back",
  withdrawn: "draft.withdraw-approval",
};

/** Adds an entry to a draft's review, and to the audit log. The draft's row must be locked. */
export async function addToReview(
  tx: Transaction,
  { id: draftId, name }: Rows.Draft,
  authorId: string,
  { kind, text, path }: { readonly kind: Rows.CommentKind; readonly text: string; readonly path?: string },
): Promise<void> {
  const number = (await tx.draftComment.count({ where: { draftId } })) + 1;
  await tx.draftComment.create({ data: { draftId, number, kind, text, path, authorId } });
  await audit(tx, authorId, AUDITED_AS[kind], name, { draft: draftId, path, text });
}
