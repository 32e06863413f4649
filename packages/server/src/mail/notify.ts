import type { Notices } from "../console/notices.ts";
import type { Core } from "../core.ts";
import type { Prisma } from "../database/store.ts";
import { type Letter, reviewLetter, stoppedLetter } from "./letters.ts";

/**
 * Mails the users who match a filter, in the background and only if the server has mail. It leaves out those who are
 * banned, and addresses that nobody has confirmed, which may be someone else's.
 */
export function notify(
  { mailer, db, rates, log }: Pick<Core, "mailer" | "db" | "rates" | "log">,
  among: Prisma.UserWhereInput,
  letter: Letter,
): void {
  mailer?.later(async () => {
    const where = { AND: [among, { emailVerified: true, bannedAt: null }] };
    for (const { id, email } of await db.user.findMany({ where, select: { id: true, email: true } })) {
      await rates.take("noticesPerHour", id).then(
        () => mailer.post(email, letter),
        () => log.info({ user: id }, "A notice was not mailed, because its reader has had too many"),
      );
    }
  });
}

/** Mails the console's notices to the staff whom they concern. */
export function mailNotices(core: Core, notices: Notices): void {
  const { mailer, db, site } = core;
  notices.on("review", ({ draft, name, by }) =>
    mailer?.later(async () => {
      const asker = await db.user.findUnique({ where: { id: by }, select: { name: true } });
      const letter = reviewLetter(site.url, draft, name, asker?.name ?? "Someone");
      notify(core, { role: { in: ["designer", "admin"] }, id: { not: by } }, letter);
    }),
  );
  notices.on("stopped", ({ launch, name, authorId, reason }) => {
    const told = [{ role: "admin" } as const, ...(authorId ? [{ id: authorId }] : [])];
    notify(core, { OR: told }, stoppedLetter(site.url, launch, name, reason));
  });
}
