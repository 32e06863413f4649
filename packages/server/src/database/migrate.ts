import { createHash } from "node:crypto";
import { BoxmanError } from "@boxman/engine";
import { MIGRATIONS } from "../../generated/migrations.ts";

/** The connection that migrations run on. A script may hold many statements. */
export interface MigrationConnection {
  readonly provider: "sqlite" | "postgresql";
  /** The SQL that begins a transaction and keeps other processes from migrating until it ends. */
  readonly begin: string;
  run(script: string): Promise<unknown>;
  select(query: string): Promise<readonly Readonly<Record<string, unknown>>[]>;
}

export const MIGRATION_NAMES: readonly string[] = MIGRATIONS.map(({ name }) => name);

export function newerData(what: string): BoxmanError {
  return new BoxmanError(
    "NEWER_DATA",
    `${what} is from a newer version of Boxman, and was left untouched. Upgrade Boxman.`,
  );
}

/** Applies the migrations that a database lacks, each in a transaction of its own. */
export async function migrate(connection: MigrationConnection): Promise<void> {
  for (let done = false; !done; ) {
    await connection.run(connection.begin);
    try {
      done = !(await applyNext(connection));
    } catch (error) {
      await connection.run("ROLLBACK");
      throw error;
    }
    await connection.run("COMMIT");
  }
}

/** Throws unless a database has exactly this build's migrations. It changes nothing. */
export async function requireCurrent(connection: MigrationConnection): Promise<void> {
  if ((await countApplied(connection)) === MIGRATIONS.length) return;
  throw new BoxmanError(
    "OLDER_DATA",
    "This database is from an older version of Boxman. Use that version, or serve it once with this one.",
  );
}

async function applyNext(connection: MigrationConnection): Promise<boolean> {
  const { provider, run } = connection;
  await run('CREATE TABLE IF NOT EXISTS "_migrations" ("name" TEXT PRIMARY KEY, "checksum" TEXT NOT NULL)');
  const next = MIGRATIONS[await countApplied(connection)];
  if (!next) return false;
  await run(next[provider]);
  await run(`INSERT INTO "_migrations" VALUES ('${next.name}', '${checksumOf(next[provider])}')`);
  return true;
}

async function countApplied({ provider, select }: MigrationConnection): Promise<number> {
  const applied = await select('SELECT "name", "checksum" FROM "_migrations"');
  for (const { name, checksum } of applied) {
    const known = MIGRATIONS.find((migration) => migration.name === name);
    if (!known) throw newerData("This database");
    if (checksumOf(known[provider]) !== checksum) {
      throw new BoxmanError(
        "MIGRATION_CHANGED",
        `This database was made by another migration ${name} than this build has.`,
      );
    }
  }
  return applied.length;
}

function checksumOf(sql: string): string {
  return createHash("sha256").update(sql).digest("hex");
}
