import { PrismaLibSql } from "@prisma/adapter-libsql";
import type Sqlite from "libsql";
import { LRUCache } from "lru-cache";
import { unavailable } from "../refusals.ts";

type Client = ReturnType<PrismaLibSql["createClient"]>;

interface Prepared {
  readonly statement: Sqlite.Statement;
  readonly columns: readonly string[];
  readonly columnTypes: readonly string[];
}

/**
 * Prisma's libsql adapter, on one connection and with a cache of prepared statements. The stock client prepares every
 * statement again, and replaces its connection after each transaction, which loses the pragmas. One connection is
 * enough, because the adapter makes other queries wait while a transaction is open.
 */
export class SingleConnectionAdapter extends PrismaLibSql {
  private readonly connection: Sqlite.Database;
  private readonly begin: string;
  private readonly statements = new LRUCache<string, Prepared>({ max: 500 });

  constructor(connection: Sqlite.Database, begin: "BEGIN" | "BEGIN IMMEDIATE") {
    super({ url: ":memory:" });
    this.connection = connection;
    this.begin = begin;
  }

  override createClient(): Client {
    const { connection } = this;
    const execute = async ({ sql, args }: { sql: string; args: unknown[] }): Promise<object> => this.execute(sql, args);
    const rollback = async (): Promise<void> => {
      if (connection.inTransaction) connection.exec("ROLLBACK");
    };
    const commit = async (): Promise<void> => {
      try {
        connection.exec("COMMIT");
      } catch (error) {
        await rollback();
        throw unavailable(error);
      }
    };
    const transaction = async (): Promise<object> => {
      connection.exec(this.begin);
      return { execute, commit, rollback };
    };
    // The cast is safe because the adapter calls only these methods of its client.
    return { execute, transaction, close: () => this.statements.clear() } as unknown as Client;
  }

  private execute(sql: string, args: readonly unknown[]): object {
    const { statement, columns, columnTypes } = this.statements.get(sql) ?? this.prepare(sql);
    const values = args.map((value) => (typeof value === "boolean" ? BigInt(value) : value));
    try {
      if (columns.length === 0) return { columns, columnTypes, rows: [], rowsAffected: statement.run(values).changes };
      const rows = (statement.all(values) as unknown[][]).map((row) => row.map(asClientValue));
      return { columns, columnTypes, rows, rowsAffected: 0 };
    } catch (error) {
      this.statements.delete(sql);
      throw error;
    }
  }

  private prepare(sql: string): Prepared {
    const statement = this.connection.prepare(sql);
    const columns = statement.columns();
    if (columns.length > 0) statement.raw(true);
    const prepared = {
      statement,
      columns: columns.map(({ name }) => name),
      columnTypes: columns.map(({ type }) => type ?? ""),
    };
    this.statements.set(sql, prepared);
    return prepared;
  }
}

function asClientValue(value: unknown): unknown {
  return value instanceof Uint8Array ? new Uint8Array(value).buffer : value;
}
