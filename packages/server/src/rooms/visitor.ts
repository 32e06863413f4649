import { createHash } from "node:crypto";
import type { Caller } from "../accounts/caller.ts";
import { hasRole } from "../accounts/roles.ts";
import type { Store } from "../database/store.ts";
import type { Names } from "../moderation/names.ts";
import { requireOpen } from "../moderation/policy.ts";

const SHORTEST_ANONYMOUS_KEY = 16;

/** Whose limits and idempotency keys a request counts under. */
export interface Visitor {
  readonly userId: string | null;
  readonly owner: string;
  /** The id of their session or API key, which the tokens that they are given depend on. */
  readonly credential: string | null;
}

/** Returns who is asking for a seat. Throws if the name is hidden, or if they have no account and guest play is closed. */
export async function admitVisitor(
  { store, names }: { readonly store: Store; readonly names: Names },
  caller: Caller,
  player: string,
): Promise<Visitor> {
  names.requireAllowed(player);
  const user = await caller.identify();
  if (!hasRole(user, "player")) await requireOpen(store.db, "guestPlay");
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
