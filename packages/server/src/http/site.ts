import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { BoxmanError } from "@boxman/engine";
import { getIP } from "better-auth/api";
import { isLoopback, type Settings } from "../settings.ts";

/** The server's address as browsers see it, with the checks and security headers that depend on it. */
export class Site {
  readonly url: string;
  private readonly settings: Settings;
  private readonly local: boolean;

  constructor(settings: Settings, port: number) {
    const { host, publicUrl } = settings;
    const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
    this.url = publicUrl ?? `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
    this.settings = settings;
    this.local = publicUrl === undefined && isLoopback(host);
  }

  /** Refuses a request that a page of another site has made, or one that reaches a local server by an outside name. */
  checkOrigin({ headers: { host = "localhost", origin } }: IncomingMessage): void {
    // Check the host here, because tRPC parses it as a socket opens, where an error would end the process.
    if (!URL.canParse(`http://${host}`)) throw new BoxmanError("INVALID_REQUEST", "The Host header names no host.");
    const hint = "If that is this server's address, set BOXMAN_URL to it.";
    if (this.local && !isLoopback(host)) {
      throw new BoxmanError("FORBIDDEN_ORIGIN", `This server does not answer to that host name. ${hint}`);
    }
    if (origin === undefined || origin === (this.settings.publicUrl ?? `http://${host}`)) return;
    throw new BoxmanError("FORBIDDEN_ORIGIN", `This server does not take requests from that page's origin. ${hint}`);
  }

  /** Returns the client's address: the nearest hop that is not a trusted proxy, or for IPv6 that hop's /64. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const trustedProxies = [...this.settings.trustedProxies];
    const peer = socket.remoteAddress ?? "";
    const forwarded = trustedProxies.length > 0 ? headers["x-forwarded-for"] : undefined;
    if (!forwarded && !peer.includes(":")) return peer;
    const hops = { "x-forwarded-for": forwarded ? `${forwarded},${peer}` : peer };
    // `getIP` accepts a plain record of headers, and returns null if every hop is a trusted proxy.
    return getIP({ headers: hops } as unknown as Request, { advanced: { ipAddress: { trustedProxies } } }) ?? peer;
  }

  protect(response: ServerResponse): void {
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("referrer-policy", "same-origin");
    if (this.url.startsWith("https:")) response.setHeader("strict-transport-security", "max-age=31536000");
  }

  /** Keeps the API's answers, a pack's art included, from running script and by default from being cached. */
  protectApi(response: ServerResponse): void {
    response.setHeader("content-security-policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox");
    response.setHeader("cache-control", "no-store");
  }

  /** Next reads the nonce from the request's copy of the policy, and puts it on the scripts that it writes. */
  protectPage(request: IncomingMessage, response: ServerResponse, development: boolean): void {
    const nonce = randomBytes(16).toString("base64");
    const policy = [
      "default-src 'self'",
      `script-src 'self' 'nonce-${nonce}'${development ? " 'unsafe-eval'" : ""}`,
      "style-src 'self' 'unsafe-inline'",
      "img-src 'self' data: blob:",
      "font-src 'self' data:",
      "object-src 'none'",
      "base-uri 'none'",
      "form-action 'self'",
      "frame-ancestors 'none'",
    ].join("; ");
    request.headers["content-security-policy"] = policy;
    request.headers["x-nonce"] = nonce;
    response.setHeader("content-security-policy", policy);
  }
}
