import type { ClientConfig, PoolConfig } from "pg";

/** The longest that a statement waits for a lock, and that a move waits for its table to be unlocked. */
export const LOCK_WAIT_MS = 5_000;

/**
 * Has PostgreSQL end this session if our host goes silent, which releases the session's locks. By default it would
 * keep them for over two hours.
 */
export const END_IF_SILENT = `SET idle_in_transaction_session_timeout = '15s';
  SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 3; SET tcp_keepalives_count = 3`;

/** Lets the current transaction pause for any time between statements. The keep-alives still notice a lost host. */
export const ALLOW_PAUSES = "SET LOCAL idle_in_transaction_session_timeout = 0";

/** Without these settings, pg waits for ever for a connection and for a database host that has gone silent. */
export function clientConfig(url: string): ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
}

export function poolConfig(url: string): PoolConfig {
  return {
    ...clientConfig(url),
    // These are statements rather than start-up parameters, which a connection pooler may refuse.
    onConnect: (client) =>
      client.query(`${END_IF_SILENT}; SET lock_timeout = ${LOCK_WAIT_MS}; SET statement_timeout = '30s'`),
    // This cancels nothing in the database. It only stops us from waiting for one that no longer answers.
    query_timeout: 60_000,
  };
}
