import { Prisma, type PrismaClient } from "../../generated/sqlite/client/client.ts";
import type { Bus } from "./bus.ts";

export type * as Rows from "../../generated/sqlite/client/client.ts";
export { Prisma };

/** Both providers' clients come from one schema, so SQLite's type, which has the fewer features, stands for both. */
export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

/** An open, migrated database. */
export interface Store {
  readonly db: Database;
  /** Whether other server processes may be using it. */
  readonly shared: boolean;
  readonly bus: Bus;
  close(): Promise<void>;
}

/** Only `serve` creates or migrates a database, and it keeps other servers out of a SQLite folder. `read` holds up no writer. */
export type Purpose = "serve" | "write" | "read";

/** Whether a write failed on a unique key. */
export function isClash(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002";
}
