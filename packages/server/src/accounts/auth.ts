import { createHash } from "node:crypto";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { apiKey } from "@better-auth/api-key";
import { BoxmanError } from "@boxman/engine";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { APIError, createAuthMiddleware, getSessionFromCtx } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { fromNodeHeaders, toNodeHandler } from "better-auth/node";
import { anonymous } from "better-auth/plugins/anonymous";
import type { Database, Store } from "../database/store.ts";
import type { Logger } from "../log.ts";
import { PASSWORD_LENGTH } from "./people.ts";
import { banned, type User } from "./roles.ts";

export const AUTH_PATH = "/api/auth";

const KEY_PREFIX = "bxm_";
const MAX_KEYS_PER_USER = 20;
const NAME = /^[^\p{Cc}]{1,64}$/u;
/** How better-auth is told the client's address, which only this server can work out. */
const ADDRESS_HEADER = "x-boxman-address";

export interface Auth {
  /** Answers a request under `AUTH_PATH`, whose body has been read. */
  handle(request: IncomingMessage, response: ServerResponse, body: string, address: string): Promise<void>;
  /** Who sent a request, by its API key or else its session cookie. Throws if they are banned. */
  identify(headers: IncomingHttpHeaders): Promise<User | null>;
}

export function createAuth({ db, shared }: Store, url: string, secret: string, log: Logger): Auth {
  // Cookies ignore ports, so two servers on one host would otherwise sign each other's users out.
  const cookiePrefix = `boxman-${createHash("sha256").update(`cookie ${secret}`).digest("hex").slice(0, 6)}`;
  const auth = betterAuth({
    baseURL: url,
    basePath: AUTH_PATH,
    secret,
    database: prismaAdapter(db, { provider: shared ? "postgresql" : "sqlite" }),
    emailAndPassword: { enabled: true, minPasswordLength: PASSWORD_LENGTH.min, maxPasswordLength: PASSWORD_LENGTH.max },
    session: { expiresIn: 90 * 24 * 60 * 60 },
    user: {
      additionalFields: {
        role: { type: "string", input: false, required: false },
        bannedAt: { type: "date", input: false, required: false },
        banReason: { type: "string", input: false, required: false },
      },
    },
    // Origins and rates are checked for the whole API before a request gets here.
    trustedOrigins: (request) => [request?.headers.get("origin") ?? url],
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, message) => log.warn({ from: "better-auth" }, String(message)) },
    onAPIError: { throw: true },
    advanced: {
      cookiePrefix,
      useSecureCookies: url.startsWith("https:"),
      ipAddress: { ipAddressHeaders: [ADDRESS_HEADER] },
    },
    databaseHooks: {
      user: {
        create: {
          before: async (user) => ({ data: { ...checked(user), role: user.isAnonymous ? "guest" : "player" } }),
        },
        update: { before: async (user) => ({ data: checked(user) }) },
      },
      session: {
        create: {
          async before({ userId }) {
            const user = await db.user.findUnique({ where: { id: userId } });
            if (user?.bannedAt) throw forbidden(banned(user.banReason));
          },
        },
      },
    },
    hooks: {
      before: createAuthMiddleware(async (context) => {
        if (context.path !== "/api-key/create") return;
        const user = (await getSessionFromCtx(context))?.user;
        if (user?.isAnonymous) throw forbidden({ code: "FORBIDDEN", message: "Sign up first." });
        if (user && (await db.apikey.count({ where: { referenceId: user.id } })) >= MAX_KEYS_PER_USER) {
          throw forbidden({ code: "TOO_MANY_KEYS", message: `An account may have ${MAX_KEYS_PER_USER} API keys.` });
        }
      }),
    },
    disabledPaths: ["/delete-anonymous-user"],
    plugins: [
      anonymous({
        generateName: () => "Guest",
        onLinkAccount: ({ anonymousUser, newUser }) => inherit(db, anonymousUser.user.id, newUser.user.id),
      }),
      apiKey({ defaultPrefix: KEY_PREFIX, rateLimit: { enabled: false } }),
    ],
  });
  const handler = toNodeHandler(auth);

  const keyOwner = async (key: string): Promise<User> => {
    const id = (await auth.api.verifyApiKey({ body: { key } })).key?.referenceId;
    const user = id === undefined ? null : await db.user.findUnique({ where: { id } });
    if (!user) throw new BoxmanError("UNAUTHENTICATED", "That API key is not valid. Make one on your account's page.");
    // A key sits in scripts and shell histories, so it never carries a staff role.
    return admitted({ ...user, role: "player" });
  };

  return {
    async handle(request, response, body, address) {
      request.headers[ADDRESS_HEADER] = address;
      await handler(Object.assign(request, { body: body || undefined }), response);
    },
    async identify(headers) {
      const bearer = headers.authorization?.replace(/^Bearer\s+/i, "");
      const key = headers["x-api-key"] ?? (bearer?.startsWith(KEY_PREFIX) ? bearer : undefined);
      if (key !== undefined) return keyOwner(String(key));
      if (!headers.cookie?.includes(cookiePrefix)) return null;
      const session = await auth.api.getSession({ headers: fromNodeHeaders({ cookie: headers.cookie }) });
      return session && admitted({ ...session.user, role: session.user.role as User["role"] });
    },
  };
}

function admitted(user: User & { bannedAt?: Date | null; banReason?: string | null }): User {
  if (user.bannedAt) throw banned(user.banReason);
  return { id: user.id, name: user.name, email: user.email, role: user.role };
}

function checked<U extends { name?: string | undefined }>(user: U): U {
  if (user.name === undefined || (NAME.test(user.name) && user.name.trim() !== "")) return user;
  throw new APIError("BAD_REQUEST", { code: "INVALID_NAME", message: "A name is 1 to 64 characters on one line." });
}

function forbidden({ code, message }: { code: string; message: string }): APIError {
  return new APIError("FORBIDDEN", { code, message });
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
