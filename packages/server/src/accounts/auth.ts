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
/** How better-auth is told the client's address, which only this server can work out. */
const ADDRESS_HEADER = "x-boxman-address";

interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly address: string;
}

export interface Auth {
  /** Has better-auth answer one of its paths: a POST if there is a body. Sets the status and cookies, and gives the JSON. */
  answer(path: string, exchange: Exchange, body?: object): Promise<unknown>;
  /**
   * Who sent a request, by its API key or else its session cookie. Throws if they are banned. A session is renewed only
   * with a `response`, since its cookie must be renewed with it.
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
    // Rates are counted before a request gets here.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, message) => log.warn({ from: "better-auth" }, String(message)) },
    onAPIError: { throw: true },
    advanced: {
      cookiePrefix: sessions.cookiePrefix,
      // Unless told, it checks less under test than in production.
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

  // Its own `verifyApiKey` writes twice for each request, and calls a key invalid when the database fails.
  const keyOwner = async (key: string): Promise<User> => {
    const row = await db.apikey.findFirst({ where: { key: await defaultKeyHasher(key) } });
    const user = row && (await db.user.findUnique({ where: { id: row.referenceId } }));
    if (!user) throw new BoxmanError("UNAUTHENTICATED", "That API key is not valid. Make one on your account's page.");
    // A key sits in scripts and shell histories, so it never carries a staff role.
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
        // `Site` has checked the request's origin. better-auth would also refuse a script that names none.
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

/** A guest who signs up or in keeps their seats and history, and any ban. */
async function inherit(db: Database, guestId: string, userId: string): Promise<void> {
  await db.$transaction(async (tx) => {
    await tx.member.updateMany({ where: { userId: guestId }, data: { userId } });
    await tx.room.updateMany({ where: { owner: guestId }, data: { owner: userId } });
    const guest = await tx.user.findUnique({ where: { id: guestId } });
    if (guest?.bannedAt) {
      const ban = { bannedAt: guest.bannedAt, banReason: guest.banReason };
      await tx.user.updateMany({ where: { id: userId, role: "player" }, data: ban });
    }
  });
}
