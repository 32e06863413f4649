import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { defaultKeyHasher } from "@better-auth/api-key";
import { BoxmanError } from "@boxman/engine";
import Bowser from "bowser";
import type { Database, Rows } from "../database/store.ts";
import { readPolicy } from "../moderation/policy.ts";
import type { Settings } from "../settings.ts";
import { AddressTokens } from "./address-tokens.ts";
import {
  ADDRESS_HEADER,
  AUTH_PATH,
  type BetterAuth,
  type BetterAuthNeeds,
  createBetterAuth,
  KEY_PREFIX,
} from "./better-auth.ts";
import { inherit } from "./guests.ts";
import { Provider } from "./provider.ts";
import { banned, isStaff, type User } from "./roles.ts";
import { type Session, Sessions } from "./sessions.ts";

interface Exchange {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly address: string;
}

interface Passing {
  /** Has better-auth see no session, so that it goes by the sign-in that is under way. */
  readonly signingIn?: boolean;
  readonly toProvider?: boolean;
}

/** Passes requests to better-auth, and finds out who a request comes from. */
export class Auth {
  readonly addressTokens: AddressTokens;
  private readonly db: Database;
  private readonly url: string;
  private readonly sessions: Sessions;
  private readonly betterAuth: BetterAuth;
  private readonly provider: Provider | undefined;

  constructor(given: Omit<BetterAuthNeeds, "cookiePrefix">, { provider, limits }: Settings) {
    this.db = given.store.db;
    this.url = given.url;
    this.sessions = new Sessions(this.db, given.secret, given.url.startsWith("https:"));
    this.addressTokens = new AddressTokens(given.secret);
    const needs = { ...given, cookiePrefix: this.sessions.cookiePrefix };
    this.betterAuth = createBetterAuth(needs);
    this.provider = provider && new Provider(provider, needs, limits);
  }

  /** Is like `pass`, but sets the response's status too, and returns better-auth's JSON. */
  async answer(path: string, exchange: Exchange, body?: object, passing?: Passing): Promise<unknown> {
    const answer = await this.pass(path, exchange, body, passing);
    exchange.response.statusCode = answer.status;
    return answer.json();
  }

  /** Passes a request to one of better-auth's routes, as a POST if there is a body, and sets the response's cookies. */
  async pass(path: string, exchange: Exchange, body?: object, passing: Passing = {}): Promise<Response> {
    const { request, response, address } = exchange;
    const session = await this.sessions.find(request.headers.cookie);
    // Pass on only a live session. better-auth answers a dead one by deleting the cookie, even one it has just set.
    const own = session && !passing.signingIn ? [await this.sessions.cookie(session)] : [];
    const headers = {
      cookie: [...own, ...this.sessions.signInCookies(request.headers.cookie)].join("; "),
      "user-agent": deviceOf(request.headers["user-agent"]),
      [ADDRESS_HEADER]: address,
    };
    const handling = (passing.toProvider && this.provider) || this.betterAuth;
    const answer = await handling.handler(this.requestFor(path, body, headers));
    const cookies = answer.headers.getSetCookie();
    const last = cookies.findLast((cookie) => this.sessions.isSessionCookie(cookie));
    const issued = await this.sessions.find(last);
    // A sign-in that stops to ask for a second factor deletes the cookie, but the device keeps its session until then.
    const kept =
      issued || path === "/sign-out" ? cookies : cookies.filter((each) => !this.sessions.isSessionCookie(each));
    // Only a script makes a guest while it is signed in, and it may go on using both cookies.
    const ends = issued ? issued.token !== session?.token && issued.user.role !== "guest" : path === "/sign-out";
    if (session && ends) await this.endSession(session, issued);
    if (kept.length > 0) response.setHeader("set-cookie", kept);
    return answer;
  }

  /** Mails a link for a new password, if the address has an account. */
  async mailResetLink(email: string): Promise<void> {
    await this.betterAuth.handler(this.requestFor("/request-password-reset", { email }));
  }

  /**
   * Returns the user of a request's API key or session cookie, and throws if they are banned. The session is renewed
   * only if a `response` is given, because its cookie must be renewed at the same time.
   */
  async identify(headers: IncomingHttpHeaders, response?: ServerResponse): Promise<User | null> {
    const bearer = headers.authorization?.replace(/^Bearer\s+/i, "");
    const key = headers["x-api-key"] ?? (bearer?.startsWith(KEY_PREFIX) ? bearer : undefined);
    if (key !== undefined) return this.keyOwner(String(key));
    const session = await this.sessions.find(headers.cookie);
    if (!session) return null;
    if (response) await this.sessions.renew(session, response);
    return this.admitted(session.user, session.id);
  }

  private requestFor(path: string, body: object | undefined, more: Record<string, string> = {}): Request {
    // `Site` has already checked the origin. Send ours, because better-auth refuses scripts that send none.
    const headers = { origin: new URL(this.url).origin, "content-type": "application/json", ...more };
    const sending = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
    return new Request(this.url + AUTH_PATH + path, sending);
  }

  private async endSession(session: Session, next: Session | null): Promise<void> {
    if (next && session.user.role === "guest") await inherit(this.db, session.user.id, next.user.id);
    await this.sessions.replace(session, next?.token);
  }

  /**
   * Looks the key up directly. better-auth's `verifyApiKey` writes twice for each request, and reports a key as invalid
   * when the database fails.
   */
  private async keyOwner(key: string): Promise<User> {
    const row = await this.db.apikey.findFirst({ where: { key: await defaultKeyHasher(key) } });
    const user = row && (await this.db.user.findUnique({ where: { id: row.referenceId } }));
    if (!user) throw new BoxmanError("UNAUTHENTICATED", "That API key is not valid. Make one on your account's page.");
    // A key never carries a staff role, because keys end up in scripts and shell histories.
    return this.admitted({ ...user, role: "player" }, row.id);
  }

  /** Where staff need a second factor, those who have none count as players until they set one up. */
  async admitted(user: Rows.User, credential: string): Promise<User> {
    const { id, name, email, role, bannedAt, banReason, twoFactorEnabled } = user;
    if (bannedAt) throw banned(banReason);
    const suspended = isStaff(role) && !twoFactorEnabled && (await readPolicy(this.db)).staffNeedSecondFactor;
    return { id, name, email, role: suspended ? "player" : role, credential };
  }
}

/** A session keeps only the names of its browser and system, such as "Firefox on Linux", to be told apart in a list. */
function deviceOf(userAgent: string | undefined): string {
  if (!userAgent) return "";
  const { browser, os } = Bowser.parse(userAgent.slice(0, 300));
  return [browser.name, os.name].filter((name) => name && /^[\w .]{1,30}$/.test(name)).join(" on ");
}
