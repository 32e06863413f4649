import { z } from "zod";
import { readPolicy } from "../moderation/policy.ts";
import { guestProcedure, playerProcedure, publicProcedure, router } from "../trpc.ts";
import { line } from "./fields.ts";
import { ownSession, passwordHashOf } from "./own-session.ts";
import { PROVIDER_ID } from "./provider.ts";
import { isStaff } from "./roles.ts";

const SESSIONS_SHOWN = 100;

export const accountRouter = router({
  me: publicProcedure.query(async ({ ctx }) => {
    const user = await ctx.identify();
    return user && { id: user.id, name: user.name, email: user.email, role: user.role };
  }),

  /** Says which ways in this server has, so that no page offers one that cannot work. */
  options: publicProcedure.query(async ({ ctx }) => {
    const { signUps, guestPlay } = await readPolicy(ctx.db);
    return { mail: ctx.mailer !== undefined, provider: ctx.settings.provider?.name ?? null, signUps, guestPlay };
  }),

  /** Says how the account is protected. */
  security: guestProcedure.query(async ({ ctx }) => {
    const session = await ownSession(ctx);
    const { role, emailVerified, twoFactorEnabled, accounts } = session.user;
    const issuer = `${ctx.settings.provider?.issuer}#`;
    return {
      confirmed: emailVerified,
      password: passwordHashOf(session) !== undefined,
      provider: accounts.some(
        ({ providerId, accountId }) => providerId === PROVIDER_ID && accountId.startsWith(issuer),
      ),
      staff: isStaff(role),
      secondFactor: twoFactorEnabled === true,
      secondFactorRequired: isStaff(role) && (await readPolicy(ctx.db)).staffNeedSecondFactor,
    };
  }),

  /** Lists this session first, and then the newest of the others. */
  sessions: playerProcedure.query(async ({ ctx }) => {
    const own = await ownSession(ctx);
    const where = { userId: own.userId, id: { not: own.id }, expiresAt: { gt: new Date() } };
    const others = await ctx.db.session.findMany({ where, orderBy: { createdAt: "desc" }, take: SESSIONS_SHOWN });
    return [own, ...others].map(({ id, userAgent, ipAddress, createdAt, updatedAt }) => ({
      id,
      current: id === own.id,
      device: userAgent || null,
      address: ipAddress || null,
      signedInAt: createdAt.getTime(),
      /** A session is renewed at most once a day, so this is right only to the day. */
      usedAt: updatedAt.getTime(),
    }));
  }),

  /** Ends one of the account's other sessions, or all of them if none is named. */
  endSessions: playerProcedure.input(z.object({ id: line(64).optional() })).mutation(async ({ ctx, input }) => {
    const own = await ownSession(ctx);
    await ctx.db.session.deleteMany({ where: { userId: own.userId, id: { equals: input.id, not: own.id } } });
  }),

  claimAdmin: playerProcedure
    .input(z.object({ token: z.string().regex(/^[\w-]{1,100}$/, "is not from a set-up link") }))
    .mutation(({ ctx, input }) => ctx.people.claimAdmin(ctx.user.id, input.token)),
});
