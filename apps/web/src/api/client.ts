import type { AppRouter } from "@boxman/server";
import {
  createTRPCClient,
  createWSClient,
  httpBatchLink,
  httpLink,
  isTRPCClientError,
  retryLink,
  splitLink,
  wsLink,
} from "@trpc/client";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";

export type Inputs = inferRouterInputs<AppRouter>;
export type Outputs = inferRouterOutputs<AppRouter>;

const LONGEST_WAIT_MS = 4000;
/** Over HTTP someone is watching a spinner. A move waits for as long as the socket is down. */
const HTTP_ATTEMPTS = 5;
const OVER_SOCKET = "rooms.act";
/** Calls in a batch are answered together, so these go by themselves. */
const SLOW = ["console.lab.edges", "console.drafts.obstacles"];

function backOff(attempt: number): number {
  return Math.min(LONGEST_WAIT_MS, 200 * 2 ** attempt);
}

/** The code of a refusal, such as `PLAYER_ID_TAKEN`. */
export function refusalOf(error: unknown): string | undefined {
  return (isTRPCClientError<AppRouter>(error) && error.data?.refusal) || undefined;
}

/** Makes a request safe to send twice. `randomUUID` would not do: browsers keep it from pages served over plain HTTP. */
export function idempotencyKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

const socket = createWSClient({
  url: () => `${location.origin.replace("http", "ws")}/api/ws`,
  // Sooner than a ping, which would otherwise be sent on the socket as it closes.
  lazy: { enabled: true, closeMs: 7000 },
  keepAlive: { enabled: true, intervalMs: 10_000, pongTimeoutMs: 8000 },
  retryDelayMs: backOff,
});

/** The server's procedures. The socket keeps the cookie that it was opened with, so signing in or out loads a page. */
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
      true: wsLink({ client: socket }),
      false: splitLink({
        condition: (op) => SLOW.includes(op.path),
        true: httpLink({ url: "/api/trpc" }),
        false: httpBatchLink({ url: "/api/trpc", maxURLLength: 4000, maxItems: 10 }),
      }),
    }),
  ],
});
