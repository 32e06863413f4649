/** The limits that a deployment may change. Each is counted per client address unless it says otherwise. */
export const DEFAULT_LIMITS = {
  requestsPerMinute: 60_000,
  /** Counts tables opened or joined, and guests made. */
  arrivalsPerMinute: 1_200,
  /** Counts passwords tried and accounts made. */
  signInsPerMinute: 30,
  /** Counts work that takes a worker or reads a whole log: uploads, trials and downloads. */
  heavyPerMinute: 120,
  /** Counts requests for a mailed link. */
  mailRequestsPerHour: 30,
  /** Counts the links of one kind that one mailbox is sent, whoever asks for them. */
  linksPerHour: 3,
  /** Counts the other mail that one account is sent, such as requests for a review. */
  noticesPerHour: 30,
  /** Counts names and packs reported. */
  reportsPerHour: 20,
  /** How long a request waits for the mail server or the sign-in provider. */
  remoteSeconds: 10,
  /** Each process counts its own sockets. */
  sockets: 500,
  /** This one is counted per account. */
  openTablesPerUser: 100,
  /** This one applies to callers who are not signed in. */
  openTablesPerAddress: 2_000,
  /** How long a table that nobody is at stays in memory and in the lobby. */
  idleSeconds: 300,
  /** How long a table that nobody comes back to stays open. */
  abandonedDays: 30,
  /** How long a run that began in time may go on after its event or its day has ended. */
  graceMinutes: 60,
  /** How far the priority of simulations is lowered, on the scale of `nice`. */
  labNiceness: 15,
  /** How many runs of the live game are played ahead of a preview, while a designer has the console open. */
  headStartRuns: 2_000,
};

export type Limits = typeof DEFAULT_LIMITS;

/** The size limit of a REST body and of a WebSocket message. */
export const MAX_MESSAGE_BYTES = 64 * 1024;
/** The size limit of a tRPC body over HTTP, which may carry a pack's source or a spreadsheet. */
export const MAX_CALL_BYTES = 4 * 1024 * 1024;
/** The limits on the shape of a tRPC body. Parsing takes time for each value, so its size alone bounds too little. */
export const MAX_CALL_DEPTH = 64;
export const MAX_CALL_VALUES = 50_000;
export const MAX_CALLS_PER_BATCH = 100;
/** The first frames of this many tables, some 80 kB each, must fit in `MAX_UNSENT_BYTES` together. */
export const MAX_SUBSCRIPTIONS_PER_SOCKET = 16;
/** A client is cut off when more than this is waiting to be sent to it. */
export const MAX_UNSENT_BYTES = 2 * 1024 * 1024;
/** This many requests may wait their turn at one table. */
export const MAX_WAITING_PER_TABLE = 500;
/** A table closes when its log is this long, which bounds a replay and a download. */
export const MAX_LOG_ENTRIES = 100_000;
