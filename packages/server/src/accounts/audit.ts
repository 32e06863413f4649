import type { Transaction } from "../database/store.ts";

/** Records a change, in the transaction that makes it. The actor is null for the command line and the server itself. */
export async function audit(
  tx: Transaction,
  actorId: string | null,
  action: string,
  subject: string,
  detail: object = {},
): Promise<void> {
  await tx.audit.create({ data: { actorId, action, subject, detail: JSON.stringify(detail) } });
}
