import { createHash } from "node:crypto";
import type { ServerResponse } from "node:http";
import querystring from "node:querystring";
import { constantTimeEqual, makeSignature } from "better-auth/crypto";
import type { Database, Rows } from "../database/store.ts";

export const SESSION_SECONDS = 90 * 24 * 60 * 60;
const RENEW_AFTER_SECONDS = 24 * 60 * 60;

/** Matches the session cookie of any Boxman server, under any secret, over HTTP or HTTPS. */
const SESSION_COOKIE =
  /(?:^|;\s*)(?<name>(?:__Secure-)?(?<prefix>boxman-[\da-f]{6})\.session_token)=(?<token>\w{1,64})\.(?<signature>[^;]*)/g;

type SessionCookie = Readonly<Record<"name" | "prefix" | "token" | "signature", string>>;

export interface Session extends Pick<Rows.Session, "id" | "token" | "expiresAt"> {
  readonly user: Rows.User;
  /** The name of the cookie that it was sent in. */
  readonly cookieName: string;
}

/**
 * Reads and renews the sessions that better-auth creates. A cookie's name depends on the secret and on whether the site
 * uses HTTPS. better-auth knows only the current name, so this class also finds the cookies of earlier settings.
 */
export class Sessions {
  /** Cookies ignore ports, so two servers on one host need different names, or they sign each other's users out. */
  readonly cookiePrefix: string;
  private readonly cookieName: string;
  private readonly db: Database;
  private readonly secret: string;

  constructor(db: Database, secret: string, https: boolean) {
    this.db = db;
    this.secret = secret;
    this.cookiePrefix = `boxman-${createHash("sha256").update(`cookie ${secret}`).digest("hex").slice(0, 6)}`;
    this.cookieName = `${https ? "__Secure-" : ""}${this.cookiePrefix}.session_token`;
  }

  /** Returns the live session that a `Cookie` header proves, preferring a cookie with the current name. */
  async find(header = ""): Promise<Session | null> {
    const cookies = Array.from(header.matchAll(SESSION_COOKIE), ({ groups }) => groups as SessionCookie);
    if (cookies.length === 0) return null;
    const rows = await this.db.session.findMany({
      where: { token: { in: cookies.map(({ token }) => token) } },
      select: { id: true, token: true, expiresAt: true, user: true },
    });
    const isCurrent = ({ name }: SessionCookie): number => Number(name === this.cookieName);
    for (const cookie of cookies.toSorted((a, b) => isCurrent(b) - isCurrent(a))) {
      const row = rows.find(({ token, expiresAt }) => token === cookie.token && expiresAt.getTime() > Date.now());
      if (row && (await this.accepts(cookie, row.user))) return { ...row, cookieName: cookie.name };
    }
    return null;
  }

  /** Returns the session as a cookie with the current name and signature, in the form `name=value`. */
  async cookie({ token }: Session): Promise<string> {
    return `${this.cookieName}=${token}.${encodeURIComponent(await makeSignature(token, this.secret))}`;
  }

  /** Says whether a `Set-Cookie` header is about the session. */
  isSessionCookie(header: string): boolean {
    return header.startsWith(`${this.cookieName}=`);
  }

  /** Returns the cookies in a `Cookie` header that belong to a sign-in under way, at the provider or before a code. */
  signInCookies(header = ""): string[] {
    const names = ["state", "two_factor"].map((name) => `${this.cookieName.replace("session_token", name)}=`);
    return header.split(/;\s*/).filter((cookie) => names.some((name) => cookie.startsWith(name)));
  }

  /** Extends a session and its cookie once a day, and replaces a cookie that has an earlier name. */
  async renew(session: Session, response: ServerResponse): Promise<void> {
    const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
    const renamed = session.cookieName !== this.cookieName;
    if (!renamed && expiresAt.getTime() - session.expiresAt.getTime() < RENEW_AFTER_SECONDS * 1000) return;
    const { count } = await this.db.session.updateMany({ where: { token: session.token }, data: { expiresAt } });
    const cookies = [withAttributes(await this.cookie(session), SESSION_SECONDS)];
    if (renamed) cookies.push(withAttributes(`${session.cookieName}=`, 0));
    if (count > 0 && !response.headersSent) response.setHeader("set-cookie", cookies);
  }

  /**
   * Ends a device's session because the device has signed out, or has been given the session with the token `next`. If
   * the same person is still signed in, the new session takes over the old one's id, which their seat tokens depend on.
   */
  async replace({ id, user }: Session, next: string | undefined): Promise<void> {
    const successor = { token: next, ...(user.role !== "guest" && { userId: user.id }) };
    await this.db.$transaction([
      this.db.session.deleteMany({ where: { id } }),
      ...(next === undefined ? [] : [this.db.session.updateMany({ where: successor, data: { id } })]),
    ]);
  }

  /**
   * An account's cookie must be signed with the current secret, so that changing a leaked secret locks out whoever has
   * it. A guest has no password to come back with, so under another secret's name the random token alone is enough.
   */
  private async accepts({ prefix, token, signature }: SessionCookie, user: Rows.User): Promise<boolean> {
    if (prefix !== this.cookiePrefix) return user.role === "guest";
    return constantTimeEqual(querystring.unescape(signature), await makeSignature(token, this.secret));
  }
}

function withAttributes(cookie: string, seconds: number): string {
  return `${cookie}; Max-Age=${seconds}; Path=/; HttpOnly; SameSite=Lax${cookie.startsWith("__Secure-") ? "; Secure" : ""}`;
}
