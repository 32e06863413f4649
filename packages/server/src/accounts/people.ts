import { BoxmanError } from "@boxman/engine";
import { hashPassword } from "better-auth/crypto";
import { Mirror } from "../database/mirror.ts";
import type { Database, Store, Transaction } from "../database/store.ts";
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
      const where = { userId: id, providerId: "credential" };
      const { count } = await tx.account.updateMany({ where, data: { password: hash } });
      if (count === 0) throw new BoxmanError("GUEST_ACCOUNT", "A guest has no password.");
      await tx.session.deleteMany({ where: { userId: id } });
      await tx.apikey.deleteMany({ where: { referenceId: id } });
      await audit(tx, actorId, "user.password", user.email);
    });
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

async function existing(tx: Transaction, id: string): Promise<{ email: string; role: Role }> {
  const user = await tx.user.findUnique({ where: { id } });
  if (!user) throw new BoxmanError("NO_SUCH_USER", "There is no such user.");
  return user;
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
