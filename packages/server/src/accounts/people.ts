import { randomUUID } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import { constantTimeEqual, hashPassword } from "better-auth/crypto";
import { Mirror } from "../database/mirror.ts";
import type { Database, Rows, Store, Transaction } from "../database/store.ts";
import { storedSecret } from "../database/stored-secret.ts";
import { audit } from "./audit.ts";
import type { Role } from "./roles.ts";

export const PASSWORD_LENGTH = { min: 8, max: 128 } as const;

const SETUP_TOKEN = "setup-token";

/** Changes roles, bans and passwords. Each change is audited under `actorId`, which is null for the command line. */
export class People {
  /** The seats of banned users, as `seatKey` names them. A token is checked against this on every move. */
  readonly bannedSeats: Mirror<ReadonlySet<string>>;
  private readonly db: Database;

  constructor({ db, bus }: Store) {
    this.db = db;
    this.bannedSeats = new Mirror<ReadonlySet<string>>(bus, "bans", new Set(), async () => {
      const seats = await db.member.findMany({
        where: { user: { bannedAt: { gt: new Date(0) } }, room: { closedAt: null } },
        select: { roomId: true, since: true },
      });
      return new Set(seats.map(({ roomId, since }) => seatKey(roomId, since)));
    });
  }

  async setRole(actorId: string | null, id: string, role: Exclude<Role, "guest">): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const user = await existing(tx, id);
      if (user.role === "guest") throw new BoxmanError("GUEST_ACCOUNT", "A guest must sign up to be given a role.");
      if (role !== "admin") await keepAnAdmin(tx, id);
      await tx.user.update({ where: { id }, data: { role } });
      if (role === "admin") await tx.setting.deleteMany({ where: { key: SETUP_TOKEN } });
      await audit(tx, actorId, "user.role", user.email, { from: user.role, to: role });
    });
  }

  /** Bans a user, or lifts their ban if `reason` is null. */
  async setBan(actorId: string | null, id: string, reason: string | null): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const user = await existing(tx, id);
      if (reason !== null) await keepAnAdmin(tx, id);
      await tx.user.update({
        where: { id },
        data: { bannedAt: reason === null ? null : new Date(), banReason: reason },
      });
      await audit(tx, actorId, reason === null ? "user.unban" : "user.ban", user.email, { reason });
    });
    await this.bannedSeats.changed();
  }

  /** Sets a password, and revokes the user's sessions and API keys, since whoever took the account may hold them. */
  async resetPassword(actorId: string | null, id: string, password: string): Promise<void> {
    const hash = await hashPassword(password);
    await this.db.$transaction(async (tx) => {
      const user = await existing(tx, id);
      if (user.role === "guest") throw new BoxmanError("GUEST_ACCOUNT", "A guest has no password.");
      // Someone who has only ever signed in through the provider has no such row yet.
      const credential = { userId: id, providerId: "credential" };
      await tx.account.deleteMany({ where: credential });
      await tx.account.create({ data: { ...credential, id: randomUUID(), accountId: id, password: hash } });
      await revokeAccess(tx, id);
      await audit(tx, actorId, "user.password", user.email);
    });
  }

  /** Does the rest once a mailed link has set a password, which also confirms the address. A second factor stays. */
  async recoveredByMail(id: string): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const { email, emailVerified } = await existing(tx, id);
      // Someone else may have made the account with this address, through a provider that does not check addresses.
      if (!emailVerified) await tx.account.deleteMany({ where: { userId: id, providerId: { not: "credential" } } });
      await tx.user.update({ where: { id }, data: { emailVerified: true } });
      await revokeAccess(tx, id);
      await audit(tx, id, "user.password", email, { by: "mail" });
    });
  }

  async removeSecondFactor(actorId: string | null, id: string): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const { email, twoFactorEnabled } = await existing(tx, id);
      if (!twoFactorEnabled) throw new BoxmanError("NO_SECOND_FACTOR", `${email} has no second factor.`);
      await tx.twoFactor.deleteMany({ where: { userId: id } });
      await tx.user.update({ where: { id }, data: { twoFactorEnabled: false } });
      // An operator does this when a device is lost, and that device may still be signed in.
      if (actorId !== id) await tx.session.deleteMany({ where: { userId: id } });
      await audit(tx, actorId, "user.second-factor", email, { to: "off" });
    });
  }

  /** Takes away the role of an admin who is about to delete their account. Throws if they are the only one. */
  async resign(id: string): Promise<void> {
    if ((await existing(this.db, id)).role === "admin") await this.setRole(id, id, "player");
  }

  async isSetupToken(token: string): Promise<boolean> {
    const stored = await this.db.setting.findUnique({ where: { key: SETUP_TOKEN } });
    return stored !== null && constantTimeEqual(stored.value, token);
  }

  /** Returns the token of the link that makes the first admin, or undefined once there is an admin. */
  async setupToken(): Promise<string | undefined> {
    const admin = await this.db.user.findFirst({ where: { role: "admin" }, select: { id: true } });
    return admin ? undefined : storedSecret(this.db, SETUP_TOKEN);
  }

  async claimAdmin(id: string, token: string): Promise<void> {
    await this.db.$transaction(async (tx) => {
      const { count } = await tx.setting.deleteMany({ where: { key: SETUP_TOKEN, value: token } });
      if (count === 0) throw new BoxmanError("FORBIDDEN_LINK", "That link is wrong, or has been used already.");
      const user = await tx.user.update({ where: { id }, data: { role: "admin" } });
      await audit(tx, id, "user.role", user.email, { from: "player", to: "admin" });
    });
  }
}

export function seatKey(roomId: string, since: number): string {
  return `${roomId} ${since}`;
}

async function existing(tx: Transaction, id: string): Promise<Rows.User> {
  const user = await tx.user.findUnique({ where: { id } });
  if (!user) throw new BoxmanError("NO_SUCH_USER", "There is no such user.");
  return user;
}

/** Ends a user's sessions, API keys, mailed links and sign-ins under way. */
async function revokeAccess(tx: Transaction, id: string): Promise<void> {
  await tx.session.deleteMany({ where: { userId: id } });
  await tx.apikey.deleteMany({ where: { referenceId: id } });
  await tx.verification.deleteMany({ where: { value: id } });
}

async function keepAnAdmin(tx: Transaction, leaving: string): Promise<void> {
  // This update changes nothing, but it locks the admins' rows, so that two cannot remove each other at once.
  const admins = await tx.user.updateManyAndReturn({
    where: { role: "admin", bannedAt: null },
    data: { role: "admin" },
  });
  if (admins.length === 1 && admins[0]?.id === leaving) {
    throw new BoxmanError("LAST_ADMIN", "That is the only admin. Make another first.");
  }
}
