import { BoxmanError } from "@boxman/engine";
import type { Rows, Transaction } from "../../database/store.ts";

export function noSuchDraft(): BoxmanError {
  return new BoxmanError("NO_SUCH_DRAFT", "There is no such draft.");
}

export function wrongState({ name, state }: Pick<Rows.Draft, "name" | "state">): BoxmanError {
  return new BoxmanError("DRAFT_CONFLICT", `"${name}" is ${state}.`);
}

/** Throws unless a draft is still at the revision that someone has looked over. */
export function assertUnchanged(draft: Pick<Rows.Draft, "revision">, revision: number): void {
  if (draft.revision === revision) return;
  throw new BoxmanError("DRAFT_CONFLICT", "The draft has changed since you reviewed it. Look it over again.");
}

/** Locks a draft's row until the transaction ends, and returns it. This does not count as an edit. */
export async function lockDraft(tx: Transaction, id: string): Promise<Rows.Draft> {
  await tx.$executeRaw`UPDATE "Draft" SET "revision" = "revision" WHERE "id" = ${id}`;
  const draft = await tx.draft.findUnique({ where: { id } });
  if (!draft) throw noSuchDraft();
  return draft;
}

/** Changes a locked draft's row but keeps its time of editing, which says whether its previews are out of date. */
export async function markDraft(
  tx: Transaction,
  { id, updatedAt }: Rows.Draft,
  data: Pick<Rows.Prisma.DraftUpdateInput, "state" | "revision" | "reviewRequestedAt">,
): Promise<void> {
  await tx.draft.update({ where: { id }, data: { ...data, updatedAt } });
}

/** Gives a draft another state. Its revision goes up too, since that is how its editors' pages notice. */
export async function setDraftState(tx: Transaction, id: string, state: Rows.DraftState): Promise<Rows.Draft> {
  const draft = await lockDraft(tx, id);
  await markDraft(tx, draft, { state, revision: { increment: 1 } });
  return draft;
}
