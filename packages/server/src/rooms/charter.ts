import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { BoxmanError, type TableOptions } from "@boxman/engine";
import type { Caller } from "../accounts/caller.ts";
import type { Rows } from "../database/store.ts";

const SHORTEST_ANONYMOUS_KEY = 16;

/** What is fixed when a table opens. It holds the table's secrets. */
export type Charter = Pick<
  Rows.Room,
  | "id"
  | "game"
  | "rulesVersion"
  | "mode"
  | "rules"
  | "releaseId"
  | "profile"
  | "kind"
  | "visibility"
  | "ranked"
  | "seed"
  | "tokenKey"
>;

export function tableOptions({
  seed,
  rules,
  ranked,
  kind,
}: Pick<Charter, "seed" | "rules" | "ranked" | "kind">): TableOptions {
  return { seed, rules, ranked, rigged: kind === "development" || kind === "trial" };
}

/**
 * Makes the token of the seat that log entry `since` created. A token is a signature, so nothing is stored for it. A
 * token for someone who is signed in also names their session or API key, and works only while that exists.
 */
export function seatToken(
  { tokenKey }: Pick<Charter, "tokenKey">,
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
export function readToken(charter: Charter, token: string): number {
  const since = Number.parseInt(token, 10);
  const given = Buffer.from(token);
  const right = Buffer.from(seatToken(charter, since, credentialOf(token)));
  if (given.length === right.length && timingSafeEqual(given, right)) return since;
  throw new BoxmanError("INVALID_TOKEN", "That token is not for a seat at this table.");
}

/** Whose limits and idempotency keys a request counts under. */
export interface Visitor {
  readonly userId: string | null;
  readonly owner: string;
  /** The id of their session or API key, which the tokens that they are given depend on. */
  readonly credential: string | null;
}

export async function visitorOf(caller: Caller): Promise<Visitor> {
  const user = await caller.identify();
  if (user) return { userId: user.id, owner: user.id, credential: user.credential };
  return { userId: null, owner: digest([caller.address]), credential: null };
}

/**
 * Returns the key by which a repeated create or join is recognised, or null if it is not to be. A repeat is answered
 * with a token, so it must be the same request from the same visitor. Strangers can share an address, so a visitor
 * with no account needs a key that is too long for two of them to choose by chance.
 */
export function arrivalKey(
  { userId, owner }: Visitor,
  request: { readonly idempotencyKey?: string | undefined },
): string | null {
  const key = request.idempotencyKey;
  if (key === undefined || (userId === null && key.length < SHORTEST_ANONYMOUS_KEY)) return null;
  return digest([owner, request]);
}

function digest(parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 32);
}
