import type { SqlDriverAdapter, SqlDriverAdapterFactory } from "@prisma/driver-adapter-utils";
import { unavailable } from "../refusals.ts";

/** Runs one statement of texts, whole numbers and nulls, outside any transaction, and gives its rows. */
export type Direct = (sql: string, values: (string | number | null)[]) => Promise<unknown[][]>;

const AS_IT_IS = { scalarType: "unknown", arity: "scalar" } as const;

/**
 * A way past Prisma's client to the connections of its adapter, for the log. The client would copy every value through
 * JSON twice, which costs as much as storing it.
 */
export function directTo(adapter: SqlDriverAdapterFactory): Direct {
  const connect = adapter.connect.bind(adapter);
  let driver: Promise<SqlDriverAdapter> | undefined;
  adapter.connect = () => (driver ??= connect());
  return async (sql, args) => {
    try {
      return (await (await adapter.connect()).queryRaw({ sql, args, argTypes: args.map(() => AS_IT_IS) })).rows;
    } catch (error) {
      throw unavailable(error);
    }
  };
}
