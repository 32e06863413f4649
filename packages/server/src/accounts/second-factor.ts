import { hash } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import type { BetterAuthPlugin } from "better-auth";
import { twoFactor } from "better-auth/plugins/two-factor";
import { type Database, isClash } from "../database/store.ts";

/** An authenticator's code is accepted for three periods of 30 seconds. */
const CODE_LASTS_MS = 90_000;

/**
 * Returns better-auth's two-factor plugin, which by itself asks for a code only after a password. This one asks at every
 * way of signing in, so that the provider does not lead round it.
 */
export function secondFactorPlugin(): BetterAuthPlugin {
  const plugin = twoFactor({ allowPasswordless: true });
  const matcher = ({ path = "" }: { path?: string | undefined }): boolean => /^\/(sign-in|callback)\//.test(path);
  return { ...plugin, hooks: { after: plugin.hooks.after.map((hook) => ({ ...hook, matcher })) } };
}

/** Throws if a code has opened a session already. better-auth would take it again from someone who saw it typed. */
export async function spendCode(db: Database, userId: string, code: string): Promise<void> {
  const id = hash("sha256", `code ${userId} ${code}`);
  const expiresAt = new Date(Date.now() + CODE_LASTS_MS);
  await db.verification.create({ data: { id, identifier: id, value: "", expiresAt } }).catch((error) => {
    if (!isClash(error)) throw error;
    throw new BoxmanError("CODE_SPENT", "That code has been used. Sign in again, with your app’s next code.");
  });
}
