import type { JsonObject } from "@boxman/engine";
import type { Role } from "../accounts/roles.ts";
import type { Database, Prisma } from "../database/store.ts";
import { type Cursor, PAGE_SIZE, paged } from "../rooms/paging.ts";

export interface Person {
  readonly id: string;
  readonly name: string;
  /** A guest has none of their own. */
  readonly email: string | null;
  readonly role: Role;
  readonly ban: string | null;
  readonly since: number;
}

export interface AuditEntry {
  readonly id: string;
  /** Null for the command line and the server itself. */
  readonly actor: string | null;
  readonly action: string;
  readonly subject: string;
  readonly detail: JsonObject;
  readonly at: number;
}

export interface PeopleQuery {
  readonly search: string;
  readonly group: "accounts" | "staff" | "guests" | "banned";
  readonly cursor?: Cursor;
}

const NEWEST_FIRST = [{ createdAt: "desc" }, { id: "desc" }] as const;

const GROUPS = {
  accounts: { role: { not: "guest" } },
  staff: { OR: [{ role: "designer" }, { role: "admin" }] },
  guests: { role: "guest" },
  banned: { bannedAt: { not: null } },
} satisfies Record<PeopleQuery["group"], Prisma.UserWhereInput>;

function olderThan(cursor: Cursor): object {
  return cursor ? { OR: [{ createdAt: { lt: cursor.time } }, { createdAt: cursor.time, id: { lt: cursor.id } }] } : {};
}

export async function listPeople(
  db: Database,
  { search, group, cursor }: PeopleQuery,
): Promise<{ people: Person[]; next: string | null }> {
  // Addresses are stored in lower case. A name is matched as typed and capitalised, since PostgreSQL minds case.
  const capitalised = search.charAt(0).toUpperCase() + search.slice(1);
  const matches = [
    { email: { contains: search.toLowerCase() } },
    { name: { contains: search } },
    { name: { contains: capitalised } },
  ];
  const rows = await db.user.findMany({
    where: { AND: [GROUPS[group], { OR: matches }, olderThan(cursor)] },
    orderBy: [...NEWEST_FIRST],
    take: PAGE_SIZE + 1,
  });
  const { page, next } = paged(rows, ({ createdAt, id }) => [createdAt, id]);
  const people = page.map(({ id, name, email, role, banReason, createdAt }) => ({
    id,
    name,
    email: role === "guest" ? null : email,
    role,
    ban: banReason,
    since: createdAt.getTime(),
  }));
  return { people, next };
}

/** `area` is the start of an action's name, such as `draft` or `user`. */
export async function listAudit(
  db: Database,
  area: string,
  cursor: Cursor,
): Promise<{ entries: AuditEntry[]; next: string | null }> {
  const rows = await db.audit.findMany({
    where: { action: { startsWith: area }, ...olderThan(cursor) },
    orderBy: [...NEWEST_FIRST],
    take: PAGE_SIZE + 1,
    include: { actor: { select: { name: true } } },
  });
  const { page, next } = paged(rows, ({ createdAt, id }) => [createdAt, id]);
  const entries = page.map(({ id, actor, action, subject, detail, createdAt }) => ({
    id,
    actor: actor?.name ?? null,
    action,
    subject,
    detail: JSON.parse(detail),
    at: createdAt.getTime(),
  }));
  return { entries, next };
}
