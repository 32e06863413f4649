import type { IncomingMessage, ServerResponse } from "node:http";
import { BoxmanError } from "@boxman/engine";
import type { TRPCError } from "@trpc/server";
import { nodeHTTPRequestHandler } from "@trpc/server/adapters/node-http";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import type { Caller } from "../accounts/caller.ts";
import { requireRole, type User } from "../accounts/roles.ts";
import { accountRoutes } from "../accounts/routes.ts";
import type { Context, Services } from "../context.ts";
import { MAX_CALL_BYTES, MAX_CALLS_PER_BATCH } from "../limits.ts";
import { type HttpRefusal, refusalFor } from "../refusals.ts";
import { registryRoutes } from "../registry/routes.ts";
import { roomRoutes } from "../rooms/routes.ts";
import { appRouter } from "../router.ts";
import { refusalOfCall } from "../trpc.ts";
import { operationRoutes } from "./operations.ts";
import { type Route, routeFinder, sendJson } from "./route.ts";

export const ROUTES: readonly Route[] = [...roomRoutes, ...registryRoutes, ...operationRoutes, ...accountRoutes];

const TRPC_PATH = "/api/trpc/";
const findRoute = routeFinder(ROUTES);

/** Answers any request under `/api`. It never rejects. */
export async function answerApi(services: Services, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { site, rates, auth } = services;
  const [path = "", search] = (request.url ?? "").split(/\?(.*)/s);
  // A table's id is its invitation, so the log names a route and never a path.
  let name: string | undefined;
  try {
    site.protectApi(response);
    site.checkOrigin(request);
    let user: Promise<User | null> | undefined;
    const caller: Caller = {
      address: site.addressOf(request),
      identify: () => (user ??= auth.identify(request.headers, response)),
    };
    rates.countRequest(caller.address);
    if (path.startsWith(TRPC_PATH)) return await answerCall(services, caller, path, request, response);

    const [route, params] = findRoute(request.method ?? "", path);
    name = route.path;
    if (route.access !== "anyone") requireRole(await caller.identify(), route.access);
    const answer = await route.handle({
      ...services,
      ...caller,
      request,
      response,
      params,
      query: new URLSearchParams(search),
    });
    if (!response.headersSent) sendJson(response, response.statusCode, answer);
  } catch (error) {
    if (response.destroyed) return;
    const refusal = noteFailure(services, refusalFor(error), error, name);
    const { status, code, message } = refusal;
    sayWhenToRetry(response, refusal);
    if (response.headersSent) response.destroy();
    else sendJson(response, status, { code, message });
  }
}

/** What tRPC's adapters call with each error. */
export function noteFailedCall(services: Services, error: TRPCError, path: string | undefined): HttpRefusal {
  return noteFailure(services, refusalOfCall(error, getHTTPStatusCodeFromError(error)), error.cause ?? error, path);
}

function noteFailure(
  { log, metrics }: Services,
  refusal: HttpRefusal,
  err: unknown,
  route: string | undefined,
): HttpRefusal {
  const { status, code } = refusal;
  metrics.refusals.inc({ status });
  if (status >= 500) log.error({ err, route }, "A request failed");
  else log.debug({ code, route }, "A request was refused");
  return refusal;
}

function sayWhenToRetry(response: ServerResponse, { retryAfter }: HttpRefusal): void {
  if (retryAfter !== undefined && !response.headersSent) response.setHeader("retry-after", retryAfter);
}

function answerCall(
  services: Services,
  caller: Caller,
  path: string,
  req: IncomingMessage,
  res: ServerResponse,
): Promise<void> {
  if (req.method !== "GET" && req.method !== "POST")
    throw new BoxmanError("METHOD_NOT_ALLOWED", "tRPC takes GET or POST.");
  const context: Context = {
    ...services,
    ...caller,
    socket() {
      throw new BoxmanError("SOCKET_NEEDED", "Subscribe over the WebSocket at /api/ws.");
    },
  };
  return nodeHTTPRequestHandler({
    router: appRouter,
    req,
    res,
    path: path.slice(TRPC_PATH.length),
    createContext: () => context,
    allowMethodOverride: true,
    maxBodySize: MAX_CALL_BYTES,
    maxBatchSize: MAX_CALLS_PER_BATCH,
    onError: ({ error, path: procedure }) => sayWhenToRetry(res, noteFailedCall(services, error, procedure)),
  });
}
