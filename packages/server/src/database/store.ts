import { Prisma, type PrismaClient } from "../../generated/sqlite/client/client.ts";
import type { Bus } from "./bus.ts";

export type * as Rows from "../../generated/sqlite/client/client.ts";
export { Prisma };

/** Both databases' clients come from one schema. SQLite's type is used for both, because it has fewer features. */
export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

/** An open, migrated database. */
export interface Store {
  readonly db: Database;
  /** The name by which the other processes know this one, or null if there can be none. */
  readonly process: string | null;
  readonly bus: Bus;
  close(): Promise<void>;
}

/**
 * Why a database is opened. Only `serve` creates or migrates it, and keeps other servers out of a SQLite folder. A
 * transaction of a `read` store never makes a writer wait.
 */
export type Purpose = "serve" | "write" | "read";

/** Says whether other server processes may be using a store, as they may on PostgreSQL. */
export function isShared({ process }: Store): boolean {
  return process !== null;
}

/** Returns whether a write failed on a unique key. */
export function isClash(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002";
}
