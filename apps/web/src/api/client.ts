import type { AppRouter } from "@boxman/server";
import {
  createTRPCClient,
  createWSClient,
  httpBatchLink,
  httpLink,
  isTRPCClientError,
  retryLink,
  splitLink,
  type TRPCLink,
  wsLink,
} from "@trpc/client";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

const LONGEST_WAIT_MS = 4000;
/** A request over HTTP gives up after this many tries, because someone is waiting. A move is retried without limit. */
const HTTP_ATTEMPTS = 5;
const OVER_SOCKET = "rooms.act";
/** These slow calls are never batched, because a batch is answered only when all of its calls have finished. */
const SLOW = ["console.lab.edges", "console.drafts.obstacles"];

function backOff(attempt: number): number {
  return Math.min(LONGEST_WAIT_MS, 200 * 2 ** attempt);
}

/** Returns the code of a refusal, such as `PLAYER_ID_TAKEN`, or undefined for any other error. */
export function refusalOf(error: unknown): string | undefined {
  return (isTRPCClientError<AppRouter>(error) && error.data?.refusal) || undefined;
}

/**
 * Returns a random key that makes a request safe to send twice. It does not use `randomUUID`, which browsers withhold
 * from pages served over plain HTTP.
 */
export function idempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

function socketLink(query: () => string): TRPCLink<AppRouter> {
  const client = createWSClient({
    url: () => `${location.origin.replace("http", "ws")}/api/ws${query()}`,
    // Close an idle socket before the next ping is due, so that no ping is sent on a socket that is closing.
    lazy: { enabled: true, closeMs: 7000 },
    keepAlive: { enabled: true, intervalMs: 10_000, pongTimeoutMs: 8000 },
    retryDelayMs: backOff,
  });
  return wsLink({ client });
}

/** A table's socket names the table of the page, so that a proxy can send all who are at one table to the same process. */
function tableQuery(): string {
  const id = /^\/table\/([\w-]+)/.exec(location.pathname)?.[1];
  return id ? `?table=${id}` : "";
}

/**
 * The client for the server's procedures. The socket keeps the cookie that it was opened with, so the app loads a new
 * page after signing in or out.
 */
export const api = createTRPCClient<AppRouter>({
  links: [
    retryLink({
      retry({ op, error, attempts }) {
        const keyed = typeof op.input === "object" && op.input !== null && "idempotencyKey" in op.input;
        const unanswered = !error.data || refusalOf(error) === "UNAVAILABLE";
        return (
          unanswered && (op.type === "subscription" || op.path === OVER_SOCKET || (keyed && attempts < HTTP_ATTEMPTS))
        );
      },
      retryDelayMs: backOff,
    }),
    splitLink({
      condition: (op) => op.type === "subscription" || op.path === OVER_SOCKET,
      true: splitLink({
        condition: (op) => op.path.startsWith("rooms."),
        true: socketLink(tableQuery),
        false: socketLink(() => ""),
      }),
      false: splitLink({
        condition: (op) => SLOW.includes(op.path),
        true: httpLink({ url: "/api/trpc" }),
        false: httpBatchLink({ url: "/api/trpc", maxURLLength: 4000, maxItems: 10 }),
      }),
    }),
  ],
});
