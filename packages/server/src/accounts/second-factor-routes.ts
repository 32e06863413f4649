import { BoxmanError } from "@boxman/engine";
import { z } from "zod";
import { NOTHING, type Route } from "../http/route.ts";
import { refusalFor } from "../refusals.ts";
import { accountRoute, succeeded } from "./account-route.ts";
import { WITH_USER } from "./answers.ts";
import { audit } from "./audit.ts";
import { line, passwordField } from "./fields.ts";
import { ownSession, requireOwner } from "./own-session.ts";
import { isStaff } from "./roles.ts";

const VERIFY_APP_CODE = "/two-factor/verify-totp";

const withPassword = z.object({ password: passwordField.optional() });
const appCode = z.object({ code: z.string().regex(/^\d{6}$/, "must be six digits") });

/** Declares a route that finishes a sign-in with a code. better-auth locks an account after ten wrong ones in a row. */
function codeRoute(path: string, summary: string, body: typeof appCode): Route {
  return accountRoute(path, summary, "anyone", {
    body,
    answer: WITH_USER,
    handle: (call) =>
      call.auth.answer(path, call, call.body, { signingIn: true }).catch((err) => {
        if (refusalFor(err).status !== 500) throw err;
        call.log.error({ err }, "A second factor could not be decrypted. Has BOXMAN_SECRET changed?");
        const message = "This server can no longer read your second factor. Ask whoever runs it to remove the factor.";
        throw new BoxmanError("SECOND_FACTOR_UNREADABLE", message);
      }),
  });
}

export const secondFactorRoutes: readonly Route[] = [
  codeRoute(VERIFY_APP_CODE, "Finishes signing in with an authenticator app's code.", appCode),
  codeRoute(
    "/two-factor/verify-backup-code",
    "Finishes signing in with a recovery code.",
    z.object({ code: line(20) }),
  ),
  // Staff who lack a second factor that the server requires count as players, so this route looks at the stored role.
  accountRoute("/two-factor/enable", "Begins to set up an authenticator app, for staff.", "player", {
    body: withPassword,
    answer: z.looseObject({ totpURI: z.string(), backupCodes: z.array(z.string()) }),
    async handle(call, pass) {
      const session = await ownSession(call);
      if (!isStaff(session.user.role)) throw new BoxmanError("FORBIDDEN_TO_PLAYERS", "A second factor is for staff.");
      await requireOwner(session, call.body.password);
      return pass({ ...call.body, issuer: `Boxman at ${new URL(call.site.url).hostname}` });
    },
  }),
  accountRoute("/two-factor/confirm", "Turns the second factor on with its first code.", "player", {
    body: appCode,
    answer: WITH_USER,
    async handle(call) {
      const { id, user } = await ownSession(call);
      if (user.twoFactorEnabled) throw new BoxmanError("SECOND_FACTOR_EXISTS", "Your second factor is on already.");
      const answer = await call.auth.answer(VERIFY_APP_CODE, call, call.body);
      if (!succeeded(call)) return answer;
      await call.db.$transaction(async (tx) => {
        // The other sessions were opened without a code.
        await tx.session.deleteMany({ where: { userId: user.id, id: { not: id } } });
        await audit(tx, user.id, "user.second-factor", user.email, { to: "on" });
      });
      return answer;
    },
  }),
  accountRoute("/two-factor/disable", "Turns the second factor off.", "player", {
    body: withPassword,
    answer: NOTHING,
    async handle(call) {
      const session = await ownSession(call);
      await requireOwner(session, call.body.password);
      await call.people.removeSecondFactor(session.userId, session.userId);
    },
  }),
];
