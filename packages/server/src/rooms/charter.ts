import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { BoxmanError, type TableOptions } from "@boxman/engine";
import type { Caller } from "../context.ts";
import type { Rows } from "../database/store.ts";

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

/** A token signs the entry that seated its player, so seating them is the only write that it needs. */
export function seatToken({ tokenKey }: Pick<Charter, "tokenKey">, since: number): string {
  return `${since}.${createHmac("sha256", tokenKey).update(String(since)).digest("base64url").slice(0, 32)}`;
}

/** The entry that a token signs. */
export function readToken(charter: Charter, token: string): number {
  const since = Number.parseInt(token, 10);
  const given = Buffer.from(token);
  const right = Buffer.from(seatToken(charter, since));
  if (given.length === right.length && timingSafeEqual(given, right)) return since;
  throw new BoxmanError("INVALID_TOKEN", "That token is not for a seat at this table.");
}

/** Whose limits and idempotency keys a request counts under. */
export interface Visitor {
  readonly userId: string | null;
  readonly owner: string;
}

export async function visitorOf(caller: Caller): Promise<Visitor> {
  const user = await caller.identify();
  return user ? { userId: user.id, owner: user.id } : { userId: null, owner: digest([caller.address]) };
}

/** A repeat is answered with a token, so it must be the same request from the same visitor. */
export function arrivalKey(
  { owner }: Visitor,
  request: { readonly idempotencyKey?: string | undefined },
): string | null {
  return request.idempotencyKey === undefined ? null : digest([owner, request]);
}

function digest(parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 32);
}
