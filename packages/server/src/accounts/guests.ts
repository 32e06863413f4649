import { inheritProgress } from "../collection/stored-progress.ts";
import type { Database } from "../database/store.ts";

/** Moves a guest's seats, history, progress and any ban to the account that they have signed up for or signed in to, and deletes the guest. */
export async function inherit(db: Database, guestId: string, userId: string): Promise<void> {
  await db.$transaction(async (tx) => {
    // A table that stores a move locks its room, its members and their progress, in this same order.
    await tx.room.updateMany({ where: { owner: guestId }, data: { owner: userId } });
    await tx.member.updateMany({ where: { userId: guestId }, data: { userId } });
    await inheritProgress(tx, guestId, userId);
    const reported = await tx.report.findMany({ where: { reporterId: userId }, select: { kind: true, subject: true } });
    await tx.report.updateMany({ where: { reporterId: guestId, NOT: reported }, data: { reporterId: userId } });
    const guest = await tx.user.findUnique({ where: { id: guestId } });
    // An account that this request has just made takes the guest's group in a rollout. An older one keeps its own.
    const justNow = new Date(Math.max(Date.now() - 10_000, guest?.createdAt.getTime() ?? 0));
    const signedUp = { id: userId, guestId: null, createdAt: { gte: justNow } };
    await tx.user.updateMany({ where: signedUp, data: { guestId } });
    if (guest?.bannedAt) {
      const ban = { bannedAt: guest.bannedAt, banReason: guest.banReason };
      await tx.user.updateMany({ where: { id: userId, role: "player" }, data: ban });
    }
    await tx.user.deleteMany({ where: { id: guestId } });
  });
}
