import { apiKey } from "@better-auth/api-key";
import { BoxmanError } from "@boxman/engine";
import type { BetterAuthPlugin } from "better-auth";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { anonymous } from "better-auth/plugins/anonymous";
import { isShared, type Store } from "../database/store.ts";
import type { Logger } from "../log.ts";
import { LINK_SECONDS, noResetLetter, resetLetter } from "../mail/letters.ts";
import type { Mailer } from "../mail/mailer.ts";
import { requireOpen } from "../moderation/policy.ts";
import { PASSWORD_LENGTH, type People } from "./people.ts";
import { banned, isStaff } from "./roles.ts";
import { secondFactorPlugin, spendCode } from "./second-factor.ts";
import { SESSION_SECONDS } from "./sessions.ts";

export const AUTH_PATH = "/api/auth";
export const KEY_PREFIX = "bxm_";
/** This header passes the client's address to better-auth, which does not know which proxies are trusted. */
export const ADDRESS_HEADER = "x-boxman-address";

const NO_TOKENS = { accessToken: null, refreshToken: null, idToken: null };

export interface BetterAuthNeeds {
  readonly store: Store;
  readonly url: string;
  readonly secret: string;
  readonly cookiePrefix: string;
  readonly log: Logger;
  readonly people: People;
  readonly mailer: Mailer | undefined;
  readonly passwords: Passwords | undefined;
}

export interface Passwords {
  hash(password: string): Promise<string>;
  verify(given: { hash: string; password: string }): Promise<boolean>;
}

export interface BetterAuth {
  handler(request: Request): Promise<Response>;
}

/** Configures better-auth. It is reached only through the routes that this folder lists. */
export function createBetterAuth(needs: BetterAuthNeeds, plugins: readonly BetterAuthPlugin[] = []): BetterAuth {
  const { store, url, secret, cookiePrefix, log, people, mailer } = needs;
  const { db } = store;
  return betterAuth({
    appName: "Boxman",
    baseURL: url,
    basePath: AUTH_PATH,
    secret,
    database: prismaAdapter(db, { provider: isShared(store) ? "postgresql" : "sqlite" }),
    emailAndPassword: {
      enabled: true,
      password: needs.passwords,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
      resetPasswordTokenExpiresIn: LINK_SECONDS,
      revokeSessionsOnPasswordReset: true,
      async sendResetPassword({ user: { id }, token }) {
        const user = await db.user.findUnique({ where: { id } });
        if (!user || user.role === "guest") return;
        // An account from a time with no mail may have any address, whose real owner must not get the console.
        const trusted = user.emailVerified || !isStaff(user.role);
        mailer?.post(user.email, trusted ? resetLetter(url, token) : noResetLetter(url));
      },
      onPasswordReset: ({ user }) => people.recoveredByMail(user.id),
    },
    // A copy of the database must not hold links that work.
    verification: { storeIdentifier: "hashed" },
    // By default, a provider's identity joins an account only if both sides have confirmed the same address.
    account: { updateAccountOnSignIn: false },
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    user: {
      additionalFields: {
        role: { type: "string", input: false, required: false },
        bannedAt: { type: "date", input: false, required: false },
        banReason: { type: "string", input: false, required: false },
      },
    },
    // The routes apply the server's own rate limits before they call better-auth.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, message) => log.warn({ from: "better-auth" }, String(message)) },
    onAPIError: { throw: true, errorURL: `${url}/sign-in` },
    advanced: {
      cookiePrefix,
      // Set this explicitly, because better-auth otherwise skips the origin check under test.
      disableOriginCheck: false,
      useSecureCookies: url.startsWith("https:"),
      ipAddress: { ipAddressHeaders: [ADDRESS_HEADER] },
    },
    databaseHooks: {
      user: {
        create: {
          async before(user) {
            await requireOpen(db, user.isAnonymous ? "guestPlay" : "signUps").catch(forbid);
            return { data: { ...user, role: user.isAnonymous ? "guest" : "player" } };
          },
        },
      },
      // The provider only says who someone is, so its tokens are not kept.
      account: {
        create: { before: async (account) => ({ data: { ...account, ...NO_TOKENS } }) },
        update: { before: async (account) => ({ data: { ...account, ...NO_TOKENS } }) },
      },
      session: {
        create: {
          async before({ userId }, call) {
            const user = await db.user.findUnique({ where: { id: userId } });
            if (user?.bannedAt) forbid(banned(user.banReason));
            if (call?.path === "/two-factor/verify-totp") await spendCode(db, userId, call.body.code).catch(forbid);
          },
        },
      },
    },
    plugins: [
      // `Auth` moves a guest's tables and deletes the guest, because this plugin would miss a sign-in with a second factor.
      anonymous({ generateName: () => "Guest", disableDeleteAnonymousUser: true }),
      apiKey({ defaultPrefix: KEY_PREFIX }),
      secondFactorPlugin(),
      ...plugins,
    ],
  });
}

/** Throws a refusal again in the form that better-auth passes on to the client. */
function forbid(error: unknown): never {
  throw error instanceof BoxmanError ? new APIError("FORBIDDEN", { code: error.code, message: error.message }) : error;
}
