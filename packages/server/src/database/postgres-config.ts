import type { ClientConfig } from "pg";

type Connection = Pick<
  ClientConfig,
  "connectionString" | "connectionTimeoutMillis" | "keepAlive" | "keepAliveInitialDelayMillis"
>;

/** By default pg waits for ever, for a connection and on a host that has gone silent. */
export function connectionTo(url: string): Connection {
  return {
    connectionString: url,
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}
