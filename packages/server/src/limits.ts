/** The limits that a deployment may change. Each is counted per client address unless it says otherwise. */
export const DEFAULT_LIMITS = {
  requestsPerMinute: 60_000,
  /** Tables opened or joined, and guests made. */
  arrivalsPerMinute: 1_200,
  /** Passwords tried and accounts made. */
  signInsPerMinute: 30,
  /** Work that takes a worker or reads a whole log: uploads, trials, downloads. */
  heavyPerMinute: 120,
  /** On each process. */
  sockets: 500,
  /** Per account. */
  openTablesPerUser: 100,
  /** For callers who are not signed in. */
  openTablesPerAddress: 2_000,
  /** How long a table that nobody is at stays in memory and in the lobby. */
  idleSeconds: 300,
  /** How long a table that nobody comes back to stays open. */
  abandonedDays: 30,
  /** How far simulations give way to all else on the machine, as for `nice`. */
  labNiceness: 15,
};

export type Limits = typeof DEFAULT_LIMITS;

/** A REST or account request, and a WebSocket message. */
export const MAX_MESSAGE_BYTES = 64 * 1024;
/** A tRPC request over HTTP, which may carry a pack's source or a spreadsheet. */
export const MAX_CALL_BYTES = 4 * 1024 * 1024;
export const MAX_CALLS_PER_BATCH = 100;
/** The first frames of this many tables, some 80 kB each, must fit in `MAX_UNSENT_BYTES` together. */
export const MAX_SUBSCRIPTIONS_PER_SOCKET = 16;
/** What may wait to be sent to one client before it is cut off. */
export const MAX_UNSENT_BYTES = 2 * 1024 * 1024;
/** Requests that may wait their turn at one table. */
export const MAX_WAITING_PER_TABLE = 500;
/** A table closes when its log is this long, which bounds a replay and a download. */
export const MAX_LOG_ENTRIES = 100_000;
