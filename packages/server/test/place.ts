import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

/** A PostgreSQL in which tests may create databases. With it set, the server's tests run there instead of on SQLite. */
export const POSTGRES = process.env.TEST_DATABASE_URL || undefined;

/** Somewhere new and empty for a server's data. */
export interface Place {
  readonly dataFolder: string;
  readonly databaseUrl: string | undefined;
  remove(): Promise<void>;
}

/** `postgres` is the address of a PostgreSQL to make a database in, or null for SQLite. */
export async function newPlace(postgres: string | null = POSTGRES ?? null): Promise<Place> {
  const dataFolder = mkdtempSync(join(tmpdir(), "boxman-test-"));
  const removeFolder = async (): Promise<void> => rmSync(dataFolder, { recursive: true, force: true });
  if (postgres === null) return { dataFolder, databaseUrl: undefined, remove: removeFolder };
  const name = `boxman_${randomUUID().replaceAll("-", "")}`;
  await sql(postgres, `CREATE DATABASE ${name}`);
  return {
    dataFolder,
    databaseUrl: new URL(`/${name}`, postgres).href,
    async remove() {
      await removeFolder();
      await sql(postgres, `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}

export async function sql(url: string, query: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(query).finally(() => client.end())).rows;
}
