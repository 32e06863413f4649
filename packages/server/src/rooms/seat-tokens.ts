import { createHmac, timingSafeEqual } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import type { TableConfig } from "./table-config.ts";

/**
 * Makes the token of the seat that log entry `since` created. A token is a signature, so nothing is stored for it. A
 * token for someone who is signed in also names their session or API key, and works only while that exists.
 */
export function seatToken(
  { tokenKey }: Pick<TableConfig, "tokenKey">,
  since: number,
  credential: string | null = null,
): string {
  const claim = credential === null ? String(since) : `${since}.${credential}`;
  return `${claim}.${createHmac("sha256", tokenKey).update(claim).digest("base64url").slice(0, 32)}`;
}

/** Returns the id of the session or API key that a token names, if any. It does not check the signature. */
export function credentialOf(token: string): string | null {
  const [first, last] = [token.indexOf("."), token.lastIndexOf(".")];
  return first === last ? null : token.slice(first + 1, last);
}

/** Returns the seat number in a token, or throws if the signature is wrong. */
export function readToken(config: TableConfig, token: string): number {
  const since = Number.parseInt(token, 10);
  const given = Buffer.from(token);
  const right = Buffer.from(seatToken(config, since, credentialOf(token)));
  if (given.length === right.length && timingSafeEqual(given, right)) return since;
  throw new BoxmanError("INVALID_TOKEN", "That token is not for a seat at this table.");
}
