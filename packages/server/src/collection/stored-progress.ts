import type { Transaction } from "../database/store.ts";
import { addProgress, type Progress, readProgress } from "./progress.ts";

/** Replaces a user's progress with the one that `change` returns, while no other transaction can. */
export async function changeProgress<Changed extends { readonly progress: Progress }>(
  tx: Transaction,
  userId: string,
  game: string,
  change: (progress: Progress) => Changed,
): Promise<Changed> {
  const key = { userId, game };
  // An update that changes nothing still locks the row.
  const { content } = await tx.progress.upsert({ where: { userId_game: key }, create: key, update: { game } });
  const changed = change(readProgress(content));
  await tx.progress.updateMany({ where: key, data: { content: JSON.stringify(changed.progress) } });
  return changed;
}

/** Adds a guest's progress to an account's. The guest's rows go when the guest is deleted. */
export async function inheritProgress(tx: Transaction, guestId: string, userId: string): Promise<void> {
  for (const { game, content } of await tx.progress.findMany({ where: { userId: guestId } })) {
    await changeProgress(tx, userId, game, (own) => ({ progress: addProgress(own, readProgress(content)) }));
  }
  const both = await tx.user.findMany({ where: { id: { in: [guestId, userId] } } });
  const starts = both.map(({ playingSince, createdAt }) => (playingSince ?? createdAt).getTime());
  if (both.length === 2)
    await tx.user.update({ where: { id: userId }, data: { playingSince: new Date(Math.min(...starts)) } });
}
