import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { apiKey, defaultKeyHasher } from "@better-auth/api-key";
import { BoxmanError, isRecord } from "@boxman/engine";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { anonymous } from "better-auth/plugins/anonymous";
import type { Database, Rows, Store } from "../database/store.ts";
import type { Logger } from "../log.ts";
import { PASSWORD_LENGTH } from "./people.ts";
import { banned, type User } from "./roles.ts";
import { SESSION_SECONDS, Sessions } from "./sessions.ts";

export const AUTH_PATH = "/api/auth";

const KEY_PREFIX = "bxm_";
/** This header passes the client's address to better-auth, which does not know which proxies are trusted. */
const ADDRESS_HEADER = "x-boxman-address";

interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly address: string;
}

export interface Auth {
  /**
   * Passes a request to one of better-auth's routes, as a POST if there is a body. Sets the response's status and
   * cookies, and returns its JSON.
   */
  answer(path: string, exchange: Exchange, body?: object): Promise<unknown>;
  /**
   * Returns the user of a request's API key or session cookie, and throws if they are banned. The session is renewed
   * only if a `response` is given, because its cookie must be renewed at the same time.
   */
  identify(headers: IncomingHttpHeaders, response?: ServerResponse): Promise<User | null>;
}

export function createAuth({ db, shared }: Store, url: string, secret: string, log: Logger): Auth {
  const https = url.startsWith("https:");
  const sessions = new Sessions(db, secret, https);
  const auth = betterAuth({
    baseURL: url,
    basePath: AUTH_PATH,
    secret,
    database: prismaAdapter(db, { provider: shared ? "postgresql" : "sqlite" }),
    emailAndPassword: { enabled: true, minPasswordLength: PASSWORD_LENGTH.min, maxPasswordLength: PASSWORD_LENGTH.max },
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
    onAPIError: { throw: true },
    advanced: {
      cookiePrefix: sessions.cookiePrefix,
      // Set this explicitly, because better-auth otherwise skips the origin check under test.
      disableOriginCheck: false,
      useSecureCookies: https,
      ipAddress: { ipAddressHeaders: [ADDRESS_HEADER] },
    },
    databaseHooks: {
      user: {
        create: {
          before: async (user) => ({ data: { ...user, role: user.isAnonymous ? "guest" : "player" } }),
        },
      },
      session: {
        create: {
          async before({ userId }) {
            const user = await db.user.findUnique({ where: { id: userId } });
            if (!user?.bannedAt) return;
            const { code, message } = banned(user.banReason);
            throw new APIError("FORBIDDEN", { code, message });
          },
        },
      },
    },
    plugins: [
      anonymous({
        generateName: () => "Guest",
        onLinkAccount: ({ anonymousUser, newUser }) => inherit(db, anonymousUser.user.id, newUser.user.id),
      }),
      apiKey({ defaultPrefix: KEY_PREFIX }),
    ],
  });

  // Look the key up directly. better-auth's `verifyApiKey` writes twice for each request, and reports a key as invalid
  // when the database fails.
  const keyOwner = async (key: string): Promise<User> => {
    const row = await db.apikey.findFirst({ where: { key: await defaultKeyHasher(key) } });
    const user = row && (await db.user.findUnique({ where: { id: row.referenceId } }));
    if (!user) throw new BoxmanError("UNAUTHENTICATED", "That API key is not valid. Make one on your account's page.");
    // A key never carries a staff role, because keys end up in scripts and shell histories.
    return admitted({ ...user, role: "player" }, row.id);
  };

  const sessionOwner = async (cookie: string | undefined, response?: ServerResponse): Promise<User | null> => {
    const session = await sessions.find(cookie);
    if (!session) return null;
    if (response) await sessions.renew(session, response);
    return admitted(session.user, session.id);
  };

  return {
    async answer(path, { request, response, address }, body) {
      const session = await sessions.find(request.headers.cookie);
      const headers = {
        // `Site` has already checked the origin. Send ours, because better-auth refuses scripts that send none.
        origin: new URL(url).origin,
        "content-type": "application/json",
        // Pass on only a live session. better-auth answers a dead one by deleting the cookie, even one it has just set.
        cookie: session ? await sessions.cookie(session) : "",
        [ADDRESS_HEADER]: address,
      };
      const sending = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
      const answer = await auth.handler(new Request(url + AUTH_PATH + path, sending));
      const json: unknown = await answer.json();
      const issued = isRecord(json) && typeof json.token === "string" ? json.token : undefined;
      // Only a script makes a guest while it is signed in, and it may go on using both cookies.
      const ends = issued ? path !== "/sign-in/anonymous" : path === "/sign-out";
      if (session && ends) await sessions.replace(session, issued);
      response.statusCode = answer.status;
      const cookies = answer.headers.getSetCookie();
      if (cookies.length > 0) response.setHeader("set-cookie", cookies);
      return json;
    },
    async identify(headers, response) {
      const bearer = headers.authorization?.replace(/^Bearer\s+/i, "");
      const key = headers["x-api-key"] ?? (bearer?.startsWith(KEY_PREFIX) ? bearer : undefined);
      if (key !== undefined) return keyOwner(String(key));
      return sessionOwner(headers.cookie, response);
    },
  };
}

function admitted({ id, name, email, role, bannedAt, banReason }: Rows.User, credential: string): User {
  if (bannedAt) throw banned(banReason);
  return { id, name, email, role, credential };
}

/** Moves a guest's seats, history and any ban to the account that they have signed up for or signed in to. */
async function inherit(db: Database, guestId: string, userId: string): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.member.updateMany({ where: { userId: guestId }, data: { userId } });
    await tx.room.updateMany({ where: { owner: guestId }, data: { owner: userId } });
    const guest = await tx.user.findUnique({ where: { id: guestId } });
    // An account that this request has just made takes the guest's group in a rollout. An older one keeps its own.
    const justNow = new Date(Math.max(Date.now() - 10_000, guest?.createdAt.getTime() ?? 0));
    const signedUp = { id: userId, guestId: null, createdAt: { gte: justNow } };
    await tx.user.updateMany({ where: signedUp, data: { guestId } });
    if (guest?.bannedAt) {
      const ban = { bannedAt: guest.bannedAt, banReason: guest.banReason };
      await tx.user.updateMany({ where: { id: userId, role: "player" }, data: ban });
    }
  });
}
