import { hashPassword, verifyPassword } from "better-auth/crypto";
import type { Passwords } from "../src/accounts/better-auth.ts";

const hashes = new Map<string, string>();

/** Gives real hashes, but works out each password's only once, since that takes a tenth of a second. */
export const CACHED_PASSWORDS: Passwords = {
  async hash(password) {
    const hash = hashes.get(password) ?? (await hashPassword(password));
    hashes.set(password, hash);
    return hash;
  },
  verify: async (given) => hashes.get(given.password) === given.hash || verifyPassword(given),
};
