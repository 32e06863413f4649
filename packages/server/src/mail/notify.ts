import type { Core } from "../core.ts";
import type { Prisma } from "../database/store.ts";
import type { Letter } from "./letters.ts";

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
