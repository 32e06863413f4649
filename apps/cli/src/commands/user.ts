import { randomBytes } from "node:crypto";
import { BoxmanError, didYouMean } from "@boxman/engine";
import { People, type Store } from "@boxman/server/upkeep";
import { type DataOptions, withData } from "../stored-data.ts";

export async function listUsers(options: DataOptions): Promise<void> {
  const rows = await withData(options, "read", ({ db }) =>
    db.user.findMany({ where: { role: { not: "guest" } }, orderBy: { email: "asc" } }),
  );
  const users = rows.map(({ id, email, name, role, bannedAt }) => ({
    id,
    email,
    name,
    role,
    banned: bannedAt !== null,
  }));
  if (options.json) return console.log(JSON.stringify(users));
  if (users.length === 0) return console.log("Nobody has signed up yet.");
  const width = users.reduce((widest, { email }) => Math.max(widest, email.length), 0);
  for (const { email, name, role, banned } of users) {
    console.log(`${email.padEnd(width)}  ${role.padEnd(8)}  ${name}${banned ? "  (banned)" : ""}`);
  }
}

export async function setRole(
  email: string,
  role: "player" | "editor" | "designer" | "admin",
  options: DataOptions,
): Promise<void> {
  await withData(options, "write", async (store) => new People(store).setRole(null, await idOf(store, email), role));
  console.log(options.json ? JSON.stringify({ ok: true, email, role }) : `${email} now has the ${role} role.`);
}

/** The password is made here rather than asked for, so that it is never in a shell's history. */
export async function resetPassword(email: string, options: DataOptions): Promise<void> {
  const password = randomBytes(15).toString("base64url");
  await withData(options, "write", async (store) =>
    new People(store).resetPassword(null, await idOf(store, email), password),
  );
  if (options.json) return console.log(JSON.stringify({ ok: true, email, password }));
  console.log(`The new password of ${email} is ${password}`);
  console.error("The account is signed out everywhere, and its API keys are revoked.");
}

export async function removeSecondFactor(email: string, options: DataOptions): Promise<void> {
  await withData(options, "write", async (store) =>
    new People(store).removeSecondFactor(null, await idOf(store, email)),
  );
  if (options.json) return console.log(JSON.stringify({ ok: true, email }));
  console.log(`${email} has no second factor now, and is signed out everywhere.`);
}

async function idOf({ db }: Store, email: string): Promise<string> {
  const user = await db.user.findUnique({ where: { email: email.trim().toLowerCase() } });
  if (user) return user.id;
  const others = await db.user.findMany({ where: { role: { not: "guest" } }, select: { email: true }, take: 10_000 });
  const hint = didYouMean(
    email,
    others.map((other) => other.email),
  );
  throw new BoxmanError("NO_SUCH_USER", `No account has the address ${email}.${hint}`);
}
