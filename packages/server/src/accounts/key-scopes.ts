import { BoxmanError, isRecord } from "@boxman/engine";
import { z } from "zod";
import type { Database } from "../database/store.ts";
import { audit } from "./audit.ts";
import type { Auth } from "./auth.ts";
import type { Caller } from "./caller.ts";
import { hasRole, type Role, requireRole, type User } from "./roles.ts";

// An API key acts as a player everywhere. A scope lets it call one more kind of route, for as long as its owner has the
// role that the scope needs.

const ROLE_NEEDED = {
  "release:pull": "editor",
  "release:push": "editor",
  "release:publish": "designer",
} as const satisfies Record<string, Role>;

export type Scope = keyof typeof ROLE_NEEDED;

export const scopesSchema = z
  .array(z.enum(Object.keys(ROLE_NEEDED) as Scope[]))
  .max(20)
  .default([]);

type Call = Caller & { readonly db: Database; readonly auth: Auth };

/** A member of staff with their own role, and the name of the key that they have called with, if any. */
export interface ScopedUser extends User {
  readonly key: string | undefined;
}

/** Throws unless the caller has the role for some scopes, and has called with a session or with a key that has them. */
export async function requireScopes({ db, auth, identify }: Call, ...scopes: Scope[]): Promise<ScopedUser> {
  const caller = requireRole(await identify(), "player");
  const key = await db.apikey.findUnique({ where: { id: caller.credential } });
  const { role } = key
    ? await auth.admitted(await db.user.findUniqueOrThrow({ where: { id: caller.id } }), key.id)
    : caller;
  for (const scope of scopes) {
    if (key && !key.scopes?.split(" ").includes(scope)) {
      throw new BoxmanError(
        "FORBIDDEN",
        `That API key lacks the scope ${scope}. Make one that has it on your account's page.`,
      );
    }
    requireRole({ ...caller, role }, ROLE_NEEDED[scope]);
  }
  return { ...caller, role, key: key ? (key.name ?? key.start ?? key.id) : undefined };
}

/** Gives scopes to the key that `create` makes. A key cannot do this, because its caller is then only a player. */
export async function createWithScopes(
  { db, identify }: Call,
  wanted: readonly Scope[],
  create: () => Promise<unknown>,
): Promise<unknown> {
  const user = requireRole(await identify(), "player");
  const scopes = [...new Set(wanted)];
  const denied = scopes.find((scope) => !hasRole(user, ROLE_NEEDED[scope]));
  if (denied) throw new BoxmanError("FORBIDDEN", `The scope ${denied} needs the ${ROLE_NEEDED[denied]} role.`);
  const made = await create();
  if (!isRecord(made) || typeof made.id !== "string") return made;
  const { id, name } = made;
  if (scopes.length > 0) {
    await db.$transaction(async (tx) => {
      await tx.apikey.update({ where: { id, referenceId: user.id }, data: { scopes: scopes.join(" ") } });
      await audit(tx, user.id, "key.create", String(name ?? made.start), { scopes: scopes.join(" ") });
    });
  }
  return { ...made, scopes };
}

/** Calls `remove`, and audits it if it has deleted a key that had scopes. */
export async function deleteAudited({ db }: Call, id: string, remove: () => Promise<unknown>): Promise<unknown> {
  const key = await db.apikey.findUnique({ where: { id } });
  const answer = await remove();
  if (key?.scopes && isRecord(answer) && answer.success) {
    await audit(db, key.referenceId, "key.delete", String(key.name ?? key.start), { scopes: key.scopes });
  }
  return answer;
}

/** Adds each key's scopes to better-auth's list of an account's keys. */
export async function listWithScopes({ db, identify }: Call, listed: unknown): Promise<unknown> {
  if (!isRecord(listed) || !Array.isArray(listed.apiKeys)) return listed;
  const rows = await db.apikey.findMany({ where: { referenceId: requireRole(await identify(), "player").id } });
  const scopesOf = (id: string): string[] => rows.find((row) => row.id === id)?.scopes?.split(" ") ?? [];
  return { ...listed, apiKeys: listed.apiKeys.map((key: { id: string }) => ({ ...key, scopes: scopesOf(key.id) })) };
}
