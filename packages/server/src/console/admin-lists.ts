import type { JsonObject } from "@boxman/engine";
import type { Role } from "../accounts/roles.ts";
import { type Database, Prisma } from "../database/store.ts";
import { type Cursor, PAGE_SIZE, paged } from "../rooms/paging.ts";

export interface Person {
  readonly id: string;
  readonly name: string;
  /** This is null for a guest, who has no real address. */
  readonly email: string | null;
  readonly role: Role;
  readonly ban: string | null;
  readonly since: number;
}

export interface AuditEntry {
  readonly id: string;
  /** This is null for a change made from the command line or by the server itself. */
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

const GROUPS: Readonly<Record<PeopleQuery["group"], Prisma.Sql>> = {
  accounts: Prisma.sql`"role" <> 'guest'`,
  staff: Prisma.sql`"role" IN ('editor', 'designer', 'admin')`,
  guests: Prisma.sql`"role" = 'guest'`,
  banned: Prisma.sql`"bannedAt" IS NOT NULL`,
};

/** The characters that mean something else in a pattern for `LIKE`. Prisma's text filters do not escape them. */
const WILDCARDS = /[\\%_]/g;

function contains(column: "name" | "email", text: string): Prisma.Sql {
  const pattern = `%${text.replace(WILDCARDS, "\\$&")}%`;
  return Prisma.sql`LOWER(${Prisma.raw(`"${column}"`)}) LIKE LOWER(${pattern}) ESCAPE '\\'`;
}

function olderThan(cursor: Cursor): object {
  return cursor ? { OR: [{ createdAt: { lt: cursor.time } }, { createdAt: cursor.time, id: { lt: cursor.id } }] } : {};
}

export async function listPeople(
  db: Database,
  { search, group, cursor }: PeopleQuery,
): Promise<{ people: Person[]; next: string | null }> {
  // A name is also matched capitalised, because SQLite changes the case of ASCII letters only.
  const capitalised = search.charAt(0).toUpperCase() + search.slice(1);
  const matches = [contains("email", search.toLowerCase()), contains("name", search), contains("name", capitalised)];
  const found = await db.$queryRaw<{ id: string }[]>`
    SELECT "id" FROM "User"
    WHERE ${GROUPS[group]} AND (${Prisma.join(matches, " OR ")})
      ${cursor ? Prisma.sql`AND ("createdAt", "id") < (${cursor.time}, ${cursor.id})` : Prisma.empty}
    ORDER BY "createdAt" DESC, "id" DESC LIMIT ${PAGE_SIZE + 1}`;
  const rows = await db.user.findMany({ where: { id: { in: found.map(({ id }) => id) } }, orderBy: [...NEWEST_FIRST] });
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
  // No action's name holds any of these characters.
  if (area.match(WILDCARDS)) return { entries: [], next: null };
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
