import { setImmediate as nextTurn } from "node:timers/promises";
import { type Model, pagesOf } from "../database/rows.ts";
import type { Database, Rows } from "../database/store.ts";

/** The columns that refer to users. Downloading and deleting an account both go by this list, which a test keeps whole. */
interface UserColumn {
  readonly model: Model;
  readonly column: string;
  /** The column holds this field of the user, rather than their id. */
  readonly holds?: "email";
  /** What deleting the account does: remove the rows, or put this value in the column. */
  readonly onDelete: "remove" | { readonly becomes: string | null };
  /** The part of the download that lists the rows, and what it shows of each. It shows no secret. */
  readonly download?: readonly [section: string, fields: string | object];
}

/** This stands for a deleted account where a column cannot be null. It is also the id of the user who keeps their packs. */
export const DELETED = "deleted-account";

const NOBODY = { becomes: null };
const TABLE = { select: { game: true, mode: true, rules: true, profile: true, kind: true, closedAt: true } };
const SEAT = { roomId: true, since: true, player: true, role: true, joinedAt: true, earned: true };
const RESULT = {
  select: {
    ranked: true,
    won: true,
    ended: true,
    stage: true,
    plays: true,
    cleared: true,
    playsToClear: true,
    score: true,
  },
};
const VERSIONS = { select: { version: true, review: true, reviewNote: true, yankedAt: true, createdAt: true } };

export const USER_COLUMNS: readonly UserColumn[] = [
  {
    model: "session",
    column: "userId",
    onDelete: "remove",
    download: ["sessions", "id ipAddress userAgent createdAt updatedAt"],
  },
  {
    model: "account",
    column: "userId",
    onDelete: "remove",
    download: ["signIns", "id providerId accountId createdAt"],
  },
  { model: "twoFactor", column: "userId", onDelete: "remove", download: ["secondFactors", "id verified"] },
  // These rows are links and sign-ins under way, which hold nothing but secrets.
  { model: "verification", column: "value", onDelete: "remove" },
  {
    model: "apikey",
    column: "referenceId",
    onDelete: "remove",
    download: ["apiKeys", "id name start scopes createdAt"],
  },
  {
    model: "member",
    column: "userId",
    onDelete: "remove",
    download: ["seats", { ...SEAT, room: { select: { ...TABLE.select, result: RESULT } } }],
  },
  { model: "progress", column: "userId", onDelete: "remove", download: ["progress", "userId game content"] },
  { model: "room", column: "owner", onDelete: { becomes: DELETED }, download: ["tablesOpened", "id game createdAt"] },
  { model: "dailyAttempt", column: "userId", onDelete: "remove", download: ["dailyRuns", "userId game day roomId"] },
  {
    model: "pack",
    column: "ownerId",
    onDelete: { becomes: DELETED },
    download: ["packs", { name: true, createdAt: true, versions: VERSIONS }],
  },
  {
    model: "report",
    column: "reporterId",
    onDelete: "remove",
    download: ["reports", "reporterId kind subject reason createdAt"],
  },
  { model: "draft", column: "authorId", onDelete: NOBODY, download: ["drafts", "id name state createdAt"] },
  { model: "draftField", column: "editorId", onDelete: NOBODY, download: ["draftEdits", "draftId path updatedAt"] },
  {
    model: "draftPerson",
    column: "userId",
    onDelete: "remove",
    download: ["draftReviews", "draftId userId edited approves"],
  },
  {
    model: "draftComment",
    column: "authorId",
    onDelete: NOBODY,
    download: ["draftComments", "draftId number kind path text createdAt"],
  },
  { model: "launch", column: "authorId", onDelete: NOBODY, download: ["launches", "id draftId state note dueAt"] },
  { model: "publication", column: "authorId", onDelete: NOBODY, download: ["publications", "number note createdAt"] },
  { model: "job", column: "authorId", onDelete: NOBODY, download: ["jobs", "id kind state createdAt"] },
  { model: "audit", column: "actorId", onDelete: NOBODY, download: ["changesMade", "id action createdAt"] },
  {
    model: "audit",
    column: "subject",
    holds: "email",
    onDelete: { becomes: DELETED },
    download: ["changesToAccount", "id action detail createdAt"],
  },
];

/** Returns the filter for one user's rows. */
export function rowsOf({ column, holds }: UserColumn, user: Rows.User): object {
  return { [column]: user[holds ?? "id"] };
}

/** Writes all that the server holds about a user as one JSON object, a page of rows at a time. */
export async function* writeUserData(db: Database, user: Rows.User): AsyncGenerator<string> {
  const { id, name, email, emailVerified, role, guestId, createdAt, playingSince } = user;
  const account = { id, name, email, emailVerified, role, guestId, createdAt, playingSince };
  yield JSON.stringify({ format: "boxman-account", version: 1, account }).slice(0, -1);
  for (const entry of USER_COLUMNS) {
    if (!entry.download) continue;
    const [section, fields] = entry.download;
    const select = typeof fields === "string" ? Object.fromEntries(fields.split(" ").map((f) => [f, true])) : fields;
    yield `,\n"${section}":[`;
    let separator = "\n";
    for await (const rows of pagesOf(db, entry.model, { where: rowsOf(entry, user), select, take: 200 })) {
      yield separator + rows.map((row) => JSON.stringify(row)).join(",\n");
      separator = ",\n";
      await nextTurn();
    }
    yield "]";
  }
  yield "}\n";
}
