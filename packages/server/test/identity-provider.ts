import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";
import { type Answer, type Visitor, withCookies } from "./visitor.ts";

export interface Identity {
  readonly sub: string;
  readonly email?: string;
  readonly email_verified?: boolean;
  readonly name?: string;
}

const CLIENT = { client_id: "boxman", client_secret: "a secret: with + signs" };
const SECONDS = 600;

/** A real OpenID Connect provider on loopback. Instead of showing a form, it signs in whoever `next` names. */
export class IdentityProvider {
  /** With nobody here, the provider answers that access was denied. */
  next: Identity | undefined;
  /** Requests whose path matches are never answered, or are answered with an error. */
  fault: { readonly path: RegExp; readonly how: "hang" | "fail" } | undefined;
  private readonly known = new Map<string, Identity>();
  private readonly http = createServer();

  static async start(): Promise<IdentityProvider> {
    const provider = new IdentityProvider();
    await once(provider.http.listen(0, "127.0.0.1"), "listening");
    return provider;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  get environment(): Record<string, string> {
    return {
      BOXMAN_OIDC_ISSUER: this.url,
      BOXMAN_OIDC_CLIENT_ID: CLIENT.client_id,
      BOXMAN_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      BOXMAN_OIDC_NAME: "Guild ID",
    };
  }

  /** Registers a server as the provider's client, and begins to answer. */
  serve(siteUrl: string): void {
    const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
    const redirect_uris = [`${siteUrl}/api/auth/callback/oidc`];
    const provider = new Provider(this.url, {
      clients: [{ ...CLIENT, redirect_uris, id_token_signed_response_alg: "ES256" }],
      jwks: { keys: [privateKey.export({ format: "jwk" })] },
      cookies: { keys: ["a key for the test"] },
      claims: { email: ["email", "email_verified"], profile: ["name"] },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: SECONDS, Grant: SECONDS, IdToken: SECONDS, Interaction: SECONDS, Session: SECONDS },
      findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ ...this.known.get(sub), sub }) }),
    });
    const answer = provider.callback();
    this.http.on("request", (request, response) => {
      const path = request.url ?? "";
      if (this.fault?.path.test(path)) return this.fault.how === "fail" && response.writeHead(500).end();
      return path.startsWith("/interaction/") ? this.signIn(provider, request, response) : answer(request, response);
    });
  }

  /** Goes to the provider as a browser would, and returns the path that it sends the browser back to. */
  async authorise(
    visitor: Visitor,
    identity: Identity | undefined,
    route = "sign-in/social",
    body = {},
  ): Promise<string> {
    this.next = identity;
    let { url } = await visitor.ok<{ url: string }>("POST", `/api/auth/${route}`, { body });
    for (let cookie = ""; url.startsWith(this.url); ) {
      const response = await fetch(url, { redirect: "manual", headers: { cookie } });
      const location = response.headers.get("location");
      if (!location) throw new Error(`The provider answered ${response.status}: ${await response.text()}`);
      cookie = withCookies(cookie, response);
      url = new URL(location, url).href;
    }
    return url.slice(visitor.url.length);
  }

  /** Makes the whole journey, and returns the page that it ends on. */
  async visit(...journey: Parameters<IdentityProvider["authorise"]>): Promise<string> {
    const [visitor] = journey;
    return landing(visitor, await visitor.send("GET", await this.authorise(...journey)));
  }

  stop(): void {
    this.http.close().closeAllConnections();
  }

  private async signIn(provider: Provider, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.next) return provider.interactionFinished(request, response, { error: "access_denied" });
    const accountId = this.next.sub;
    this.known.set(accountId, this.next);
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope("openid email profile");
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }
}

/** Returns the page on the visitor's server that an answer redirects to. */
export function landing(visitor: Visitor, { headers }: Answer<unknown>): string {
  return (headers.get("location") ?? "").replace(visitor.url, "");
}
